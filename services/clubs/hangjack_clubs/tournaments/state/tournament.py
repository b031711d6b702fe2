"""A tournament's state is folded from its stream of events."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from hangjack_clubs.tournaments.state import events
from hangjack_clubs.tournaments.state.bracket import FINAL, Pairing, new_bracket
from hangjack_clubs.tournaments.state.terms import Terms
from hangjack_events.requests.club_events import OrganiserAction
from hangjack_events.requests.tournaments import TeamStanding, TournamentStatus
from hangjack_events.table import Occupant


@dataclass
class TournamentEntry:
    key: str
    user: str
    invitation: str | None
    state: Literal["applied", "paid", "unpaid", "withdrew", "left_out", "replaced"]
    #: A substitute has no time of entry.
    at: datetime | None = None
    #: In a club match, this is the club that they play for.
    club: str | None = None
    keen: bool = False
    is_waiting: bool = False
    is_checked_in: bool = False


class Tournament:
    def __init__(self, tournament_id: str, terms: Terms) -> None:
        self.id = tournament_id
        self.terms = terms
        self.version = 1
        self.status: TournamentStatus = "open"
        self.starts_at = terms.starts_at
        self.entries: dict[str, TournamentEntry] = {}
        #: These users have a place, are paying for one, or are on the waiting list.
        self.applicants: dict[str, TournamentEntry] = {}
        self.applications = 0
        self.applications_by: Counter[str] = Counter()
        self.refunds_owed: set[str] = set()
        self.teams: tuple[tuple[Occupant, ...], ...] = ()
        self.pairings: dict[int, Pairing] = {}
        self.undecided: dict[int, Pairing] = {}
        self.rounds_paired = 0
        self.retired: set[str] = set()
        #: These users have answered a call, or an organiser has given the result of one that they missed.
        self.came: set[str] = set()
        #: These users have finished a real match.
        self.played: set[str] = set()
        #: Each of these users gave up this pairing, and so lost it. Coming back for a later one removes them.
        self.gave_up: dict[str, int] = {}
        self.cancelled_because: str | None = None
        #: This is None until the wallet has closed the pool.
        self.paid: dict[str, int] | None = None
        self.refunded: tuple[str, ...] = ()

        #: A club's event has its host and then any opponent, each with the season that it counts in.
        self.seasons = {terms.event.club: terms.event.rules.season} if terms.event else {}
        self.paused_at: datetime | None = None
        self.was_reminded = False
        self.next: str | None = None
        self.actions: list[OrganiserAction] = []
        #: Each user's counts for the side prizes are under the game's names for them.
        self.counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.games_in_a_row: Counter[str] = Counter()
        self.most_games_in_a_row: Counter[str] = Counter()
        self.sealed_rounds: set[int] = set()
        #: `formats.standings` keeps its answer here until a result or a team changes.
        self.standings: list[TeamStanding] | None = None

        self.unsaved: list[events.TournamentEvent] = []
        self._team_by_user: dict[str, int] = {}
        self._latest_by_team: dict[int, Pairing] = {}
        #: A guest's last result can arrive after they have logged in.
        self._account_of: dict[str, str] = {}

    def record(self, event: events.TournamentEvent) -> None:
        self.apply(event)
        self.unsaved.append(event)

    def apply(self, event: events.TournamentEvent) -> None:
        self.version += 1
        if isinstance(event, events.PairingEvent):
            self._apply_to_pairing(self.pairings[event.pairing], event)
        elif isinstance(event, events.EntryEvent):
            self._apply_to_entry(event)
        else:
            self._apply_to_whole(event)

    def _apply_to_entry(self, event: events.EntryEvent) -> None:
        if isinstance(event, events.Applied):
            state: Literal["applied", "paid"] = "paid" if self.terms.event else "applied"
            new = TournamentEntry(event.entry, event.user, event.invitation, state, event.at, event.club)
            entry = self.applicants[event.user] = self.entries.setdefault(event.entry, new)
            entry.invitation, entry.is_waiting = event.invitation, event.waiting
            self.applications += 1
            self.applications_by[event.user] += 1
        entry = self.entries[event.entry]
        match event:
            case events.FeeReserved():
                entry.state = "paid"
            case events.Dropped():
                entry.state = event.reason
                del self.applicants[entry.user]
                if not self.terms.event:
                    self.refunds_owed.add(event.entry)
            case events.FeeRefunded():
                self.refunds_owed.remove(event.entry)
            case events.StartAsked():
                entry.keen = True
            case events.Admitted():
                entry.is_waiting = False
            case events.PlaceConfirmed():
                entry.is_checked_in = True
            case events.PartnerSet():
                entry.invitation = event.invitation

    def _apply_to_pairing(self, pairing: Pairing, event: events.PairingEvent) -> None:
        match event:
            case events.Called():
                pairing.called_until, pairing.present = event.until, set()
            case events.CallExtended():
                pairing.called_until = event.until
            case events.CheckedIn():
                pairing.present.add(event.user)
                pairing.attended[event.user] = self._team_by_user[event.user]
                self.came.add(event.user)
            case events.TableReserved():
                pairing.called_until, pairing.reserved, pairing.last_reserved = None, event, event.room
                pairing.lineups = self.lineups_of(pairing)
                if self.terms.format == "duplicate":
                    self.sealed_rounds.add(pairing.round)
            case events.TableOpened():
                pairing.clear_table()
                pairing.live, pairing.commitment = True, event.commitment
                pairing.rooms.append(event.room)
            case events.Undecided():
                pairing.clear_table()
                pairing.replays += 1
                self.played.update(event.played_by)
            case events.GameEnded():
                self._count_game(pairing, event)
            case events.Decided():
                self._decide(pairing, event)
            case events.Corrected():
                self._correct(pairing, event)

    def _apply_to_whole(self, event: events.TournamentEvent) -> None:
        self.standings = None
        match event:
            case events.TournamentStarted():
                self.status = "running"
                self._set_teams(event.teams)
                if self.terms.format == "knockout":
                    self._add_pairings(new_bracket(len(event.teams)))
            case events.Paired():
                self.rounds_paired += 1
                self._add_pairings(
                    {
                        number: Pairing(number, list(teams), self.rounds_paired, is_bye=None in teams)
                        for number, teams in enumerate(event.pairs, len(self.pairings) + 1)
                    }
                )
            case events.TournamentFinished():
                self.status, self.paused_at = "finished", None
            case events.Retired():
                self.retired.add(event.user)
            case events.Substituted():
                self._substitute(event)
            case events.Cancelled():
                self.status, self.cancelled_because, self.paused_at = "cancelled", event.reason, None
            case events.Settled():
                self.paid, self.refunded = event.paid, event.refunded
            case events.ChallengeAccepted():
                self.seasons[event.club] = event.season
            case events.Postponed():
                self.starts_at, self.was_reminded = event.starts_at, False
                for entry in self.applicants.values():
                    entry.is_checked_in = False
            case events.Reminded():
                self.was_reminded = True
            case events.PauseSet():
                self.paused_at = event.since
            case events.Repeated():
                self.next = event.tournament
            case events.DealsUnsealed():
                self.sealed_rounds.discard(event.round)
            case events.OrganiserActed():
                self.actions.append(event.action)

    def _set_teams(self, teams: tuple[tuple[Occupant, ...], ...]) -> None:
        self.teams = teams
        self._team_by_user = {one.user: at for at, team in enumerate(teams) for one in team if one.user}

    def _add_pairings(self, pairings: dict[int, Pairing]) -> None:
        self.pairings |= pairings
        self.undecided |= pairings
        self._latest_by_team |= {team: met for met in pairings.values() for team in met.known_teams}

    def _count_game(self, pairing: Pairing, event: events.GameEnded) -> None:
        pairing.clear_table()
        pairing.games, pairing.replays = pairing.games + 1, 0
        pairing.walkover_for = event.winner if event.by_forfeit else None
        pairing.points = [before + now for before, now in zip(pairing.points, event.points, strict=True)]
        if event.winner is not None:
            pairing.wins[pairing.teams.index(event.winner)] += 1
        for seated in event.played_by:
            user = self._account_of.get(seated, seated)
            self.played.add(user)
            self.counts[user].update(event.counts.get(seated, {}))
            has_won = event.winner is not None and pairing.attended.get(user) == event.winner
            self.games_in_a_row[user] = self.games_in_a_row[user] + 1 if has_won else 0
            self.most_games_in_a_row[user] = max(self.most_games_in_a_row[user], self.games_in_a_row[user])
        self._end_runs_of_wins(pairing, event.winner)
        self.standings = None

    def _end_runs_of_wins(self, pairing: Pairing, winner: int | None) -> None:
        """Leaving a lost game, or not coming to it, must not keep a run going."""
        for team in set(pairing.known_teams) - {winner}:
            for user in self.people_in(team):
                self.games_in_a_row[user] = 0

    def _decide(self, pairing: Pairing, event: events.Decided) -> None:
        pairing.clear_table()
        pairing.winner, pairing.outcome = event.winner, event.outcome
        pairing.wins = list(event.wins or pairing.wins)
        pairing.lineups = pairing.lineups or self.lineups_of(pairing)
        del self.undecided[pairing.number]
        self.played.update(self.people_at(pairing) if event.played_by is None else event.played_by)
        for user in pairing.present.difference(event.gave_up):
            self.gave_up.pop(user, None)
        for user in event.gave_up:
            self.gave_up.setdefault(user, pairing.number)
        if event.winner is not None and not pairing.rooms:  # They won without having to sit down.
            waited = set(self.active_in(event.winner)).difference(event.gave_up)
            pairing.attended |= dict.fromkeys(waited, event.winner)
        if event.outcome == "forfeit":
            self._end_runs_of_wins(pairing, event.winner)
        self._after_result(pairing)

    def _correct(self, pairing: Pairing, event: events.Corrected) -> None:
        """The organiser's result replaces a forfeit, and so what that cost its people."""
        for team, lineup in zip(pairing.known_teams, pairing.lineups or (), strict=True):
            users = [user for user, own in pairing.attended.items() if own == team]
            if not users:
                users = [self._account_of.get(one.user, one.user) for one in lineup if one.user]
                pairing.attended |= dict.fromkeys(users, team)
                self.came.update(users)
            for user in users:
                if team == event.winner != pairing.winner and self.gave_up.get(user) == pairing.number:
                    del self.gave_up[user]
        pairing.winner, pairing.outcome = event.winner, "corrected"
        pairing.wins, pairing.points = list(event.wins), list(event.points)
        self._after_result(pairing)

    def _after_result(self, pairing: Pairing) -> None:
        self.standings = None
        if self.terms.format != "knockout" or pairing.winner is None:
            return
        if pairing.number == FINAL:
            self.status, self.paused_at = "finished", None
            return
        following = self.pairings[pairing.number // 2]
        if following.teams[pairing.number % 2] != pairing.winner:
            following.teams[pairing.number % 2] = pairing.winner
            following.clear_table()
            following.attended = {}
            self._latest_by_team |= dict.fromkeys(pairing.known_teams, pairing) | {pairing.winner: following}

    def _substitute(self, event: events.Substituted) -> None:
        old = self.applicants.pop(event.leaving or "", None)
        if event.team is None:  # Before the start the entry passes on whole, with its partner and its turn.
            assert old
            old.user, self.applicants[event.joining] = event.joining, old
            return
        if old:
            old.state = "replaced"
        key = f"substitute-{self.version}"
        self.entries[key] = self.applicants[event.joining] = TournamentEntry(
            key, event.joining, None, "paid", club=self.club_of_team(event.team)
        )
        self.retired.discard(event.joining)
        team = list(self.teams[event.team])
        team[[one.user for one in team].index(event.leaving)] = Occupant(user=event.joining)
        self._set_teams((*self.teams[: event.team], tuple(team), *self.teams[event.team + 1 :]))
        if event.is_login and event.leaving:
            self._carry_over(event.leaving, event.joining, self.furthest(event.team))

    def _carry_over(self, guest: str, account: str, latest: Pairing) -> None:
        self._account_of[guest] = account
        tallies: list[dict[str, Any]] = [
            self.gave_up,
            self.counts,
            self.games_in_a_row,
            self.most_games_in_a_row,
        ]
        for by_user in tallies + [pairing.attended for pairing in self.pairings.values()]:
            if guest in by_user:
                by_user[account] = by_user.pop(guest)
        # A seat in a game under way stays the guest's.
        for users in (self.came, self.played, set() if latest.has_table else latest.present):
            if guest in users:
                users.add(account)

    @property
    def clubs(self) -> list[str]:
        return list(self.seasons)

    @property
    def entrants(self) -> dict[str, TournamentEntry]:
        """Return the entries of the users who have a place or are paying for one."""
        return {user: entry for user, entry in self.applicants.items() if not entry.is_waiting}

    @property
    def waiting_list(self) -> list[TournamentEntry]:
        return [entry for entry in self.entries.values() if entry.is_waiting and entry.state == "paid"]

    @property
    def left_out(self) -> list[str]:
        dropped = dict.fromkeys(entry.user for entry in self.entries.values() if entry.state == "left_out")
        return [user for user in dropped if user not in self.applicants]

    @property
    def unpaid(self) -> list[TournamentEntry]:
        if self.status != "open":
            return []
        return [entry for entry in self.applicants.values() if entry.state == "applied"]

    @property
    def parties(self) -> dict[str, list[str]]:
        """Return chosen partners, by their invitation."""
        parties: dict[str, list[str]] = {}
        for entry in self.applicants.values():
            if entry.invitation:
                parties.setdefault(entry.invitation, []).append(entry.user)
        return parties

    def kept_places(self, club: str | None = None) -> int:
        """Return the places that wait for invited partners, on one club's side or in all."""
        firsts = [(self.applicants[party[0]], len(party)) for party in self.parties.values()]
        team_size = self.terms.team_size
        return sum(
            team_size - size for one, size in firsts if not one.is_waiting and club in (None, one.club)
        )

    def free_places(self, club: str | None = None) -> int:
        taken = sum(club in (None, entry.club) for entry in self.entrants.values())
        return self.terms.places // (2 if club else 1) - taken - self.kept_places(club)

    @property
    def pool(self) -> int:
        return self.terms.fee * self.terms.team_size * (len(self.teams) or self.terms.size)

    @property
    def winner(self) -> int | None:
        """Return the team that won a knockout."""
        return self.pairings[FINAL].winner if self.pairings and self.terms.format == "knockout" else None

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
        return self.status in ("finished", "cancelled") and self.paid is None and not self.terms.event

    @property
    def is_playing(self) -> bool:
        return self.status == "running" and not self.paused_at

    def people_in(self, team: int) -> list[str]:
        return [member.user for member in self.teams[team] if member.user]

    def active_in(self, team: int) -> list[str]:
        return [user for user in self.people_in(team) if user not in self.retired]

    def people_at(self, pairing: Pairing) -> list[str]:
        return [user for team in pairing.known_teams for user in self.people_in(team)]

    def lineups_of(self, pairing: Pairing) -> list[tuple[Occupant, ...]]:
        return [self.teams[team] for team in pairing.known_teams]

    def club_of_team(self, team: int) -> str | None:
        """In a club match the host has the first half of the teams."""
        return self.clubs[2 * team >= len(self.teams)] if self.terms.format == "club_match" else None

    def is_still_in(self, team: int) -> bool:
        if self.terms.format == "knockout":
            return self.furthest(team).outcome is None
        return self.status == "running"

    def team_of(self, user: str) -> int | None:
        return self._team_by_user.get(user)

    def furthest(self, team: int) -> Pairing:
        """Return the latest pairing that a team has had."""
        return self._latest_by_team[team]

    def pairing_of(self, user: str) -> Pairing | None:
        return self._latest_by_team.get(self._team_by_user.get(user, -1))

    def awaited(self, pairing: Pairing) -> list[str]:
        if self.status != "running" or not pairing.called_until:
            return []
        return [
            user
            for team in pairing.known_teams
            for user in self.active_in(team)
            if user not in pairing.present
        ]
