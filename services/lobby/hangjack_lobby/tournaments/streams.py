"""Tournaments' streams and their projections. These need only a connection, so the command shares them.

No replica keeps a tournament in memory. An entry, a refund or a payout is in the stream before the wallet
is asked, and the wallet is asked again until its answer is there too.
"""

import secrets
from collections.abc import Sequence
from datetime import datetime

from hangjack_events.errors import Refusal
from hangjack_lobby.tournaments import events
from hangjack_lobby.tournaments.entering import start_time
from hangjack_lobby.tournaments.events import TOURNAMENT_EVENTS
from hangjack_lobby.tournaments.terms import Terms
from hangjack_lobby.tournaments.tournament import Tournament
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.storage.streams import EventStreams

TOURNAMENT_ID_BYTES = 6
MAX_LISTED = 50
MAX_FINISHED_LISTED = 5

_STREAMS = EventStreams("tournament_events", "tournament", TOURNAMENT_EVENTS)
_PROJECT = """
INSERT INTO tournaments (tournament, kind, name, game, status, members, champions, due_at, changed_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8,
        coalesce((SELECT at FROM tournament_events WHERE tournament = $1 ORDER BY seq DESC LIMIT 1), now()))
"""
_OR_UPDATE = """
ON CONFLICT (tournament) DO UPDATE SET (status, members, champions, due_at, changed_at) =
    (excluded.status, excluded.members, excluded.champions, excluded.due_at, excluded.changed_at)
"""
_LISTED = """
(SELECT tournament FROM tournaments WHERE status = 'open' ORDER BY kind NULLS LAST, changed_at LIMIT $1)
UNION ALL (SELECT tournament FROM tournaments WHERE status = 'running' ORDER BY changed_at DESC LIMIT $1)
UNION ALL (SELECT tournament FROM tournaments WHERE status = 'finished' ORDER BY changed_at DESC LIMIT $2)
"""


async def clock(db: Connection) -> datetime:
    """Read the database's clock, because all replicas share it."""
    now: datetime = await db.fetchval("SELECT clock_timestamp()")
    return now


async def read_many(db: Connection, ids: Sequence[str]) -> list[Tournament]:
    return await _STREAMS.load(db, ids, lambda stream, announced: Tournament(stream, announced.terms))


async def read(db: Connection, tournament_id: str) -> Tournament:
    for tournament in await read_many(db, [tournament_id]):
        return tournament
    raise Refusal("no_such_tournament", "There is no such tournament.")


async def lock(db: Connection, tournament_id: str) -> Tournament:
    await db.execute("SELECT FROM tournaments WHERE tournament = $1 FOR UPDATE", tournament_id)
    return await read(db, tournament_id)


async def listed(db: Connection, most: int = MAX_LISTED) -> list[Tournament]:
    return await read_many(db, [row[0] for row in await db.fetch(_LISTED, most, MAX_FINISHED_LISTED)])


async def announce(db: Connection, terms: Terms) -> str | None:
    """Return the new tournament's id, or None if one of its kind is open already."""
    tournament = Tournament(secrets.token_hex(TOURNAMENT_ID_BYTES), terms)
    row = _row(tournament, await clock(db))
    if not await db.fetchval(f"{_PROJECT} ON CONFLICT DO NOTHING RETURNING true", *row):
        return None
    tournament.unsaved.append(events.Announced(terms=terms))
    await _append(db, tournament)
    return tournament.id


async def save(db: Connection, tournament: Tournament, now: datetime, *, renew: bool = True) -> None:
    """Save a locked tournament. When one that is always open closes, the next opens in the same commit."""
    has_closed = any(
        isinstance(event, events.TournamentStarted | events.Cancelled) for event in tournament.unsaved
    )
    await _append(db, tournament)
    await _project(db, tournament, now)
    if has_closed and renew and tournament.terms.kind:
        await announce(db, tournament.terms)


async def rebuild(db: Connection) -> int:
    """Make the projections afresh from the streams, in the caller's transaction."""
    await db.execute("LOCK tournaments, tournament_rooms IN EXCLUSIVE MODE")
    await db.execute("DELETE FROM tournaments; DELETE FROM tournament_rooms")
    rows, now = await db.fetch("SELECT tournament FROM tournament_events WHERE seq = 1"), await clock(db)
    for (tournament_id,) in rows:
        await _project(db, await read(db, tournament_id), now)
    return len(rows)


async def _append(db: Connection, tournament: Tournament) -> None:
    await _STREAMS.append(db, tournament)
    tournament.unsaved = []


async def _project(db: Connection, tournament: Tournament, now: datetime) -> None:
    await db.execute(_PROJECT + _OR_UPDATE, *_row(tournament, now))
    await db.executemany(
        "INSERT INTO tournament_rooms (tournament, pairing, replay, room) VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (room) DO NOTHING",
        [
            (tournament.id, pairing.number, replay, room)
            for pairing in tournament.pairings.values()
            for replay, room in enumerate(pairing.rooms)
        ],
    )


def _row(tournament: Tournament, now: datetime) -> tuple[object, ...]:
    terms, people = tournament.terms, (list(tournament.entrants), tournament.champions)
    return (
        tournament.id,
        terms.kind,
        terms.name,
        terms.game,
        tournament.status,
        *people,
        _due(tournament, now),
    )


def _due(tournament: Tournament, now: datetime) -> datetime | None:
    if tournament.unpaid or tournament.refunds_owed or tournament.is_unsettled:
        return now
    if tournament.status != "running":
        return start_time(tournament, now)
    calls = [
        pairing.called_until if tournament.awaited(pairing) else now
        for pairing in tournament.pairings.values()
        if pairing.called_until
    ]
    return min(calls, default=None)
