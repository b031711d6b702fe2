"""The awards, objectives and amounts of experience in goals.toml, and the levels."""

import tomllib
from datetime import date
from importlib.resources import files
from math import isqrt
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from hangjack_events.model import Input
from hangjack_events.requests.progress import Badge, Level, Metal

LEVEL_STEP_XP = 100

GoalId = Annotated[str, Field(pattern=r"^[a-z0-9_]{1,40}$")]


class Target(Input):
    title: str
    #: A general fact, or `game.counter`.
    fact: str
    need: PositiveInt = 1

    @property
    def game(self) -> str | None:
        return self.fact.rpartition(".")[0] or None


class Award(Target):
    text: str
    #: The best single match counts, not the sum of all.
    best: bool = False
    metal: Metal
    emblem: str

    @property
    def badge(self) -> Badge:
        return Badge(metal=self.metal, emblem=self.emblem)


class Objective(Target):
    id: GoalId


class MatchXp(Input):
    played: NonNegativeInt
    won: NonNegativeInt


class Xp(Input):
    full: MatchXp
    computer: MatchXp
    computer_a_day: NonNegativeInt
    newcomers_a_day: NonNegativeInt
    objective: NonNegativeInt
    award: dict[Metal, NonNegativeInt]
    times: dict[str, PositiveInt]


class Goals(Input):
    xp: Xp
    award: dict[GoalId, Award]
    objectives: dict[GoalId, Annotated[list[Objective], Field(min_length=1)]]

    def objectives_on(self, day: date) -> dict[str, Objective]:
        """By the name of the list that each is from."""
        return {name: turns[day.toordinal() % len(turns)] for name, turns in self.objectives.items()}


GOALS = Goals.model_validate(tomllib.loads((files(__package__) / "goals.toml").read_text("utf-8")))


def level_number(xp: int) -> int:
    """Going up from level n takes n steps."""
    return (1 + isqrt(1 + 8 * (xp // LEVEL_STEP_XP))) // 2


def level_at(xp: int) -> Level:
    number = level_number(xp)
    starts_at = LEVEL_STEP_XP * number * (number - 1) // 2
    return Level(number=number, xp=xp, starts_at=starts_at, ends_at=starts_at + LEVEL_STEP_XP * number)
