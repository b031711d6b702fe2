"""From the draw to the prizes: calls, forfeits, results and replays."""

from collections.abc import Collection
from datetime import datetime, timedelta

from hangjack_events.errors import Refusal
from hangjack_events.requests.tournaments import PairingOutcome
from hangjack_events.table import Occupant, Result
from hangjack_lobby.tournaments import events
from hangjack_lobby.tournaments.bracket import Pairing, prize_table
from hangjack_lobby.tournaments.entering import COMPUTER
from hangjack_lobby.tournaments.tournament import Tournament

MAX_REPLAYS = 2
# Someone alone with computers keeps nobody waiting.
LONE_CALL_FACTOR = 10


def move_on(tournament: Tournament, now: datetime, *, strict: bool = False) -> None:
    """Give byes, call the pairings that are ready, and forfeit teams that cannot play.

    Only with `strict` does a call run out.
    """
    first_round = (len(tournament.pairings) + 1) // 2
    for pairing in tournament.pairings.values():
        if tournament.status != "running" or pairing.winner is not None or pairing.live:
            continue
        if len(pairing.known) == 2:
            _call(tournament, pairing, now, strict)
        elif pairing.number >= first_round:
            _decide(tournament, pairing, pairing.known[0], "bye")


def _call(tournament: Tournament, pairing: Pairing, now: datetime, strict: bool) -> None:
    if not pairing.called_until:
        factor = LONE_CALL_FACTOR if len(tournament.entrants) == 1 else 1
        until = now + timedelta(seconds=tournament.terms.call_seconds * factor)
        tournament.record(events.Called(pairing=pairing.number, until=until))
    late = tournament.awaited(pairing) if strict and _has_run_out(pairing, now) else []
    _forfeit(tournament, pairing, {*tournament.retired, *late})


def _has_run_out(pairing: Pairing, now: datetime) -> bool:
    return pairing.called_until is not None and pairing.called_until <= now


def _forfeit(tournament: Tournament, pairing: Pairing, gone: Collection[str | None]) -> bool:
    """A team forfeits if all its people are gone. If both have, the better seed goes on."""
    standing = [
        team
        for team in pairing.known
        if not (people := tournament.people_in(team)) or any(user not in gone for user in people)
    ]
    if len(standing) < 2:
        _decide(tournament, pairing, min(standing or pairing.known), "forfeit")
    return len(standing) < 2


def _decide(tournament: Tournament, pairing: Pairing, winner: int, outcome: PairingOutcome) -> None:
    tournament.record(events.Decided(pairing=pairing.number, winner=winner, outcome=outcome))


def check_in(tournament: Tournament, user: str) -> None:
    team = tournament.team_of(user)
    pairing = None if team is None else tournament.furthest(team)
    if pairing and user in tournament.awaited(pairing):
        tournament.record(events.CheckedIn(pairing=pairing.number, user=user))
    elif not pairing or pairing.winner is not None or user not in pairing.present:
        raise Refusal("not_called", "No match in this tournament is waiting for you.")


def tables_wanted(tournament: Tournament, now: datetime, *, strict: bool = False) -> list[Pairing]:
    """The pairings whose match should begin. Call `move_on` first."""
    return [
        pairing
        for pairing in tournament.pairings.values()
        if tournament.status == "running"
        and pairing.called_until
        and (not tournament.awaited(pairing) or (strict and _has_run_out(pairing, now)))
    ]


def seats_for(tournament: Tournament, pairing: Pairing) -> list[Occupant]:
    """For the pairing's next match. A computer stands in for a partner who has not come."""
    here = pairing.present - tournament.retired
    teams = [iter(tournament.teams[pairing.team_on(side, len(pairing.rooms))]) for side in (0, 1)]
    members = [next(teams[side]) for side in tournament.terms.sides]
    return [member if member.user in here else COMPUTER for member in members]


def note_result(tournament: Tournament, room: str, seats: tuple[Occupant, ...], result: Result) -> None:
    pairing = next((met for met in tournament.pairings.values() if met.live and met.rooms[-1] == room), None)
    if pairing is None or tournament.status != "running":
        return
    replays = len(pairing.rooms) - 1
    if result.reason == "won" and result.winners:
        side = tournament.terms.sides[result.winners[0]]
        _decide(tournament, pairing, pairing.team_on(side, replays), "played")
        return
    gone = {seats[seat].user for seat in result.left} | (set(tournament.entrants) - pairing.present)
    if _forfeit(tournament, pairing, gone):
        return
    if replays < MAX_REPLAYS:
        tournament.record(events.Undecided(pairing=pairing.number))
    else:
        _decide(tournament, pairing, min(pairing.known), "tie_break")


def prizes_by_round(tournament: Tournament) -> list[int]:
    terms = tournament.terms
    return prize_table(tournament.pool, terms.prizes, len(tournament.teams) or terms.size, terms.team_size)


def prizes_won(tournament: Tournament) -> dict[str, int]:
    table, won = prizes_by_round(tournament), {}
    for team in range(len(tournament.teams)):
        place = 0 if team == tournament.winner else tournament.furthest(team).rounds_left + 1
        if place < len(table) and table[place]:
            won.update(dict.fromkeys(tournament.people_in(team), table[place]))
    return won
