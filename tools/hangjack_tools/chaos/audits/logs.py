"""No room's log has a gap."""

from collections.abc import AsyncIterator

from hangjack_ops.database import Database
from hangjack_tools.chaos.evidence import Evidence


async def audit(db: Database, _evidence: Evidence) -> AsyncIterator[str]:
    for table in ("match.events", "lobby.room_events"):
        for row in await db.fetch(
            f"SELECT room, count(*), max(seq) FROM {table} GROUP BY room HAVING count(*) <> max(seq)"
        ):
            yield f"room {row['room']}: {table} has {row['count']} entries, numbered up to {row['max']}"
