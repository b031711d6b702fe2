"""Answering the requests that only read clubs. They use the projections."""

from hangjack_clubs.clubs.membership import members_of
from hangjack_clubs.clubs.rules import MAX_MEMBERS, not_a_member
from hangjack_clubs.clubs.streams import no_such_club
from hangjack_events.errors import Refusal
from hangjack_events.request import Answer, Caller
from hangjack_events.requests import clubs as asks
from hangjack_events.requests.user_facts import GetRelations
from hangjack_runtime.bus.surveys import who_is_online
from hangjack_runtime.router import Router
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.store import Store

MEMBER_COUNT = "(SELECT count(*) FROM members WHERE members.club = clubs.club)"

_OWN_PLACES = """
SELECT club, role FROM members WHERE user_id = $1
UNION ALL SELECT club, NULL FROM non_members WHERE user_id = $1 AND status = 'waiting'
"""
_ONE = f"""
SELECT clubs.*, role, own.club IS NOT NULL AS has_joined, {MEMBER_COUNT} AS members
FROM clubs LEFT JOIN ({_OWN_PLACES}) AS own ON own.club = clubs.club WHERE clubs.club = $2
"""
_MINE = f"""
SELECT club, name, badge, role, {MEMBER_COUNT} AS members, (
    SELECT count(*) FROM non_members
    WHERE non_members.club = clubs.club AND status = 'waiting' AND role = 'organiser'
) AS requests
FROM clubs JOIN ({_OWN_PLACES}) AS own USING (club) ORDER BY lower(name), club
"""
_NON_MEMBERS = "SELECT user_id FROM non_members WHERE club = $1 AND status = $2 ORDER BY seq DESC LIMIT $3"


def no_such_link() -> Refusal:
    return Refusal("no_such_invitation", "This link has been replaced, or its club has closed.")


async def card_behind(db: Connection, invitation: str) -> asks.ClubCard:
    """Return the card of the club that this link joins."""
    row = await db.fetchrow(
        "SELECT club, name, badge FROM clubs WHERE invitation = $1 AND NOT closed", invitation
    )
    if row is None:
        raise no_such_link()
    return asks.ClubCard(**row)


class ClubReader:
    def __init__(self, store: Store) -> None:
        self._service = store.service
        self._database = store.database

    def add_to(self, router: Router) -> None:
        router.add(asks.PreviewClub, self._preview)
        router.add(asks.GetClub, self._get)
        router.add(asks.ListMyClubs, self._mine)
        router.add(asks.GetRoster, self._roster)
        router.add(asks.ListMembers, self._members)

    async def _preview(self, caller: Caller, request: asks.PreviewClub) -> Answer:
        async with self._database.connection() as db:
            card = await card_behind(db, request.invitation)
            [row] = await db.fetch(_ONE, caller.user, card.club)
        return asks.ClubPreview(club=card, members=row["members"], has_joined=row["has_joined"])

    async def _get(self, caller: Caller, request: asks.GetClub) -> Answer:
        async with self._database.connection() as db:
            if (row := await db.fetchrow(_ONE, caller.user, request.club)) is None:
                raise no_such_club()
            newest_first = "SELECT * FROM announcements WHERE club = $1 ORDER BY number DESC"
            announcements = await db.fetch(newest_first, request.club) if row["role"] else []
        is_organiser = row["role"] == "organiser"
        return asks.ClubFound(
            club=asks.ClubCard(**row),
            role=row["role"],
            waiting=row["has_joined"] and not row["role"],
            closed=row["closed"],
            announcements=[asks.ClubAnnouncement(**one) for one in announcements],
            invitation=row["invitation"] if is_organiser else None,
            needs_approval=row["needs_approval"] if is_organiser else None,
        )

    async def _mine(self, caller: Caller, _request: asks.ListMyClubs) -> Answer:
        rows = await self._database.fetch(_MINE, caller.user)
        return asks.MyClubs(clubs=[asks.MyClub(**dict(row) | {"club": asks.ClubCard(**row)}) for row in rows])

    async def _roster(self, caller: Caller, request: asks.GetRoster) -> Answer:
        rows = await self._database.fetch(
            "SELECT user_id, role FROM members WHERE club = $1 ORDER BY role DESC, seq", request.club
        )
        roles = {row["user_id"]: row["role"] for row in rows}
        if caller.user not in roles:
            raise not_a_member()
        # Someone who has blocked the caller seems to be offline.
        relations = await self._service.calls.ask(GetRelations(user=caller.user))
        online = await who_is_online(self._service.bus, roles.keys() - relations.blocked_by)
        is_organiser = roles[caller.user] == "organiser"
        return asks.Roster(
            members=[asks.RosterEntry(user=user, role=roles[user], online=user in online) for user in roles],
            waiting=(await self._non_members(request.club, "waiting"))[::-1] if is_organiser else [],
            barred=await self._non_members(request.club, "barred") if is_organiser else [],
        )

    async def _non_members(self, club: str, status: str) -> list[str]:
        return [user for (user,) in await self._database.fetch(_NON_MEMBERS, club, status, MAX_MEMBERS)]

    async def _members(self, _caller: Caller, call: asks.ListMembers) -> Answer:
        async with self._database.connection() as db:
            users = await members_of(db, call.club)
        if call.user not in users:
            raise not_a_member()
        return asks.MemberList(users=users)
