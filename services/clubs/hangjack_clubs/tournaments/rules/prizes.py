"""These functions work out prizes and refunds. Only someone who finished a real match wins anything."""

from hangjack_clubs.tournaments.state.bracket import prize_table
from hangjack_clubs.tournaments.state.tournament import Tournament


def prizes_by_round(tournament: Tournament, teams: int | None = None) -> list[int]:
    """Return each person's prize in a bracket of `teams`, or else in the one drawn, or else in a full one."""
    terms = tournament.terms
    teams = teams or len(tournament.teams) or terms.size
    return prize_table(terms.fee * terms.team_size * teams, terms.prizes, teams, terms.team_size)


def teams_so_far(tournament: Tournament, user: str) -> int:
    """Return how many teams there would be if `user` were the last to enter."""
    terms = tournament.terms
    if terms.computers or tournament.teams:
        return len(tournament.teams) or terms.size
    return min(max(2, -(-len({*tournament.entrants, user}) // terms.team_size)), terms.size)


def prizes_so_far(tournament: Tournament, user: str) -> list[int]:
    return prizes_by_round(tournament, teams_so_far(tournament, user))


def prize_of(tournament: Tournament, user: str) -> int:
    """Return the user's prize, which is 0 until their team has gone out or won."""
    team = tournament.team_of(user)
    if (
        team is None
        or tournament.terms.event
        or tournament.status == "cancelled"
        or tournament.is_still_in(team)
    ):
        return 0
    if user in tournament.retired or user not in tournament.played:
        return 0
    best = worst = _place_of(tournament, team)
    if user in tournament.gave_up:
        worst = max(best, tournament.pairings[tournament.gave_up[user]].rounds_left + 1)
    table = prizes_by_round(tournament)
    # Nobody gets more than their team's place pays, or the pool could fall short.
    return min(table[best], table[worst]) if worst < len(table) else 0


def prizes_won(tournament: Tournament) -> dict[str, int]:
    return {user: prize for user in tournament.entrants if (prize := prize_of(tournament, user))}


def refunded(tournament: Tournament) -> list[str]:
    """Return those who get their fee back from a finished tournament, as they stayed and had no real match.

    If nobody answered any call then nobody was kept waiting, and missing one costs nothing.
    """
    if not (fee := tournament.terms.fee):
        return []
    teams = sorted(range(len(tournament.teams)), key=lambda team: _place_of(tournament, team))
    owed = [
        user
        for team in teams
        for user in tournament.active_in(team)
        if user not in tournament.played and (user not in tournament.gave_up or not tournament.came)
    ]
    # The prizes that were shown are paid in full, so refunds come out of what those leave.
    return owed[: (tournament.pool - sum(prizes_won(tournament).values())) // fee]


def _place_of(tournament: Tournament, team: int) -> int:
    """Return 0 for the winners, 1 for the runners-up, 2 for the losing semi-finalists, and so on."""
    return 0 if team == tournament.winner else tournament.furthest(team).rounds_left + 1
