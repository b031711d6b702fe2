"""Read-only questions about rooms and tournaments, for audits. Any connection can ask them."""

from collections.abc import AsyncIterator, Sequence
from datetime import datetime

import asyncpg

from hangjack_runtime.storage.database import Connection

# This reads the logs, and not the table that enforces one matchmade seat for each user.
_MATCHMADE_SEATS = """
SELECT seat.data->'occupant'->>'user' AS user_id, seat.room, seat.at AS since,
    (SELECT min(at) FROM lobby.room_events WHERE room = seat.room AND type IN ('finished', 'closed')) AS until
FROM lobby.room_events AS seat JOIN lobby.room_events AS created USING (room)
WHERE created.type = 'created' AND created.data->>'kind' = 'matchmade'
    AND seat.type = 'seat_filled' AND seat.data->'occupant'->>'user' IS NOT NULL
ORDER BY user_id, since
"""
_EXTRA_MATCHES = """
SELECT tournament, data->>'pairing' AS pairing FROM lobby.tournament_events
WHERE type IN ('table_opened', 'undecided') GROUP BY 1, 2
HAVING count(*) FILTER (WHERE type = 'table_opened') > 1 + count(*) FILTER (WHERE type = 'undecided')
"""
_STRAY_ROOMS = """
SELECT room FROM lobby.room_events WHERE type = 'created' AND data->>'kind' = 'tournament'
EXCEPT SELECT data->>'room' FROM lobby.tournament_events WHERE type = 'table_opened'
"""
_ENDINGS = """
SELECT tournament, bool_or(type = 'cancelled') AS cancelled,
    count(*) FILTER (WHERE type = 'decided' AND data->>'pairing' = '1') AS winners,
    count(*) FILTER (WHERE type = 'settled') AS payouts
FROM lobby.tournament_events GROUP BY 1 HAVING bool_or(type = 'started')
"""


async def tournament_statuses(db: Connection, ids: Sequence[str]) -> dict[str, tuple[str, datetime]]:
    """Return the status of each of these tournaments that exists, and when it last changed."""
    rows = await db.fetch(
        "SELECT tournament, status, changed_at FROM lobby.tournaments WHERE tournament = ANY($1)", ids
    )
    return {tournament: (status, changed_at) for tournament, status, changed_at in rows}


async def logs_with_gaps(db: Connection) -> list[asyncpg.Record]:
    return await db.fetch(
        "SELECT room, count(*), max(seq) FROM lobby.room_events GROUP BY room HAVING count(*) <> max(seq)"
    )


async def rooms_of_entries(db: Connection, name: str) -> list[str]:
    """Return the room of every entry of one type, with repeats."""
    return [room for (room,) in await db.fetch("SELECT room FROM lobby.room_events WHERE type = $1", name)]


async def matchmade_seats(db: Connection) -> list[asyncpg.Record]:
    return await db.fetch(_MATCHMADE_SEATS)


async def count_started_tournaments(db: Connection) -> int:
    return len(await db.fetch(_ENDINGS))


async def tournament_problems(db: Connection) -> AsyncIterator[str]:
    """A tournament that is still running counts as having no winner."""
    for tournament, pairing in await db.fetch(_EXTRA_MATCHES):
        yield f"tournament {tournament}: pairing {pairing} had a second match that was no replay"
    for (room,) in await db.fetch(_STRAY_ROOMS):
        yield f"room {room}: a tournament room that belongs to no pairing"
    for tournament, cancelled, winners, payouts in await db.fetch(_ENDINGS):
        if (winners, payouts) != (0 if cancelled else 1, 1):
            yield f"tournament {tournament}: {winners} winners and {payouts} payouts"
