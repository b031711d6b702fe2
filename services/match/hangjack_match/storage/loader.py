"""Reading rooms' logs back."""

import asyncio
from typing import NamedTuple

import asyncpg

from hangjack_engine.match_state import MatchState, StoredEntry
from hangjack_runtime.storage.database import Database

MAX_CONCURRENT_LOADS = 2

# Of a void room only its last entry matters, and the rest may be what could not be read.
LOGS = """
SELECT room, seed, snapshot, status, status = 'void' OR has_no_gap,
    EXISTS (SELECT FROM unattended WHERE unattended.room = rooms.room),
    EXISTS (SELECT FROM sealed_rooms WHERE sealed_rooms.room = rooms.room),
    types, versions, data, causes, receipts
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
    status: str = "new"
    is_whole: bool = True
    is_unattended: bool = False
    is_sealed: bool = False

    @classmethod
    def of(cls, row: asyncpg.Record) -> "StoredLog":
        """Takes a row of `LOGS`."""
        _, seed, snapshot, status, is_whole, is_unattended, is_sealed, *columns = row
        entries = list(zip(*(column or () for column in columns), strict=True))
        return cls(seed, entries, snapshot, status, bool(is_whole), is_unattended, is_sealed)

    def fold(self, room: str) -> MatchState:
        if not self.is_whole:  # Whatever the room went on to write would collide with its last entries.
            raise ValueError("The log has lost an entry")
        match = MatchState.replay(room, self.seed, self.entries, self.snapshot)
        if match.stage != self.status:
            raise ValueError(f"The log is that of a room which is {match.stage}, not {self.status}")
        match.is_sealed = self.is_sealed
        return match


ATTENDED = """
SELECT room FROM rooms WHERE shard = $1 AND status = 'live'
    AND NOT EXISTS (SELECT FROM unattended WHERE unattended.room = rooms.room)
"""


async def read_logs(database: Database, rooms: list[str]) -> dict[str, StoredLog]:
    """Returns the log of each of these rooms that exists."""
    return {row["room"]: StoredLog.of(row) for row in await database.fetch(LOGS, rooms)}


class Loader:
    """Reads take turns, so that a takeover leaves connections for appends and for the lease."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.turns = asyncio.Semaphore(MAX_CONCURRENT_LOADS)

    async def attended_rooms(self, shard: int) -> list[str]:
        async with self.turns:
            return [row["room"] for row in await self._database.fetch(ATTENDED, shard)]

    async def logs(self, rooms: list[str]) -> dict[str, StoredLog]:
        async with self.turns:
            return await read_logs(self._database, rooms)
