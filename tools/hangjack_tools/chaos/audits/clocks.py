"""Nobody who was playing lost a turn to the clock, or their seat to a bot."""

from collections.abc import AsyncIterator

from hangjack_match.inspection import turns_and_seats_lost
from hangjack_runtime.storage.database import Connection
from hangjack_tools.chaos.evidence import Evidence, RoomEvidence


async def audit(db: Connection, evidence: Evidence) -> AsyncIterator[str]:
    for row in await turns_and_seats_lost(db):
        if row["user"] not in evidence.rooms.get(row["room"], RoomEvidence()).absent:
            loss = "their seat" if row["is_seat"] else "a turn"
            yield f"room {row['room']}: a player lost {loss} at {row['seq']}, at {row['at']:%H:%M:%S} UTC"
