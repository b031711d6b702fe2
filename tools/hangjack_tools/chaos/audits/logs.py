"""No room's log has a gap."""

from collections.abc import AsyncIterator

from hangjack_lobby import inspection as lobby
from hangjack_match import inspection as match
from hangjack_runtime.storage.database import Connection
from hangjack_tools.chaos.evidence import Evidence


async def audit(db: Connection, _evidence: Evidence) -> AsyncIterator[str]:
    for table, service in (("match.events", match), ("lobby.room_events", lobby)):
        for row in await service.logs_with_gaps(db):
            yield f"room {row['room']}: {table} has {row['count']} entries, numbered up to {row['max']}"
