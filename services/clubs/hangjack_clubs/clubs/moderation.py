"""An admin finds, renames or closes a club."""

from hangjack_clubs.clubs import events, rules
from hangjack_clubs.clubs.reading import MEMBER_COUNT
from hangjack_clubs.clubs.streams import ClubWriter
from hangjack_events.errors import Refusal
from hangjack_events.request import Answer, Caller
from hangjack_events.requests import admin_clubs as asks
from hangjack_events.requests.clubs import ClubCard
from hangjack_runtime.storage.audit import Actor, record
from hangjack_runtime.storage.database import Database
from hangjack_runtime.store import Transaction

MAX_CLUBS_FOUND = 100

_FIND = f"""
SELECT club, name, badge, founded_at, closed, {MEMBER_COUNT} AS members, ARRAY(
    SELECT user_id FROM members WHERE members.club = clubs.club AND role = 'organiser' ORDER BY seq
) AS organisers
FROM clubs WHERE strpos(lower(name), lower($1)) > 0 OR $2 IN (club, invitation)
    OR club IN (SELECT club FROM members WHERE user_id = $2)
ORDER BY founded_at DESC LIMIT $3
"""


async def find_clubs(database: Database, _caller: Caller, request: asks.FindClubs) -> Answer:
    end_of_link = request.text.partition("?")[0].rstrip("/").rpartition("/")[2]
    rows = await database.fetch(_FIND, request.text, end_of_link, MAX_CLUBS_FOUND)
    return asks.ClubOverviews(
        clubs=[asks.ClubOverview(**dict(row) | {"club": ClubCard(**row)}) for row in rows]
    )


async def rename_club(writer: ClubWriter, tx: Transaction, actor: Actor, request: asks.RenameClub) -> Answer:
    async with writer.changing(tx, request.club) as club:
        if club.name == request.name:
            raise Refusal("no_change", "The club has that name already.")
        rules.rename(club, actor.admin, request.name)
    users = club.people("organiser")
    await record(
        tx.db, actor, "rename_club", "Renamed a club", users=users, target=club.id, reason=request.reason
    )
    return Answer()


async def close_club(
    writer: ClubWriter, tx: Transaction, actor: Actor, request: asks.CloseClubByAdmin
) -> Answer:
    async with writer.changing(tx, request.club) as club:
        if club.is_closed:
            raise Refusal("no_change", "That club has closed already.")
        users = club.people("organiser")
        club.record(events.ClubClosed(by=actor.admin))
    await record(
        tx.db, actor, "close_club", "Closed a club", users=users, target=club.id, reason=request.reason
    )
    return Answer()
