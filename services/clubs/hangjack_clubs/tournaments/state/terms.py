"""A tournament's terms are fixed when it is announced."""

from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import AwareDatetime, Field, NonNegativeInt, model_validator

from hangjack_events.errors import Refusal
from hangjack_events.fields import DisplayName
from hangjack_events.model import Model
from hangjack_events.prize_shares import check_prize_shares
from hangjack_events.requests.tournaments import EventRules, TournamentFormat
from hangjack_games.game import AnyGame
from hangjack_games.registry import GAMES

# A full pool then stays far inside what the wallet takes.
MAX_FEE = 1_000_000
MAX_NOTICE = timedelta(days=366)


def require_future(starts_at: datetime, now: datetime) -> None:
    if not now < starts_at <= now + MAX_NOTICE:
        raise Refusal("bad_request", "The start should be in the future, and at most a year away.")


def sides_of(game: AnyGame, options: dict[str, Any]) -> tuple[int, ...] | None:
    """Return the side of each seat, at the smallest table of two equal sides that the options allow."""
    for count in sorted(game.seat_counts_for(options)):
        sides = game.sides(count)
        if sides.count(0) == sides.count(1) == count / 2:
            return sides
    return None


class EventTerms(Model):
    """A club's event has these besides a cup's terms."""

    club: str
    rules: EventRules
    #: This opens the board to a screen that is no member.
    board_key: str
    #: Another club accepts a club match with this.
    challenge: str | None = None
    #: This many weeks of a weekly event were not played, just before this one.
    unplayed_weeks: int = 0


class Terms(Model):
    name: str
    game: str
    size: int
    fee: int = Field(ge=0)
    #: These percentages of the pool go to the champion, the runner-up, the losing semi-finalists together...
    prizes: tuple[NonNegativeInt, ...] = Field(min_length=1)
    #: A tournament that is always open names its entry in the economy file.
    kind: str | None = None
    #: Without a set time, the tournament starts this long after the first entry.
    wait_seconds: int = 60
    starts_at: AwareDatetime | None = None
    computers: bool = True
    call_seconds: float = Field(default=60, gt=0, le=3600)
    #: Each of its rooms gets these options.
    options: dict[str, Any] = Field(default_factory=dict)
    format: TournamentFormat = "knockout"
    #: This is None for a cup.
    event: EventTerms | None = None

    @cached_property
    def sides(self) -> tuple[int, ...]:
        return sides_of(GAMES[self.game], self.options) or ()

    @property
    def team_size(self) -> int:
        return len(self.sides) // 2

    @property
    def places(self) -> int:
        return self.size * self.team_size

    @property
    def is_members_only(self) -> bool:
        return self.event is not None and self.event.rules.members_only

    @property
    def most_games(self) -> int:
        """Return the most games in one pairing. Only draws can take a race between clubs so far."""
        if not self.event:
            return 1
        rules = self.event.rules
        return 2 * rules.first_to if rules.first_to else rules.games or rules.best_of


class OperatorTerms(Terms):
    """An operator's tournament must pass the same checks as one in the economy file."""

    name: DisplayName
    size: Literal[2, 4, 8, 16, 32, 64]
    starts_at: AwareDatetime
    fee: int = Field(ge=0, le=MAX_FEE)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        suitable = [game.id for game in GAMES.values() if sides_of(game, {})]
        if self.game not in suitable:
            raise ValueError(f"the game must have two sides: {', '.join(suitable)}")
        check_prize_shares(self.prizes, self.size, self.fee)
        return self
