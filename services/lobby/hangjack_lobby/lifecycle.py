"""What happens to rooms with no request: finishing, starting by themselves, expiring."""

from collections.abc import Sequence

from hangjack_events.published.match import MatchEnded, RoomVoided, SeatChangedHands
from hangjack_lobby import room_events as events
from hangjack_lobby.engagements import note_left, note_returned
from hangjack_lobby.rooms import RoomWriter, lock_rooms, read_rooms
from hangjack_runtime.consumer import Consumer, Published
from hangjack_runtime.store import Store, Transaction

SWEEP_INTERVAL_S = 0.25
MAX_ROOMS_A_SWEEP = 500

MatchNews = MatchEnded | RoomVoided | SeatChangedHands


class Lifecycle:
    def __init__(self, store: Store, writer: RoomWriter) -> None:
        self._store = store
        self._writer = writer

    async def start(self) -> None:
        news = MatchNews.__args__
        await Consumer(self._store, "results", "match", news, self._follow_matches).start()
        self._store.service.tasks.every(SWEEP_INTERVAL_S, self._sweep)

    async def _follow_matches(self, tx: Transaction, batch: Sequence[Published[MatchNews]]) -> None:
        room_ids = list({published.event.room for published in batch})
        rooms = {room.id: room for room in await lock_rooms(tx, room_ids)}
        for published in batch:
            room = rooms.get(published.event.room)
            if room is None or not room.is_active:
                continue
            match published.event:
                case MatchEnded():
                    room.record(events.Finished())
                case RoomVoided():
                    room.record(events.Closed(reason="void"))
                case SeatChangedHands(user=user, held=held):
                    await (note_left if held else note_returned)(tx.db, room.id, user)
        await self._writer.save(tx, *rooms.values())

    async def _sweep(self) -> None:
        if not await self._store.database.fetch("SELECT FROM rooms WHERE due_at <= now() LIMIT 1"):
            return
        async with self._store.transaction() as tx:
            due = await tx.db.fetch(
                "SELECT room FROM rooms WHERE due_at <= now() LIMIT $1 FOR UPDATE SKIP LOCKED",
                MAX_ROOMS_A_SWEEP,
            )
            rooms = await read_rooms(tx.db, [row["room"] for row in due])
            for room in rooms:
                room.record(events.Started() if room.is_about_to_start else events.Closed(reason="expired"))
            await self._writer.save(tx, *rooms)
