"""Frames that have arrived and not yet been read."""

import asyncio
from collections import deque
from typing import Generic, TypeVar

from hangjack_client.link import ConnectionClosed

T = TypeVar("T")

MAX_UNREAD = 1000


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
