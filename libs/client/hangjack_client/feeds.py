"""Frames that have arrived and not yet been read, and each room's updates in order."""

import asyncio
from collections import deque
from typing import Generic, TypeVar

from hangjack_client.reconnecting import ConnectionClosed
from hangjack_events.frames import Update

T = TypeVar("T")

MAX_UNREAD = 1000
MAX_ROOMS_REMEMBERED = 256


class Inbox(Generic[T]):
    """When full it drops the oldest. For updates that loses nothing, as each holds the whole view."""

    def __init__(self) -> None:
        self._unread: deque[T] = deque(maxlen=MAX_UNREAD)
        self._changed = asyncio.Event()
        self._closed: ConnectionClosed | None = None

    def __len__(self) -> int:
        return len(self._unread)

    def put(self, item: T) -> None:
        self._unread.append(item)
        self._changed.set()

    def close(self, reason: ConnectionClosed) -> None:
        self._closed = reason
        self._changed.set()

    async def get(self) -> T:
        while not self._unread:
            if self._closed:
                raise self._closed
            self._changed.clear()
            await self._changed.wait()
        return self._unread.popleft()


class Feeds:
    def __init__(self) -> None:
        #: The client catches up on these rooms after a reconnection.
        self.followed: set[str] = set()
        self._inboxes: dict[str, Inbox[Update]] = {}
        self._seqs: dict[str, int] = {}
        self._closed: ConnectionClosed | None = None

    def of(self, room: str) -> Inbox[Update]:
        if room not in self._inboxes:
            if len(self._inboxes) >= MAX_ROOMS_REMEMBERED:
                self._forget_finished_room()
            self._inboxes[room] = Inbox()
            if self._closed:
                self._inboxes[room].close(self._closed)
        return self._inboxes[room]

    def put(self, update: Update) -> None:
        if update.seq < self._seqs.get(update.room, 0):
            return
        self.of(update.room).put(update)
        self._seqs[update.room] = update.seq
        if update.result:
            self.followed.discard(update.room)
        elif update.seat is not None and not update.seats[update.seat].held:
            self.followed.add(update.room)

    def close(self, reason: ConnectionClosed) -> None:
        self._closed = reason
        for inbox in self._inboxes.values():
            inbox.close(reason)

    def _forget_finished_room(self) -> None:
        if room := next((room for room in self._inboxes if room not in self.followed), None):
            del self._inboxes[room]
            self._seqs.pop(room, None)
