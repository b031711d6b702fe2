"""Tournaments follow matches that end, people who can no longer play, and members who leave a club."""

from collections.abc import Sequence
from functools import partial

from hangjack_clubs.tournaments.repository import Tournaments
from hangjack_clubs.tournaments.rules import entering, matches
from hangjack_events.published.match import MatchEnded, RoomVoided
from hangjack_events.published.players import UserBanned, UserGone, UserLeftBehind
from hangjack_events.table import Result
from hangjack_runtime.consumers.consumer import Consumer, Published
from hangjack_runtime.store import Store, Transaction

_UNFINISHED = (
    "SELECT tournament FROM tournaments WHERE status IN ('open', 'running') AND {} ORDER BY tournament"
)


async def follow_results(store: Store, tournaments: Tournaments) -> None:
    await Consumer(
        store, "results", "match", [MatchEnded, RoomVoided], partial(_take_results, tournaments)
    ).start()


async def _take_results(
    tournaments: Tournaments, tx: Transaction, batch: Sequence[Published[MatchEnded | RoomVoided]]
) -> None:
    endings = [published.event for published in batch]
    ended = {one.room: one for one in endings if isinstance(one, RoomVoided) or one.kind == "tournament"}
    if not ended:
        return
    for tournament_id, rooms in await tx.db.fetch(
        "SELECT tournament, array_agg(room) FROM tournament_rooms WHERE room = ANY($1::text[])"
        " GROUP BY tournament ORDER BY tournament",
        list(ended),
    ):
        async with tournaments.changing(tx, tournament_id) as (tournament, now):
            for event in (one for one in ended.values() if one.room in rooms):
                if isinstance(event, MatchEnded):
                    matches.note_result(tournament, event.room, event.seats, event.result)
                else:
                    matches.note_result(tournament, event.room, (), Result(reason="abandoned"))
                matches.advance(tournament, now)  # Of two games that end together, the first may end it all.


async def take_departures(tournaments: Tournaments, tx: Transaction, departures: Sequence[UserGone]) -> None:
    """Call this before the clubs hear of them, or a guest's place would go before it could pass on."""
    users = [event.user for event in departures]
    for (tournament_id,) in await tx.db.fetch(_UNFINISHED.format("members && $1::text[]"), users):
        async with tournaments.changing(tx, tournament_id) as (tournament, _):
            for event in departures:
                if isinstance(event, UserLeftBehind):
                    entering.hand_over(tournament, event.user, event.successor)
                elif isinstance(event, UserBanned):
                    # A ban can be lifted, so a prize that is won already stays, as the wallet's coins do.
                    entering.remove_if_still_in(tournament, event.user)
                else:
                    entering.remove(tournament, event.user)


async def withdraw_former_member(tournaments: Tournaments, tx: Transaction, club: str, user: str) -> None:
    """They give up each place that they had as a member of this club."""
    found = _UNFINISHED.format("clubs @> ARRAY[$1] AND members @> ARRAY[$2]")
    for (tournament_id,) in await tx.db.fetch(found, club, user):
        async with tournaments.changing(tx, tournament_id) as (tournament, _):
            entry = tournament.applicants.get(user)
            if entry and (entry.club == club or (not entry.club and tournament.terms.is_members_only)):
                entering.remove_if_still_in(tournament, user)


async def cancel_events_of(tournaments: Tournaments, tx: Transaction, club: str) -> None:
    """It looks again, since a weekly event may announce the next while this waits for its lock."""
    while unfinished := await tx.db.fetch(_UNFINISHED.format("clubs @> ARRAY[$1]"), club):
        for (tournament_id,) in unfinished:
            async with tournaments.changing(tx, tournament_id) as (tournament, _):
                if tournament.status in ("open", "running"):
                    entering.cancel(tournament, "The club has closed.", repeats=False)
