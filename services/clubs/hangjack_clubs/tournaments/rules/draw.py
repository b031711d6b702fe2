"""Starting a tournament: who plays, with whom, and how the teams are seeded."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from random import Random
from statistics import fmean

from hangjack_clubs.tournaments.rules import entering
from hangjack_clubs.tournaments.rules.partners import Blocks, draw_teams
from hangjack_clubs.tournaments.state import events
from hangjack_clubs.tournaments.state.tournament import Tournament
from hangjack_events.table import Occupant

# An invitation's link takes a while to send and to open.
PARTNER_WAIT = timedelta(minutes=5)
LEAST_REMINDER = timedelta(minutes=15)


def start_time(tournament: Tournament, now: datetime) -> datetime | None:
    if tournament.status != "open":
        return None
    terms, entries = tournament.terms, tournament.entrants.values()
    if tournament.starts_at or not entries:
        return tournament.starts_at
    if len(entries) == terms.places or all(entry.keen for entry in entries):
        return now
    wait = timedelta(seconds=terms.wait_seconds)
    first_at = min(entry.at or now for entry in entries)
    return first_at + (max(wait, PARTNER_WAIT) if tournament.kept_places() else wait)


def is_time_to_start(tournament: Tournament, now: datetime) -> bool:
    starts_at = start_time(tournament, now)
    return starts_at is not None and starts_at <= now and not tournament.unpaid


def reminder_time(tournament: Tournament) -> datetime | None:
    """A club's event reminds its entrants once, as check-in opens or shortly before the start."""
    if not (tournament.terms.event and tournament.starts_at) or tournament.was_reminded:
        return None
    return entering.check_in_opens_at(tournament) or tournament.starts_at - LEAST_REMINDER


def not_checked_in(tournament: Tournament) -> list[str]:
    if not entering.check_in_opens_at(tournament):
        return []
    return [user for user, entry in tournament.applicants.items() if not entry.is_checked_in]


def start(
    tournament: Tournament, skills: Mapping[str, float], rng: Random, blocks: Blocks | None = None
) -> None:
    """Teams are seeded by their people's mean skill, equals by lot, and computer teams come last."""
    terms = tournament.terms
    if terms.format == "club_match" and len(tournament.clubs) < 2:
        entering.cancel(tournament, "No club accepted the challenge.")
        return
    _leave_out(tournament, not_checked_in(tournament))
    _release_kept_places(tournament)
    entering.admit_from_waiting_list(tournament)
    _leave_out(tournament, [entry.user for entry in tournament.waiting_list])
    if terms.format == "club_match":
        sides = _even_sides(tournament, [_teams(tournament, club, rng, blocks) for club in tournament.clubs])
    else:
        sides = [_teams(tournament, None, rng, blocks)]
    parties = []
    for side in sides:
        rng.shuffle(side)
        parties += sorted(side, key=lambda party: fmean(skills[user] for user in party), reverse=True)
    if len(parties) < (1 if terms.computers else 2):
        entering.cancel(tournament, "Too few entered.")
        return
    if terms.computers:
        parties += [[]] * (terms.size - len(parties))
    teams = tuple(
        (*(Occupant(user=user) for user in party), *[entering.COMPUTER] * (terms.team_size - len(party)))
        for party in parties
    )
    tournament.record(events.TournamentStarted(teams=teams))


def _leave_out(tournament: Tournament, users: list[str]) -> None:
    for user in users:
        tournament.record(events.Dropped(entry=tournament.applicants[user].key, reason="left_out"))


def _release_kept_places(tournament: Tournament) -> None:
    for party in tournament.parties.values():
        if len(party) < tournament.terms.team_size and tournament.waiting_list:
            for user in party:
                tournament.record(events.PartnerSet(entry=tournament.applicants[user].key, invitation=None))


def _teams(tournament: Tournament, club: str | None, rng: Random, blocks: Blocks | None) -> list[list[str]]:
    terms = tournament.terms
    users = [user for user, entry in tournament.entrants.items() if entry.club == club]
    parties = [one for one in tournament.parties.values() if len(one) == terms.team_size and one[0] in users]
    partnered = {user for party in parties for user in party}
    singles = [user for user in users if user not in partnered]
    most_teams = terms.size // (2 if club else 1) - len(parties)
    return parties + draw_teams(singles, terms.team_size, most_teams, blocks or {}, rng)


def _even_sides(tournament: Tournament, sides: list[list[list[str]]]) -> list[list[list[str]]]:
    """The club with more teams leaves out any that is short of a player, and then its last to enter."""
    tables, order = min(map(len, sides)), list(tournament.entrants)
    for side in sides:
        side.sort(key=lambda party: (-len(party), max(map(order.index, party))))
        if tables:
            _leave_out(tournament, [user for party in side[tables:] for user in party])
    return [side[:tables] for side in sides]
