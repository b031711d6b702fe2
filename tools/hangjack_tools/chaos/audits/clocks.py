"""Nobody who was playing lost a turn to the clock, or their seat to a bot."""

from collections.abc import AsyncIterator

from hangjack_ops.database import Database
from hangjack_tools.chaos.evidence import Evidence, RoomEvidence

LOSSES = """
SELECT lost.room, lost.seq, lost.at, lost.type = 'seat.held' AS held,
       started.data->'seats'->(coalesce(lost.cause->>'seat', lost.data->>'seat')::int)->>'user' AS user
FROM match.events AS lost
JOIN match.events AS started ON started.room = lost.room AND started.type = 'match.started'
WHERE lost.cause->>'by' = 'clock' OR lost.type = 'seat.held'
ORDER BY lost.at
"""


async def audit(db: Database, evidence: Evidence) -> AsyncIterator[str]:
    for row in await db.fetch(LOSSES):
        if row["user"] not in evidence.rooms.get(row["room"], RoomEvidence()).absent:
            loss = "their seat" if row["held"] else "a turn"
            yield f"room {row['room']}: a player lost {loss} at {row['seq']}, at {row['at']:%H:%M:%S} UTC"
