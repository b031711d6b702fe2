"""Every match ended, and none was abandoned."""

from collections.abc import AsyncIterator

from hangjack_match.inspection import last_entries
from hangjack_runtime.storage.database import Connection
from hangjack_tools.chaos.evidence import Evidence


async def audit(db: Connection, evidence: Evidence) -> AsyncIterator[str]:
    matches = await last_entries(db)
    for row in matches:
        if (row["status"], row["type"]) != ("over", "match.ended"):
            yield f"room {row['room']}: the match has not ended"
        elif row["reason"] == "abandoned":
            yield f"room {row['room']}: the match was abandoned"
    evidence.checked["matches"] = len(matches)
