"""These rules run from the draw to the final, and cover calls, forfeits, results and replays."""

from collections.abc import Collection
from datetime import datetime, timedelta

from hangjack_events.errors import Refusal
from hangjack_events.requests.tournaments import PairingOutcome
from hangjack_events.table import Occupant, Result
from hangjack_lobby.tournaments import events
from hangjack_lobby.tournaments.bracket import Pairing
from hangjack_lobby.tournaments.entering import COMPUTER
from hangjack_lobby.tournaments.prizes import prize_of
from hangjack_lobby.tournaments.tournament import Tournament

MAX_REPLAYS = 2
# Someone alone with computers keeps nobody waiting, so their calls last longer.
LONE_FIRST_CALL_FACTOR = 10
LONE_CALL = timedelta(days=7)


def advance(tournament: Tournament, now: datetime, *, strict: bool = False) -> None:
    """Give byes, call the pairings that are ready, and forfeit teams that cannot play.

    Only with `strict` does a call run out.
    """
    first_round = (len(tournament.pairings) + 1) // 2
    for pairing in tournament.pairings.values():
        if tournament.status != "running" or pairing.winner is not None or pairing.live:
            continue
        if len(pairing.known_teams) == 2:
            _call(tournament, pairing, now, strict)
        elif pairing.number >= first_round:
            _decide(tournament, pairing, pairing.known_teams[0], "bye")


def _call(tournament: Tournament, pairing: Pairing, now: datetime, strict: bool) -> None:
    if not pairing.called_until:
        until = now + _time_to_answer(tournament, pairing)
        tournament.record(events.Called(pairing=pairing.number, until=until))
    late = tournament.awaited(pairing) if strict and _has_run_out(pairing, now) else []
    _forfeit(tournament, pairing, late)


def _time_to_answer(tournament: Tournament, pairing: Pairing) -> timedelta:
    usual = timedelta(seconds=tournament.terms.call_seconds)
    called = set(tournament.people_at(pairing)) - tournament.retired
    if len(called) != 1 or others_wait(tournament, called):
        return usual
    return LONE_CALL if tournament.was_answered else usual * LONE_FIRST_CALL_FACTOR


def others_wait(tournament: Tournament, seated: Collection[str | None]) -> bool:
    """Return whether anyone else has a match or a prize to come."""
    return any(
        user not in seated and (tournament.is_still_in(team) or prize_of(tournament, user))
        for team in range(len(tournament.teams))
        for user in tournament.active_in(team)
    )


def _has_run_out(pairing: Pairing, now: datetime) -> bool:
    return pairing.called_until is not None and pairing.called_until <= now


def _forfeit(tournament: Tournament, pairing: Pairing, gave_up: Collection[str]) -> bool:
    """A team forfeits if all its people are gone. If both do, one that may yet come back goes on."""
    able_to_play = [
        team
        for team in pairing.known_teams
        if not tournament.people_in(team) or any(user not in gave_up for user in tournament.active_in(team))
    ]
    if len(able_to_play) == 2:
        return False
    entered = [team for team in pairing.known_teams if tournament.active_in(team)]
    _decide(tournament, pairing, min(able_to_play or entered or pairing.known_teams), "forfeit", gave_up)
    return True


def _decide(
    tournament: Tournament,
    pairing: Pairing,
    winner: int,
    outcome: PairingOutcome,
    gave_up: Collection[str] = (),
    played_by: tuple[str, ...] = (),
) -> None:
    tournament.record(
        events.Decided(
            pairing=pairing.number,
            winner=winner,
            outcome=outcome,
            played_by=played_by,
            gave_up=tuple(sorted(gave_up)),
        )
    )


def check_in(tournament: Tournament, user: str) -> None:
    team = tournament.team_of(user)
    pairing = None if team is None else tournament.furthest(team)
    if pairing and user in tournament.awaited(pairing):
        tournament.record(events.CheckedIn(pairing=pairing.number, user=user))
    elif not pairing or pairing.winner is not None or user not in pairing.present:
        raise Refusal("not_called", "No match in this tournament is waiting for you.")


def tables_wanted(tournament: Tournament, now: datetime, *, strict: bool = False) -> list[Pairing]:
    """Return the pairings whose match should begin. Call `advance` first."""
    return [
        pairing
        for pairing in tournament.pairings.values()
        if tournament.status == "running"
        and pairing.called_until
        and (not tournament.awaited(pairing) or (strict and _has_run_out(pairing, now)))
    ]


def seats_for(tournament: Tournament, pairing: Pairing) -> list[Occupant]:
    """Return the seats of the pairing's next match. A computer stands in for a partner who has not come."""
    here = pairing.present - tournament.retired
    teams = [iter(tournament.teams[pairing.team_on(side, len(pairing.rooms))]) for side in (0, 1)]
    members = [next(teams[side]) for side in tournament.terms.sides]
    return [member if member.user in here else COMPUTER for member in members]


def note_result(tournament: Tournament, room: str, seats: tuple[Occupant, ...], result: Result) -> None:
    pairing = next((met for met in tournament.pairings.values() if met.live and met.rooms[-1] == room), None)
    if pairing is None or tournament.status != "running":
        return
    replays = len(pairing.rooms) - 1
    outcomes = {who.user: result.outcome(seat) for seat, who in enumerate(seats) if who.user}
    gave_up = set(tournament.people_at(pairing)) - pairing.present
    gave_up |= {user for user, outcome in outcomes.items() if outcome == "left"}
    if result.played:
        played_by = tuple(user for user, outcome in outcomes.items() if outcome not in ("left", "abandoned"))
    else:
        played_by = ()
        gave_up |= {user for seat in result.resigned if (user := seats[seat].user)}
    if result.reason == "won" and result.winners:
        winner = pairing.team_on(tournament.terms.sides[result.winners[0]], replays)
        was_played_out = result.played and result.ending != "forfeit"
        _decide(tournament, pairing, winner, "played" if was_played_out else "forfeit", gave_up, played_by)
        return
    if _forfeit(tournament, pairing, gave_up):
        return
    if replays < MAX_REPLAYS:
        tournament.record(events.Undecided(pairing=pairing.number, played_by=played_by))
    else:
        _decide(tournament, pairing, min(pairing.known_teams), "tie_break", gave_up, played_by)
