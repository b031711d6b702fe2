"""Answering the requests that change a club."""

from collections.abc import Callable
from typing import Any

from hangjack_clubs.clubs import events, rules
from hangjack_clubs.clubs.club import Club
from hangjack_clubs.clubs.reading import card_behind, no_such_link
from hangjack_clubs.clubs.streams import MAX_CLUBS_A_USER, ClubWriter, found_club, lock_users, may_join_more
from hangjack_events.errors import Refusal
from hangjack_events.request import Answer, Caller
from hangjack_events.requests import clubs as asks
from hangjack_events.requests.user_facts import GetStanding, Standing
from hangjack_runtime.router import Handler, Router
from hangjack_runtime.store import Store, Transaction
from hangjack_runtime.word_list.matching import WordList

MAX_FOUNDED_A_DAY = 5

Decide = Callable[[Club, str, Any], Answer | None]


class ClubRequests:
    def __init__(self, store: Store, writer: ClubWriter, words: WordList) -> None:
        self._store = store
        self._writer = writer
        self._words = words

    def add_to(self, router: Router) -> None:
        router.add(asks.CreateClub, self._store.once(self._create))
        router.add(asks.JoinClub, self._store.once(self._join))
        changes: dict[type[asks.AboutClub[Any]], Decide] = {
            asks.LeaveClub: lambda club, user, _: rules.leave(club, user),
            asks.ConfigureClub: self._configure,
            asks.ReplaceClubLink: _replace_link,
            asks.AnswerJoinRequest: lambda club, by, ask: rules.answer(
                club, by, ask.user, approve=ask.approve
            ),
            asks.RemoveMember: _remove,
            asks.LiftBar: lambda club, by, ask: rules.lift_bar(club, by, ask.user),
            asks.SetClubRole: lambda club, by, ask: rules.set_role(club, by, ask.user, ask.role),
            asks.PostAnnouncement: lambda club, by, ask: rules.announce(club, by, self._words.mask(ask.text)),
            asks.RetractAnnouncement: lambda club, by, ask: rules.retract(club, by, ask.number),
            asks.CloseClub: lambda club, by, _: rules.close(club, by),
        }
        for request_type, decide in changes.items():
            router.add(request_type, self._changing(decide))

    def _changing(self, decide: Decide) -> Handler[Any]:
        async def handle(tx: Transaction, caller: Caller, request: Any) -> Answer:
            async with self._writer.changing(tx, request.club) as club:
                return decide(club, caller.user, request) or Answer()

        return self._store.once(handle)

    async def _create(self, tx: Transaction, caller: Caller, request: asks.CreateClub) -> Answer:
        self._require_allowed(request.name)
        if not (await _lock_player(tx, caller.user)).registered:
            raise Refusal("not_registered", "Register first, so that the club cannot be lost with a browser.")
        if not await may_join_more(tx.db, caller.user):
            raise _too_many_clubs()
        today = "SELECT count(*) FROM clubs WHERE founder = $1 AND founded_at > now() - interval '1 day'"
        if tx.service.limits_on and await tx.db.fetchval(today, caller.user) >= MAX_FOUNDED_A_DAY:
            raise Refusal("limit_reached", f"You can make {MAX_FOUNDED_A_DAY} clubs a day.")
        founded = events.ClubFounded(
            by=caller.user,
            emblem=request.emblem,
            colour=request.colour,
            needs_approval=request.needs_approval,
        )
        club = await found_club(tx, request.name, founded)
        return asks.ClubLink(club=club.id, invitation=club.invitation)

    async def _join(self, tx: Transaction, caller: Caller, request: asks.JoinClub) -> Answer:
        card = await card_behind(tx.db, request.invitation)
        await _lock_player(tx, caller.user)
        has_headroom = await may_join_more(tx.db, caller.user)
        async with self._writer.changing(tx, card.club) as club:
            if club.is_closed or club.invitation != request.invitation:
                raise no_such_link()
            if not has_headroom and caller.user not in club.places:
                raise _too_many_clubs()
            rules.join(club, caller.user)
        return asks.ClubJoined(club=club.id, waiting=club.status_of(caller.user) == "waiting")

    def _configure(self, club: Club, by: str, request: asks.ConfigureClub) -> None:
        if request.name and request.name != club.name:
            self._require_allowed(request.name)
        rules.configure(club, by, **request.model_dump(exclude={"type", "id", "club"}))

    def _require_allowed(self, name: str) -> None:
        if self._words.is_in(name):
            raise Refusal("bad_name", "That name has a word that is not allowed here. Choose another.")


async def _lock_player(tx: Transaction, user: str) -> Standing:
    """The question is asked under the lock, so a departure that follows it finds the new membership."""
    await lock_users(tx.db, [user])
    standing = await tx.service.calls.ask(GetStanding(user=user))
    if not standing.can_play:
        raise Refusal("forbidden", "This account can no longer play.")
    return standing


def _too_many_clubs() -> Refusal:
    return Refusal("limit_reached", f"You are in {MAX_CLUBS_A_USER} clubs already. Leave one first.")


def _replace_link(club: Club, by: str, _request: asks.ReplaceClubLink) -> Answer:
    rules.replace_link(club, by)
    return asks.ClubLink(club=club.id, invitation=club.invitation)


def _remove(club: Club, by: str, request: asks.RemoveMember) -> None:
    rules.remove(club, by, request.user)
    if request.replace_link:
        rules.replace_link(club, by)
