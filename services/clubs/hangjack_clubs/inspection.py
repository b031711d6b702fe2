"""Read-only questions about clubs and tournaments, for audits. Any connection can ask them."""

from collections.abc import AsyncIterator, Sequence
from datetime import datetime

from hangjack_runtime.storage.database import Connection

_EXTRA_MATCHES = """
SELECT DISTINCT tournament, pairing FROM (
    SELECT tournament, data->>'pairing' AS pairing, type,
        lag(type) OVER (PARTITION BY tournament, data->>'pairing' ORDER BY seq) AS before
    FROM clubs.tournament_events WHERE type IN ('table_opened', 'undecided', 'game_ended', 'decided')
) AS steps WHERE type = 'table_opened' AND before IN ('table_opened', 'decided')
"""
_ENDINGS = """
SELECT tournament, bool_or(type = 'cancelled') AS cancelled, bool_or(clubs = '{}') AS is_cup,
    count(*) FILTER (
        WHERE type = 'finished' OR (format, type, data->>'pairing') = ('knockout', 'decided', '1')
    ) AS ends,
    count(*) FILTER (WHERE type = 'settled') AS payouts
FROM clubs.tournament_events JOIN clubs.tournaments USING (tournament)
GROUP BY 1 HAVING bool_or(type = 'started')
"""
_GAMES_COUNTED = """
SELECT max(data->>'room'), count(*) FILTER (WHERE type = 'game_ended' AND data->>'by_forfeit' = 'false')
FROM (
    SELECT tournament, type, data, count(*) FILTER (WHERE type = 'table_opened')
        OVER (PARTITION BY tournament, data->>'pairing' ORDER BY seq) AS tables
    FROM clubs.tournament_events JOIN clubs.tournaments USING (tournament)
    WHERE clubs <> '{}' AND type IN ('table_opened', 'game_ended')
) AS steps WHERE tables > 0 GROUP BY tournament, data->>'pairing', tables
"""


async def tournament_statuses(db: Connection, ids: Sequence[str]) -> dict[str, tuple[str, datetime]]:
    """Return the status of each of these tournaments that exists, and when it last changed."""
    rows = await db.fetch(
        "SELECT tournament, status, changed_at FROM clubs.tournaments WHERE tournament = ANY($1)", ids
    )
    return {tournament: (status, changed_at) for tournament, status, changed_at in rows}


async def count_started_tournaments(db: Connection) -> int:
    return len(await db.fetch(_ENDINGS))


async def tournament_problems(db: Connection, lobby_rooms: Sequence[str]) -> AsyncIterator[str]:
    """The lobby has opened these rooms for tournaments. One still running counts as having no winner."""
    for tournament, pairing in await db.fetch(_EXTRA_MATCHES):
        yield f"tournament {tournament}: pairing {pairing} had a second match that was no replay"
    stray = "SELECT unnest($1::text[]) EXCEPT SELECT data->>'room' FROM clubs.tournament_events"
    for (room,) in await db.fetch(stray, lobby_rooms):
        yield f"room {room}: a tournament room that belongs to no pairing"
    for tournament, cancelled, is_cup, winners, payouts in await db.fetch(_ENDINGS):
        if (winners, payouts) != (0 if cancelled else 1, int(is_cup)):
            yield f"tournament {tournament}: {winners} winners and {payouts} payouts"


async def games_counted_by_room(db: Connection) -> dict[str, int]:
    """Return how often the game in each room of a club's event was counted."""
    return {row[0]: row[1] for row in await db.fetch(_GAMES_COUNTED)}


async def roles_by_club(db: Connection) -> dict[str, dict[str, str]]:
    rows = await db.fetch("SELECT club, array_agg(user_id), array_agg(role) FROM clubs.members GROUP BY club")
    return {club: dict(zip(users, roles, strict=True)) for club, users, roles in rows}
