"""What players are shown of a tournament."""

from datetime import datetime

from hangjack_events.requests.tournaments import (
    BracketPairing,
    CallToMatch,
    PlaceStage,
    TournamentDetails,
    TournamentPlace,
    TournamentSummary,
)
from hangjack_events.table import Occupant
from hangjack_lobby.tournaments.bracket import Pairing
from hangjack_lobby.tournaments.entering import start_time
from hangjack_lobby.tournaments.knockout import MAX_REPLAYS
from hangjack_lobby.tournaments.prizes import prize_of, prizes_by_round, prizes_so_far
from hangjack_lobby.tournaments.tournament import Tournament


def _ms_until(moment: datetime, now: datetime) -> int:
    return max(0, round((moment - now).total_seconds() * 1000))


def summary(tournament: Tournament, now: datetime) -> TournamentSummary:
    terms, starts_at = tournament.terms, start_time(tournament, now)
    return TournamentSummary(
        tournament=tournament.id,
        name=terms.name,
        game=terms.game,
        status=tournament.status,
        size=terms.size,
        team_size=terms.team_size,
        fee=terms.fee,
        pool=tournament.pool,
        entrants=list(tournament.entrants),
        computers=terms.computers,
        scheduled=terms.starts_at is not None,
        starts_in_ms=_ms_until(starts_at, now) if starts_at else None,
        champions=_champions(tournament),
        top_prize=prizes_by_round(tournament)[0],
    )


def _champions(tournament: Tournament) -> list[Occupant]:
    if tournament.winner is None or (tournament.people_in(tournament.winner) and not tournament.champions):
        return []
    return [one for one in tournament.teams[tournament.winner] if one.bot or one.user in tournament.champions]


def details(tournament: Tournament, user: str, now: datetime) -> TournamentDetails:
    rounds: dict[int, list[BracketPairing]] = {}
    for _, pairing in sorted(tournament.pairings.items()):
        rounds.setdefault(pairing.rounds_left, []).append(
            BracketPairing(
                teams=pairing.teams,
                winner=pairing.winner,
                outcome=pairing.outcome,
                rooms=pairing.rooms,
                live=pairing.live and tournament.status == "running",
                awaited=tournament.awaited(pairing),
            )
        )
    return TournamentDetails(
        **dict(summary(tournament, now)),
        version=tournament.version,
        prizes=prizes_by_round(tournament),
        prizes_so_far=prizes_so_far(tournament, user),
        max_replays=MAX_REPLAYS,
        free_places=tournament.free_places,
        keen=[entry.user for entry in tournament.entrants.values() if entry.keen],
        teams=[list(team) for team in tournament.teams],
        rounds=list(reversed(rounds.values())),
        cancelled_because=tournament.cancelled_because,
        you=place(tournament, user, now) if user in tournament.entrants else None,
    )


def place(tournament: Tournament, user: str, now: datetime) -> TournamentPlace:
    entry, team = tournament.entrants.get(user), tournament.team_of(user)
    invitation = entry.invitation if entry else None
    party = tournament.parties.get(invitation or "", []) if team is None else tournament.people_in(team)
    stage = _stage(tournament, user, team)
    is_due = team is not None and stage in ("called", "playing")
    return TournamentPlace(
        tournament=tournament.id,
        version=tournament.version,
        name=tournament.terms.name,
        stage=stage,
        invitation=invitation if stage == "entered" and len(party) < tournament.terms.team_size else None,
        partner=next((other for other in party if other != user), None),
        call=_call(tournament.furthest(team or 0), user, now) if is_due else None,
        prize=None if tournament.paid is None else tournament.paid.get(user, 0),
        prize_due=prize_of(tournament, user) if tournament.paid is None else 0,
        fee_returned=user in tournament.refunded,
    )


def _stage(tournament: Tournament, user: str, team: int | None) -> PlaceStage:
    if user not in tournament.entrants or user in tournament.retired:
        return "withdrawn"
    if tournament.status == "cancelled":
        return "cancelled"
    if team is None:
        return "entered"
    pairing = tournament.furthest(team)
    if pairing.winner == team and user not in tournament.gave_up:
        return "champion" if user in tournament.champions else "unopposed"
    if pairing.winner is not None:
        return "out"
    if pairing.called_until:
        return "called"
    return "playing" if pairing.live and user in pairing.present else "waiting"


def _call(pairing: Pairing, user: str, now: datetime) -> CallToMatch:
    return CallToMatch(
        rounds_left=pairing.rounds_left,
        replays=len(pairing.rooms) - pairing.live,
        checked_in=user in pairing.present,
        left_ms=_ms_until(pairing.called_until or now, now),
        room=pairing.rooms[-1] if pairing.live else None,
        commitment=pairing.commitment if pairing.live else None,
    )
