"""Clubs' streams and their projections.

Locks are taken in this order: users, clubs, tournaments.
"""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass

from hangjack_clubs.clubs import events
from hangjack_clubs.clubs.club import ROLES, Club, ClubPlace
from hangjack_clubs.clubs.rules import new_invitation
from hangjack_events.errors import Refusal
from hangjack_events.requests.clubs import ClubChanged
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.storage.streams import EventStreams
from hangjack_runtime.store import Transaction

CLUB_ID_BYTES = 6
MAX_CLUBS_A_USER = 20

_STREAMS = EventStreams("club_log", "club", events.CLUB_ENTRIES)
_PROJECT = """
INSERT INTO clubs VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (club)
DO UPDATE SET name = $2, invitation = $3, badge = $4, needs_approval = $5, closed = $6
"""
_CLUBS_JOINED = """
SELECT (SELECT count(*) FROM members WHERE user_id = $1)
    + (SELECT count(*) FROM non_members WHERE user_id = $1 AND status = 'waiting')
"""


def no_such_club() -> Refusal:
    return Refusal("no_such_club", "There is no such club.")


async def lock_users(db: Connection, users: Collection[str]) -> None:
    """Until the transaction ends, they join no further club."""
    await db.execute(
        "SELECT pg_advisory_xact_lock(hashtextextended('clubs ' || id, 0)) FROM unnest($1::text[]) AS id",
        sorted(users),
    )


async def may_join_more(db: Connection, user: str) -> bool:
    return bool(await db.fetchval(_CLUBS_JOINED, user) < MAX_CLUBS_A_USER)


async def found_club(tx: Transaction, name: str, founded: events.ClubFounded) -> Club:
    club = Club(secrets.token_hex(CLUB_ID_BYTES), founded, name, new_invitation())
    club.unsaved.append(founded)
    await _save(tx, club, {})
    return club


@dataclass(frozen=True)
class ClubWriter:
    """The two steps act on the club's tournaments, which know of clubs while clubs know nothing of them."""

    withdraw_former_member: Callable[[Transaction, str, str], Awaitable[None]]
    cancel_events_of: Callable[[Transaction, str], Awaitable[None]]

    @asynccontextmanager
    async def changing(self, tx: Transaction, club_id: str) -> AsyncIterator[Club]:
        """Yield the locked club. Afterwards, save it, tell its people and bring its events into line."""
        row = await tx.db.fetchrow("SELECT name, invitation FROM clubs WHERE club = $1 FOR UPDATE", club_id)
        if row is None:
            raise no_such_club()
        [club] = await _STREAMS.load(tx.db, [club_id], lambda _, founded: Club(club_id, founded, *row))
        before = dict(club.places)
        yield club
        if not club.unsaved:
            return
        await _save(tx, club, before)
        if club.is_closed:
            await self.cancel_events_of(tx, club.id)
            return
        for user, place in before.items():
            if place.status in ROLES and club.status_of(user) not in ROLES:
                await self.withdraw_former_member(tx, club.id, user)


async def _save(tx: Transaction, club: Club, before: dict[str, ClubPlace]) -> None:
    moved = [user for user in before | club.places if before.get(user) != club.places.get(user)]
    await _STREAMS.append(tx.db, club)
    await tx.db.execute(
        _PROJECT,
        *(club.id, club.name, club.invitation, f"{club.emblem}-{club.colour}"),
        *(club.needs_approval, club.is_closed, club.founder),
    )
    if moved:
        await _project_places(tx.db, club, moved)
    # If every member heard of each arrival, a crowd that joins at once would cost its square in fetches.
    is_for_all = not all(isinstance(event, events.PersonEntry) for event in club.unsaved)
    if is_for_all:
        await _project_announcements(tx.db, club)
    changed = ClubChanged(club=club.id)
    for user in {*moved, *(club.people(*ROLES) if is_for_all else club.people("organiser"))}:
        tx.push(user, changed)
    club.unsaved, club.unsaved_texts = [], {}


async def _project_places(db: Connection, club: Club, users: list[str]) -> None:
    await db.execute(
        "WITH gone AS (DELETE FROM members WHERE club = $1 AND user_id = ANY($2))"
        " DELETE FROM non_members WHERE club = $1 AND user_id = ANY($2)",
        club.id,
        users,
    )
    for user in users:
        if place := club.places.get(user):
            table = "members" if place.status in ROLES else "non_members"
            await db.execute(f"INSERT INTO {table} VALUES ($1, $2, $3, $4)", club.id, user, *place)


async def _project_announcements(db: Connection, club: Club) -> None:
    await db.execute(
        "DELETE FROM announcements WHERE club = $1 AND number <> ALL($2)", club.id, list(club.announcements)
    )
    for number, text in club.unsaved_texts.items():
        await db.execute(
            "INSERT INTO announcements VALUES ($1, $2, $3, $4)",
            *(club.id, number, club.announcements[number], text),
        )
