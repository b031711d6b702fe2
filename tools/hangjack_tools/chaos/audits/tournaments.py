"""Each tournament pairing had one match at a time, and each tournament that started has a paid winner."""

from collections.abc import AsyncIterator

from hangjack_ops.database import Database
from hangjack_tools.chaos.evidence import Evidence

SETTLE_S = 10

EXTRA_MATCHES = """
SELECT tournament, data->>'pairing' AS pairing FROM lobby.tournament_events
WHERE type IN ('table_opened', 'undecided') GROUP BY 1, 2
HAVING count(*) FILTER (WHERE type = 'table_opened') > 1 + count(*) FILTER (WHERE type = 'undecided')
"""
STRAY_ROOMS = """
SELECT room FROM lobby.room_events WHERE type = 'created' AND data->>'kind' = 'tournament'
EXCEPT SELECT data->>'room' FROM lobby.tournament_events WHERE type = 'table_opened'
"""
ENDINGS = """
SELECT tournament, bool_or(type = 'cancelled') AS cancelled,
    count(*) FILTER (WHERE type = 'decided' AND data->>'pairing' = '1') AS winners,
    count(*) FILTER (WHERE type = 'settled') AS payouts
FROM lobby.tournament_events GROUP BY 1 HAVING bool_or(type = 'started')
"""


async def audit(db: Database, evidence: Evidence) -> AsyncIterator[str]:
    for tournament, pairing in await db.fetch(EXTRA_MATCHES):
        yield f"tournament {tournament}: pairing {pairing} had a second match that was no replay"
    for (room,) in await db.fetch(STRAY_ROOMS):
        yield f"room {room}: a tournament room that belongs to no pairing"
    started = await db.fetch(ENDINGS)
    for tournament, cancelled, winners, payouts in started:
        if (winners, payouts) != (0 if cancelled else 1, 1):
            yield f"tournament {tournament}: {winners} winners and {payouts} payouts"
    evidence.checked["tournaments"] = len(started)
