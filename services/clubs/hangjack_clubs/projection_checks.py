"""Comparing the projections with their streams, for audits. It changes nothing, and holds up no request."""

from hangjack_clubs.clubs.club import Club
from hangjack_clubs.clubs.events import CLUB_ENTRIES
from hangjack_clubs.tournaments.storage import streams
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.storage.streams import EventStreams

_CLUBS = EventStreams("club_log", "club", CLUB_ENTRIES)
# The runner puts `due_at` off while it works.
_DIFFERING = """
WITH stored AS (SELECT to_jsonb(own) - 'due_at' AS line FROM clubs.{0} AS own),
    due AS (SELECT to_jsonb(own) - 'due_at' AS line FROM pg_temp.{0} AS own)
SELECT DISTINCT line->>'tournament'
FROM ((TABLE stored EXCEPT TABLE due) UNION (TABLE due EXCEPT TABLE stored)) AS differing
"""
_PLACES = """
SELECT user_id, role, seq FROM members WHERE club = $1
UNION ALL SELECT user_id, status, seq FROM non_members WHERE club = $1
"""


async def projection_problems(db: Connection) -> list[str]:
    snapshot = db.transaction(isolation=None if db.is_in_transaction() else "repeatable_read")
    await snapshot.start()
    try:
        await db.execute("SET LOCAL search_path = clubs")
        return await _of_tournaments(db) + await _of_clubs(db)
    finally:
        await snapshot.rollback()


async def _of_tournaments(db: Connection) -> list[str]:
    """Temporary tables hide the real ones from the rebuild."""
    for table in streams.PROJECTIONS:
        await db.execute(f"CREATE TEMP TABLE {table} (LIKE clubs.{table} INCLUDING ALL)")
    await streams.rebuild(db)
    return [
        f"tournament {tournament}: {table} is not what its stream gives"
        for table in streams.PROJECTIONS
        for (tournament,) in await db.fetch(_DIFFERING.format(table))
    ]


async def _of_clubs(db: Connection) -> list[str]:
    ids = [club for (club,) in await db.fetch("SELECT club FROM club_log WHERE seq = 1")]
    problems = []
    for club in await _CLUBS.load(db, ids, lambda club_id, founded: Club(club_id, founded, "", "")):
        stored = {tuple(row) for row in await db.fetch(_PLACES, club.id)}
        if stored != {(user, *place) for user, place in club.places.items()}:
            problems.append(f"club {club.id}: its roster is not what its stream gives")
        row = await db.fetchrow("SELECT badge, needs_approval, closed FROM clubs WHERE club = $1", club.id)
        if tuple(row or ()) != (f"{club.emblem}-{club.colour}", club.needs_approval, club.is_closed):
            problems.append(f"club {club.id}: its row is not what its stream gives")
    return problems
