"""The pairings of finished events, as rows for the analysts' views."""

from hangjack_clubs.tournaments.state.bracket import Pairing
from hangjack_clubs.tournaments.state.tournament import Tournament
from hangjack_runtime.storage.database import Connection


async def project(db: Connection, tournament: Tournament) -> None:
    """Write a finished event's rows afresh, since a correction can come after the end."""
    rows = [
        (
            *(tournament.id, one.number, one.round, one.known_teams),
            *(_players(tournament, one, team) for team in one.teams),
            *(one.wins, one.points, one.winner, one.outcome),
        )
        for one in tournament.pairings.values()
    ]
    await db.execute("DELETE FROM event_pairings WHERE tournament = $1", tournament.id)
    await db.copy_records_to_table("event_pairings", records=rows)


def _players(tournament: Tournament, pairing: Pairing, team: int | None) -> list[str]:
    """Return those who came for the team, or if nobody did, its members."""
    if team is None:
        return []
    return sorted(
        [user for user, own in pairing.attended.items() if own == team] or tournament.people_in(team)
    )
