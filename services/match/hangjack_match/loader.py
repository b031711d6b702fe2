"""Reading rooms' logs back."""

from typing import NamedTuple

import asyncpg

from hangjack_games.record import Record, StoredEntry
from hangjack_runtime.database import Database

# Of a void room only its last entry matters, and the rest may be what could not be read.
LOGS = """
SELECT room, seed, snapshot, status = 'void' OR has_no_gap, types, versions, data, causes, receipts
FROM rooms, LATERAL (
    SELECT array_agg(type) AS types, array_agg(version) AS versions, array_agg(data::text) AS data,
           array_agg(cause::text) AS causes, array_agg(receipt::text) AS receipts,
           max(seq) = count(*) AS has_no_gap
    FROM (
        SELECT * FROM events WHERE events.room = rooms.room AND (status <> 'void' OR type = 'room.voided')
        ORDER BY seq
    ) AS in_order
) AS log
WHERE room = ANY($1::text[])
"""


class StoredLog(NamedTuple):
    seed: bytes
    entries: list[StoredEntry]
    snapshot: str | None = None
    is_whole: bool = True

    @classmethod
    def of(cls, row: asyncpg.Record) -> "StoredLog":
        """From a row of `LOGS`."""
        _, seed, snapshot, is_whole, *columns = row
        return cls(seed, list(zip(*columns, strict=True)), snapshot, is_whole)

    def fold(self, room: str) -> Record:
        if not self.is_whole:  # Whatever the room went on to write would collide with its last entries.
            raise ValueError("The log has lost an entry")
        return Record.replay(room, self.seed, self.entries, self.snapshot)


async def live_rooms(database: Database, shard: int) -> list[str]:
    rows = await database.fetch("SELECT room FROM rooms WHERE shard = $1 AND status = 'live'", shard)
    return [row["room"] for row in rows]


async def read_logs(database: Database, rooms: list[str]) -> dict[str, StoredLog]:
    """The log of each of these rooms that exists."""
    return {row["room"]: StoredLog.of(row) for row in await database.fetch(LOGS, rooms)}
