"""A tournament's terms are fixed when it is announced."""

from typing import Any, Literal, Self

from pydantic import AwareDatetime, Field, NonNegativeInt, model_validator

from hangjack_events.fields import DisplayName
from hangjack_events.model import Model
from hangjack_events.prize_shares import check_prize_shares
from hangjack_games.game import AnyGame
from hangjack_games.registry import GAMES

# A full pool then stays far inside what the wallet takes.
MAX_FEE = 1_000_000


def sides_of(game: AnyGame) -> tuple[int, ...] | None:
    """Return the side of each seat, at the game's smallest table with two equal sides."""
    for count in sorted(game.seat_counts):
        sides = game.sides(count)
        if sides.count(0) == sides.count(1) == count / 2:
            return sides
    return None


class Terms(Model):
    name: str
    game: str
    size: Literal[2, 4, 8, 16, 32, 64]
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

    @property
    def sides(self) -> tuple[int, ...]:
        return sides_of(GAMES[self.game]) or ()

    @property
    def team_size(self) -> int:
        return len(self.sides) // 2

    @property
    def places(self) -> int:
        return self.size * self.team_size


class OperatorTerms(Terms):
    """An operator's tournament must pass the same checks as one in the economy file."""

    name: DisplayName
    fee: int = Field(ge=0, le=MAX_FEE)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        suitable = [game.id for game in GAMES.values() if sides_of(game)]
        if self.game not in suitable:
            raise ValueError(f"the game must have two sides: {', '.join(suitable)}")
        check_prize_shares(self.prizes, self.size, self.fee)
        return self
