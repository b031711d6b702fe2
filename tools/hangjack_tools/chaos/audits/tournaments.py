"""Each tournament pairing had one match at a time, and each tournament that started has a paid winner."""

from collections.abc import AsyncIterator

from hangjack_clubs.inspection import count_started_tournaments, tournament_problems
from hangjack_lobby.inspection import tournament_rooms
from hangjack_runtime.storage.database import Connection
from hangjack_tools.chaos.evidence import Evidence

SETTLE_S = 10


async def audit(db: Connection, evidence: Evidence) -> AsyncIterator[str]:
    async for problem in tournament_problems(db, await tournament_rooms(db)):
        yield problem
    evidence.checked["tournaments"] = await count_started_tournaments(db)
