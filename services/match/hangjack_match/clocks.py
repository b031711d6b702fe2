"""A room's time: turn clocks and presence leases. None of it is logged, so an outage simply restarts it.

A clock runs only while a connected person is kept waiting.
"""

from math import inf

from hangjack_engine.record import Record
from hangjack_engine.ruling import has_given_up
from hangjack_match.settings import MatchSettings

# Gateways renew every two seconds, so one renewal may be lost and a page may reload unnoticed.
PRESENCE_LEASE_S = 5.5
#: How long a side that has given up a public match has to take it back.
GIVEN_UP_GRACE_S = 10.0
# What a held seat's clock is for, in place of the step that a turn's is for.
ABSENT, GIVEN_UP = -1, -2


class Clocks:
    def __init__(self, record: Record, settings: MatchSettings, now: float) -> None:
        self._record = record
        self._settings = settings
        #: By seat, what its clock is running for and when it began.
        self._running: dict[int, tuple[int, float]] = {}
        self._last_seen: dict[str, float] = {}
        self._restarted_at = self._last_move_at = now
        self._outage_ended_at = self._watched_at = -inf
        self.calm_until = now

    def start(self, now: float) -> None:
        self._running.clear()
        self._restarted_at = self._last_move_at = now
        self._follow(now)

    def restart_after_outage(self, now: float) -> None:
        self._outage_ended_at = now
        self.start(now)

    def note_move(self, now: float) -> None:
        self._last_move_at = now

    def note_seen(self, user: str, now: float) -> None:
        self._last_seen[user] = now

    def note_watched(self, now: float) -> None:
        self._watched_at = now

    def is_watched(self, now: float) -> bool:
        return now - self._watched_at < PRESENCE_LEASE_S

    def has_gone_quiet(self, seat: int, now: float) -> bool:
        return now - self._seen_at(seat) > PRESENCE_LEASE_S

    def is_unseen_since_an_outage(self, seat: int) -> bool:
        return self._last_seen.get(self._record.seats[seat].user or "", -inf) < self._outage_ended_at

    def is_idle(self, now: float) -> bool:
        return now - self._last_move_at > self._idle_limit_s()

    def wait_limit_s(self) -> float | None:
        """How long the match waits with nobody at the table. None if it is not waiting."""
        record, settings = self._record, self._settings
        if record.stage == "damaged":
            return settings.deserted_seconds
        if record.is_attended or record.stage != "live":
            return None
        is_one_side_gone = any(has_given_up(record, team) for team in record.teams)
        if is_one_side_gone or (record.started.others_wait and record.anyone_held and record.is_lone):
            return min(settings.forfeit_seconds, settings.deserted_seconds)
        return settings.lone_wait_seconds if self._delays_nobody() else settings.deserted_seconds

    def deadlines(self, now: float) -> dict[int, float]:
        self._follow(now)
        record, settings = self._record, self._settings
        turn_s = record.started.table_options.turn_seconds or inf
        deadlines = {}
        for seat, (step, began) in self._running.items():
            deadline = began + turn_s
            if step < 0:
                deadline = began + (settings.forfeit_seconds if step == ABSENT else GIVEN_UP_GRACE_S)
            elif record.seats[seat].away:
                away_s = record.game.away_seconds or settings.away_seconds
                deadline = min(deadline, max(began, self._seen_at(seat)) + away_s)
            if deadline < inf:
                deadlines[seat] = deadline
        return deadlines

    def late_seat(self, now: float) -> int | None:
        late = next((seat for seat, deadline in self.deadlines(now).items() if deadline <= now), None)
        if late is None:
            return None
        # Just after an outage everyone still counts as present, though nobody may be.
        return None if all(map(self.is_unseen_since_an_outage, self._waiting_for(late))) else late

    def reckon_calm(self, now: float) -> None:
        """While everyone is here, nothing can fall due before `calm_until`, whatever they do meanwhile."""
        record = self._record
        if not all(map(record.is_present, record.people)):
            self.calm_until = now
            return
        seen_at = min(map(self._seen_at, record.people), default=now)
        began = min((began for _, began in self._running.values()), default=now)
        self.calm_until = min(
            seen_at + PRESENCE_LEASE_S,
            began + (record.started.table_options.turn_seconds or inf),
            self._last_move_at + self._idle_limit_s(),
        )

    def left_ms(self, now: float) -> list[int | None]:
        left: list[int | None] = [None] * len(self._record.seats)
        for seat, deadline in self.deadlines(now).items():
            left[seat] = max(0, round((deadline - now) * 1000))
        return left

    def _follow(self, now: float) -> None:
        """Start a clock for each seat that has a new step to take. Every update reads the clocks first."""
        record = self._record
        # With nobody there, `wait_limit_s` is the only limit.
        self._last_move_at = min(self._last_move_at, now) if record.is_attended else inf
        steps = self._sides_gone() if record.anyone_held else {}
        for seat in record.due:
            if record.seats[seat].user and not record.seats[seat].held and self._waiting_for(seat):
                steps[seat] = record.step(seat)
        before, self._running = self._running, {}
        for seat, step in steps.items():
            running = before.get(seat)
            self._running[seat] = running if running and running[0] == step else (step, now)

    def _waiting_for(self, seat: int) -> list[int]:
        """The people whose presence runs this seat's clock. Spectators do not, or a stranger could."""
        record = self._record
        if seat in record.present:
            if record.anyone_held and self._held_teams():
                return []  # Nobody has to play on against the computer that took over.
            if record.started.others_wait:
                return [seat]  # They stand for the rest of the tournament.
        return [other for other in record.present if other != seat]

    def _sides_gone(self) -> dict[int, int]:
        """The clocks of sides that the computer plays for, while an opponent who keeps up is there."""
        record = self._record
        steps: dict[int, int] = {}
        for team in self._held_teams() if record.stage == "live" and record.present else ():
            if has_given_up(record, team):
                if record.started.kind != "private":
                    steps |= dict.fromkeys(team, GIVEN_UP)
            elif not all(record.timeouts_in_a_row[seat] for seat in record.present):
                steps |= {seat: ABSENT for seat in team if not record.seats[seat].gave_up}
        return steps

    def _held_teams(self) -> list[list[int]]:
        return [team for team in self._record.teams if all(self._record.seats[seat].held for seat in team)]

    def _delays_nobody(self) -> bool:
        return self._record.is_lone and not self._record.started.others_wait

    def _idle_limit_s(self) -> float:
        return self._settings.lone_wait_seconds if self._delays_nobody() else self._settings.idle_seconds

    def _seen_at(self, seat: int) -> float:
        return max(self._last_seen.get(self._record.seats[seat].user or "", -inf), self._restarted_at)
