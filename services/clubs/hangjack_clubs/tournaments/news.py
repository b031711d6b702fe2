"""Telling people, and other services, what a tournament's unsaved events have changed."""

from datetime import datetime

from hangjack_clubs.tournaments import views
from hangjack_clubs.tournaments.rules import draw
from hangjack_clubs.tournaments.state import events
from hangjack_clubs.tournaments.state.tournament import Tournament
from hangjack_events.published.clubs import EventStartsSoon, PlayersCalled
from hangjack_events.requests.tournaments import TournamentChanged
from hangjack_runtime.store import Transaction


def tell(tx: Transaction, tournament: Tournament, now: datetime) -> None:
    for user, place in views.places(tournament, _concerned(tournament), now).items():
        tx.push(user, TournamentChanged(place=place))
    name, unsaved = tournament.terms.name, tournament.unsaved
    calls = [one for one in unsaved if isinstance(one, events.Called | events.CallExtended)]
    if tournament.is_playing and (
        called := {user for one in calls for user in tournament.awaited(tournament.pairings[one.pairing])}
    ):
        until = min(one.until for one in calls)
        tx.publish(PlayersCalled(tournament=tournament.id, name=name, users=tuple(called), until=until))
    is_reminded = any(isinstance(one, events.Reminded) for one in unsaved)
    if is_reminded and tournament.starts_at and tournament.applicants:
        tx.publish(
            EventStartsSoon(
                tournament=tournament.id,
                name=name,
                users=tuple(tournament.applicants),
                starts_at=tournament.starts_at,
                needs_check_in=bool(draw.not_checked_in(tournament)),
            )
        )


def _concerned(tournament: Tournament) -> set[str]:
    """A club's event may have 256 people, so each hears only of their own entry or table."""
    users: set[str] = set()
    is_for_all = not tournament.terms.event or tournament.status == "finished"
    for event in tournament.unsaved:
        if isinstance(event, events.PairingEvent):
            users.update(tournament.people_at(tournament.pairings[event.pairing]))
        elif isinstance(event, events.EntryEvent):
            entry = tournament.entries[event.entry]
            users.update([entry.user, *tournament.parties.get(entry.invitation or "", ())])
        elif isinstance(event, events.Retired):
            users.add(event.user)
        elif isinstance(event, events.Substituted):
            partners = () if event.team is None else tournament.people_in(event.team)
            users.update(filter(None, [event.leaving, event.joining, *partners]))
        elif not isinstance(event, events.OrganiserActed | events.DealsUnsealed):
            is_for_all = True
    return users | set(tournament.applicants) if is_for_all else users
