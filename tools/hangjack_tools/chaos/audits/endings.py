"""Every match ended, and none was abandoned."""

from collections.abc import AsyncIterator

from hangjack_ops.database import Database
from hangjack_tools.chaos.evidence import Evidence

MATCHES = """
SELECT room, status, last.type, last.data->'result'->>'reason' AS reason
FROM match.rooms, LATERAL (
    SELECT type, data FROM match.events WHERE events.room = rooms.room ORDER BY seq DESC LIMIT 1
) AS last
WHERE status IN ('live', 'over')
"""


async def audit(db: Database, evidence: Evidence) -> AsyncIterator[str]:
    matches = await db.fetch(MATCHES)
    for row in matches:
        if (row["status"], row["type"]) != ("over", "match.ended"):
            yield f"room {row['room']}: the match has not ended"
        elif row["reason"] == "abandoned":
            yield f"room {row['room']}: the match was abandoned"
    evidence.checked["matches"] = len(matches)
