"""These rules run from the first entry to the draw. Each records events or raises a `Refusal`."""

import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta
from random import Random
from statistics import fmean

from hangjack_events.errors import Refusal
from hangjack_events.table import Occupant
from hangjack_lobby.tournaments import events
from hangjack_lobby.tournaments.partners import Blocks, draw_teams
from hangjack_lobby.tournaments.tournament import Tournament, TournamentEntry

COMPUTER = Occupant(bot="normal")
INVITATION_BYTES = 8
# An invitation's link takes a while to send and to open.
PARTNER_WAIT = timedelta(minutes=5)
# Withdrawn entries and changes of partner count too, so this bounds the stream.
MAX_ENTRIES = 1000


def _require_open(tournament: Tournament) -> None:
    if tournament.status == "cancelled":
        raise Refusal("tournament_closed", "This tournament was cancelled.")
    if tournament.status != "open":
        raise Refusal("tournament_closed", "This tournament has already started.")


def _require_entry(tournament: Tournament, user: str) -> TournamentEntry:
    if user not in tournament.entrants:
        raise Refusal("not_entered", "You are not in this tournament.")
    return tournament.entrants[user]


def enter(
    tournament: Tournament,
    key: str,
    user: str,
    now: datetime,
    *,
    invite_partner: bool = False,
    invitation: str | None = None,
) -> None:
    """Someone who has entered without a partner can still choose one, and keeps their entry."""
    _require_open(tournament)
    team_size = tournament.terms.team_size
    own = tournament.entrants.get(user)
    if own and not (invite_partner or invitation):
        raise Refusal("already_entered", "You are already in this tournament.")
    if own and own.invitation and invitation in (None, own.invitation):
        return
    if own and len(tournament.parties.get(own.invitation or "", ())) == team_size:
        raise Refusal("already_entered", "You have a partner already. Withdraw first to join another.")
    if tournament.applications >= MAX_ENTRIES:
        raise Refusal("limit_reached", "This tournament takes no more entries.")
    if (invite_partner or invitation) and team_size == 1:
        raise Refusal("no_partners", "This game is played without partners.")
    if invitation:
        if not 0 < len(tournament.parties.get(invitation, ())) < team_size:
            raise Refusal("no_such_invitation", "That place was taken, or your partner has withdrawn.")
    elif tournament.free_places == 0 and not own:
        raise Refusal("tournament_full", "Every place is taken, or kept for someone's partner.")
    elif invite_partner:
        if tournament.free_places + bool(own) < team_size:
            raise Refusal("tournament_full", "There is a place for you, but none for a partner.")
        invitation = secrets.token_hex(INVITATION_BYTES)
    key, now = (own.key, own.at) if own else (key, now)
    tournament.record(events.Applied(entry=key, user=user, invitation=invitation, at=now))


def note_fee(tournament: Tournament, key: str, *, reserved: bool) -> None:
    if tournament.entries[key] in tournament.unpaid:
        tournament.record(
            events.FeeReserved(entry=key) if reserved else events.Dropped(entry=key, reason="unpaid")
        )


def withdraw(tournament: Tournament, user: str, *, only_for_refund: bool = False) -> None:
    _require_entry(tournament, user)
    if tournament.status not in ("open", "running"):
        raise Refusal("tournament_closed", "This tournament is over.")
    if only_for_refund and tournament.status == "running":
        raise Refusal("tournament_closed", "It has just started, so there is no refund. You are still in.")
    remove_if_still_in(tournament, user)


def remove_if_still_in(tournament: Tournament, user: str) -> None:
    """Someone who is out has nothing to leave, and may have a prize to come."""
    if (team := tournament.team_of(user)) is None or tournament.is_still_in(team):
        remove(tournament, user)


def remove(tournament: Tournament, user: str) -> None:
    """Before the start their fee goes back. After it they forfeit their matches and any prize."""
    if user not in tournament.entrants or user in tournament.retired:
        return
    if tournament.status == "open":
        tournament.record(events.Dropped(entry=tournament.entrants[user].key, reason="withdrew"))
    elif tournament.status == "running":
        tournament.record(events.Retired(user=user))


def ask_to_start(tournament: Tournament, user: str) -> None:
    entry = _require_entry(tournament, user)
    if tournament.status == "running":
        return
    _require_open(tournament)
    if tournament.terms.starts_at:
        raise Refusal("set_time", "This tournament starts at its set time.")
    if not entry.keen:
        tournament.record(events.StartAsked(entry=entry.key))


def cancel(tournament: Tournament, reason: str) -> None:
    if tournament.status not in ("open", "running"):
        raise Refusal("tournament_closed", f"This tournament is {tournament.status} already.")
    tournament.record(events.Cancelled(reason=reason))


def start_time(tournament: Tournament, now: datetime) -> datetime | None:
    terms, entries = tournament.terms, tournament.entrants.values()
    if tournament.status != "open":
        return None
    if terms.starts_at or not entries:
        return terms.starts_at
    if len(entries) == terms.places or all(entry.keen for entry in entries):
        return now
    wait = timedelta(seconds=terms.wait_seconds)
    return min(entry.at for entry in entries) + (max(wait, PARTNER_WAIT) if tournament.kept_places else wait)


def is_time_to_start(tournament: Tournament, now: datetime) -> bool:
    starts_at = start_time(tournament, now)
    return starts_at is not None and starts_at <= now and not tournament.unpaid


def start(
    tournament: Tournament, skills: Mapping[str, float], rng: Random, blocks: Blocks | None = None
) -> None:
    """Teams are seeded by their people's mean skill, equals by lot, and computer teams come last."""
    terms = tournament.terms
    parties = [party for party in tournament.parties.values() if len(party) == terms.team_size]
    singles = [user for user in tournament.entrants if not any(user in party for party in parties)]
    parties += draw_teams(singles, terms.team_size, terms.size - len(parties), blocks or {}, rng)
    if len(parties) < (1 if terms.computers else 2):
        cancel(tournament, "Too few entered.")
        return
    rng.shuffle(parties)
    parties.sort(key=lambda party: fmean(skills[user] for user in party), reverse=True)
    if terms.computers:
        parties += [[]] * (terms.size - len(parties))
    teams = tuple(
        (*(Occupant(user=user) for user in party), *[COMPUTER] * (terms.team_size - len(party)))
        for party in parties
    )
    tournament.record(events.TournamentStarted(teams=teams))
