"""The rooms of one shard, for as long as one epoch of its lease lasts."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from itertools import islice
from time import monotonic
from typing import Any

import structlog
from nats.aio.subscription import Subscription

from hangjack_engine.record import Record
from hangjack_events import subjects
from hangjack_events.errors import Refusal, Unavailable
from hangjack_events.model import type_name
from hangjack_events.notices import SyncRooms
from hangjack_events.request import Call
from hangjack_games.registry import GAMES
from hangjack_match.commands import CONTRACTS, DECIDERS
from hangjack_match.host import Host
from hangjack_match.loader import StoredLog, attended_rooms, read_logs
from hangjack_match.room import Room
from hangjack_match.sync import sync_room
from hangjack_match.unreadable import void_if_unreadable
from hangjack_runtime.packets import Incoming

log = structlog.get_logger()

SEED_BYTES = 32
ROOMS_A_LOAD = 25
MAX_ROOMS_AWAITING_LOAD = 5000
MAX_CALLS_AWAITING_A_ROOM = 64
# Long enough for repeats and for gateways that missed the last frame.
KEEP_UNPLAYED_S = 10

KNOWN_CALLS: dict[str, type[Call[Any]]] = {**CONTRACTS, type_name(SyncRooms): SyncRooms}


class Shard:
    """A call that it cannot take now is dropped, because its sender repeats it."""

    def __init__(self, host: Host, number: int, epoch: int, on_lost: Callable[["Shard"], None]) -> None:
        self.host = host
        self.number = number
        self.epoch = epoch
        self.rooms: dict[str, Room] = {}
        self._on_lost = on_lost
        self._awaiting_load: dict[str, list[Callable[[Room], None]]] = {}
        self._loading = False
        self._subscription: Subscription | None = None
        self.is_open = True

    @property
    def live_rooms(self) -> int:
        return sum(room.record.stage == "live" for room in self.rooms.values())

    async def open(self) -> None:
        self._subscription = await self.host.bus.listen(subjects.shard(self.number), self._receive)
        self.host.tasks.spawn(self._load_live_rooms())

    def close(self) -> None:
        """Take no more commands. What is already queued may still commit."""
        self.is_open = False
        if self._subscription:
            self.host.tasks.spawn(self.host.bus.unlisten(self._subscription))
            self._subscription = None
        for room in self.rooms.values():
            room.pacer.stop()

    def lose(self) -> None:
        self.close()
        for room in self.rooms.values():
            room.forget()
        self.rooms.clear()
        self._on_lost(self)

    def reload(self, room: Room, *, abandon: bool) -> None:
        room.forget()
        del self.rooms[room.record.room]
        self.with_room(room.record.room, Room.stop if abandon else _nothing)

    def evict_unplayed(self, now: float) -> None:
        for room in list(self.rooms.values()):
            if now - room.touched_at > KEEP_UNPLAYED_S and room.can_be_evicted():
                room.forget()
                del self.rooms[room.record.room]

    def void_damaged(self, room: Room) -> None:
        async def void() -> None:
            await void_if_unreadable(self.host.store, room.record.room)
            if not room.forgotten:
                self.reload(room, abandon=False)

        self.host.tasks.spawn(void())

    def take(self, incoming: Incoming) -> None:
        call = incoming.call
        if isinstance(call, Refusal):
            self.host.bus.post_line(incoming.reply_to, incoming.answer_line(call))
        elif type(call) is SyncRooms:
            for followed in call.rooms:
                self.with_room(followed.room, partial(sync_room, followed))
        elif room := self.rooms.get(room_id := vars(call)["room"]):
            _decide(incoming, call, room)
        else:
            self.with_room(room_id, partial(_decide, incoming, call))

    def _receive(self, data: bytes, reply_to: str) -> None:
        if self.is_open and not self.host.is_swamped():
            self.take(Incoming.parse(data, reply_to, KNOWN_CALLS))

    def with_room(self, room_id: str, action: Callable[[Room], None]) -> None:
        if room := self.rooms.get(room_id):
            action(room)
        elif room_id in self._awaiting_load or len(self._awaiting_load) < MAX_ROOMS_AWAITING_LOAD:
            actions = self._ask_to_load(room_id)
            if len(actions) < MAX_CALLS_AWAITING_A_ROOM:
                actions.append(action)

    def _ask_to_load(self, room_id: str) -> list[Callable[[Room], None]]:
        if not self._loading:
            self._loading = True
            self.host.tasks.spawn(self._load())
        return self._awaiting_load.setdefault(room_id, [])

    async def _load_live_rooms(self) -> None:
        try:
            async with self.host.loads:
                room_ids = await attended_rooms(self.host.database, self.number)
        except Unavailable:
            self.lose()
            return
        for room_id in room_ids:
            if room_id not in self.rooms:
                self._ask_to_load(room_id)

    async def _load(self) -> None:
        try:
            while self._awaiting_load and self.is_open:
                room_ids = list(islice(self._awaiting_load, ROOMS_A_LOAD))
                async with self.host.loads:
                    logs = await read_logs(self.host.database, room_ids)
                for room_id in room_ids:
                    stored = logs.get(room_id) or StoredLog(secrets.token_bytes(SEED_BYTES), [])
                    record = _fold(room_id, stored)
                    if record.stage == "damaged" and stored.status == "open":
                        # Nothing is lost with a room that has no match. The next round loads it as void.
                        await void_if_unreadable(self.host.store, room_id)
                    elif self.is_open:
                        self._admit(record, stored)
                    await asyncio.sleep(0)  # Rooms that are already playing must not wait for a whole load.
        except Unavailable:
            self.lose()
        finally:
            self._loading = False

    def _admit(self, record: Record, stored: StoredLog) -> None:
        room = self.rooms[record.room] = Room(self, record)
        room.published_at = 0
        if stored.is_unattended:
            room.stored_wait_limit_s = room.clocks.wait_limit_s() or 0
        if record.stage == "live":
            _resume(room)
        for action in self._awaiting_load.pop(record.room):
            action(room)


def _fold(room_id: str, stored: StoredLog) -> Record:
    try:
        return stored.fold(room_id)
    except Exception:
        log.exception("a log cannot be read", room=room_id)
    record = Record(room_id, stored.seed)
    # A finished match has nothing left to wait for, and nothing that can be shown.
    record.stage = "damaged" if stored.status in ("open", "live") else "void"
    return record


def _resume(room: Room) -> None:
    record = room.record
    game = GAMES.get(record.started.game)
    if game and game.rules_version != record.started.rules_version:
        room.stop("rules_changed")
    elif record.state is None:
        room.stop("failure")
    else:
        room.clocks.restart_after_outage(monotonic())
        room.clocks.note_watched(monotonic())  # Until gateways say otherwise.
        room.republish()


def _decide(incoming: Incoming, call: Call[Any], room: Room) -> None:
    room.change(partial(DECIDERS[type(call)], room, incoming.caller.user, call), incoming)


def _nothing(_room: Room) -> None:
    pass
