"""What happens to rooms with no request: finishing, starting by themselves, expiring."""

from collections.abc import Sequence

from hangjack_events.published.match import MatchEnded
from hangjack_lobby import room_events as events
from hangjack_lobby.rooms import RoomWriter, lock_rooms, read_rooms
from hangjack_runtime.consumer import Consumer, Published
from hangjack_runtime.store import Store, Transaction

SWEEP_INTERVAL_S = 0.25
MAX_ROOMS_A_SWEEP = 500


class Lifecycle:
    def __init__(self, store: Store, writer: RoomWriter) -> None:
        self._store = store
        self._writer = writer

    async def start(self) -> None:
        await Consumer(self._store, "results", "match", [MatchEnded], self._finish).start()
        self._store.service.tasks.every(SWEEP_INTERVAL_S, self._sweep)

    async def _finish(self, tx: Transaction, batch: Sequence[Published[MatchEnded]]) -> None:
        rooms = await lock_rooms(tx, [published.event.room for published in batch])
        for room in rooms:
            if room.status == "playing":
                room.record(events.Finished())
        await self._writer.save(tx, *rooms)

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
