"""A tournament's state is folded from its stream of events."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from hangjack_events.requests.tournaments import TournamentStatus
from hangjack_events.table import Occupant
from hangjack_lobby.tournaments import events
from hangjack_lobby.tournaments.bracket import FINAL, Pairing, new_bracket
from hangjack_lobby.tournaments.terms import Terms


@dataclass
class TournamentEntry:
    key: str
    user: str
    invitation: str | None
    at: datetime
    state: Literal["applied", "paid", "unpaid", "withdrew"] = "applied"
    keen: bool = False


class Tournament:
    def __init__(self, tournament_id: str, terms: Terms) -> None:
        self.id = tournament_id
        self.terms = terms
        self.version = 1
        self.status: TournamentStatus = "open"
        self.entries: dict[str, TournamentEntry] = {}
        self.applications = 0
        self.refunds_owed: set[str] = set()
        self.teams: tuple[tuple[Occupant, ...], ...] = ()
        self.pairings: dict[int, Pairing] = {}
        self.retired: set[str] = set()
        #: This is true once anyone has answered any call.
        self.was_answered = False
        #: These users have finished a real match.
        self.played: set[str] = set()
        #: Each of these users gave up this pairing, and so lost it. Coming back for a later one removes them.
        self.gave_up: dict[str, int] = {}
        self.cancelled_because: str | None = None
        #: This is None until the wallet has closed the pool.
        self.paid: dict[str, int] | None = None
        self.refunded: tuple[str, ...] = ()
        self.unsaved: list[events.TournamentEvent] = []

    def record(self, event: events.TournamentEvent) -> None:
        self.apply(event)
        self.unsaved.append(event)

    def apply(self, event: events.TournamentEvent) -> None:
        self.version += 1
        match event:
            case events.Applied():
                entry = TournamentEntry(event.entry, event.user, event.invitation, event.at)
                self.entries.setdefault(event.entry, entry).invitation = event.invitation
                self.applications += 1
            case events.FeeReserved():
                self.entries[event.entry].state = "paid"
            case events.Dropped():
                self.entries[event.entry].state = event.reason
                self.refunds_owed.add(event.entry)
            case events.FeeRefunded():
                self.refunds_owed.remove(event.entry)
            case events.StartAsked():
                self.entries[event.entry].keen = True
            case events.TournamentStarted():
                self.status, self.teams, self.pairings = "running", event.teams, new_bracket(len(event.teams))
            case events.Called():
                pairing = self.pairings[event.pairing]
                pairing.called_until, pairing.present = event.until, set()
            case events.CheckedIn():
                self.pairings[event.pairing].present.add(event.user)
                self.was_answered = True
            case events.TableOpened():
                pairing = self.pairings[event.pairing]
                pairing.called_until, pairing.live, pairing.commitment = None, True, event.commitment
                pairing.rooms.append(event.room)
            case events.Undecided():
                self.pairings[event.pairing].live = False
                self.played.update(event.played_by)
            case events.Decided():
                self._advance(self.pairings[event.pairing], event)
            case events.Retired():
                self.retired.add(event.user)
            case events.Cancelled():
                self.status, self.cancelled_because = "cancelled", event.reason
            case events.Settled():
                self.paid, self.refunded = event.paid, event.refunded

    def _advance(self, pairing: Pairing, event: events.Decided) -> None:
        pairing.called_until, pairing.live = None, False
        pairing.winner, pairing.outcome = event.winner, event.outcome
        self.played.update(self.people_at(pairing) if event.played_by is None else event.played_by)
        for user in pairing.present.difference(event.gave_up):
            self.gave_up.pop(user, None)
        for user in event.gave_up:
            self.gave_up.setdefault(user, pairing.number)
        if pairing.number == FINAL:
            self.status = "finished"
        else:
            self.pairings[pairing.number // 2].teams[pairing.number % 2] = event.winner

    @property
    def entrants(self) -> dict[str, TournamentEntry]:
        """Return the entries of the users who have a place or are paying for one."""
        return {entry.user: entry for entry in self.entries.values() if entry.state in ("applied", "paid")}

    @property
    def unpaid(self) -> list[TournamentEntry]:
        applied = [entry for entry in self.entries.values() if entry.state == "applied"]
        return applied if self.status == "open" else []

    @property
    def parties(self) -> dict[str, list[str]]:
        """Return chosen partners, by their invitation."""
        parties: dict[str, list[str]] = {}
        for entry in self.entrants.values():
            if entry.invitation:
                parties.setdefault(entry.invitation, []).append(entry.user)
        return parties

    @property
    def kept_places(self) -> int:
        return sum(self.terms.team_size - len(party) for party in self.parties.values())

    @property
    def free_places(self) -> int:
        return self.terms.places - len(self.entrants) - self.kept_places

    @property
    def pool(self) -> int:
        return self.terms.fee * self.terms.team_size * (len(self.teams) or self.terms.size)

    @property
    def winner(self) -> int | None:
        return self.pairings[FINAL].winner if self.pairings else None

    @property
    def champions(self) -> list[str]:
        winners = [] if self.winner is None else self.active_in(self.winner)
        return [user for user in winners if user in self.played and user not in self.gave_up]

    @property
    def last_rooms(self) -> dict[str, str]:
        """Return the room of each user's latest match."""
        return {
            user: pairing.rooms[-1]
            for pairing in self.pairings.values()
            if pairing.rooms
            for user in self.people_at(pairing)
        }

    @property
    def is_unsettled(self) -> bool:
        return self.status in ("finished", "cancelled") and self.paid is None

    def people_in(self, team: int) -> list[str]:
        return [member.user for member in self.teams[team] if member.user]

    def active_in(self, team: int) -> list[str]:
        return [user for user in self.people_in(team) if user not in self.retired]

    def people_at(self, pairing: Pairing) -> list[str]:
        return [user for team in pairing.known_teams for user in self.people_in(team)]

    def is_still_in(self, team: int) -> bool:
        return self.furthest(team).winner is None

    def team_of(self, user: str) -> int | None:
        return next((team for team in range(len(self.teams)) if user in self.people_in(team)), None)

    def furthest(self, team: int) -> Pairing:
        """Return the pairing that a team is in, went out in, or won the tournament in."""
        return self.pairings[min(number for number, met in self.pairings.items() if team in met.teams)]

    def awaited(self, pairing: Pairing) -> list[str]:
        if self.status != "running" or not pairing.called_until:
            return []
        return [
            user
            for team in pairing.known_teams
            for user in self.active_in(team)
            if user not in pairing.present
        ]
