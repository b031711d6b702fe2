"""The awards, objectives and amounts of experience in goals.toml, and the levels."""

import re
from collections.abc import Iterator
from datetime import date
from math import isqrt
from pathlib import Path
from typing import Annotated, get_args

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt

from hangjack_events.edited_files import FileError, read_toml
from hangjack_events.file_entries import Section, checked, unknown
from hangjack_events.requests.progress import Badge, Level, Metal
from hangjack_games.registry import GAMES
from hangjack_players.progress.facts import award_mistakes, objective_mistakes

BUILT_IN = Path(__file__).with_name("goals.toml")
LEVEL_STEP_XP = 100

GoalId = Annotated[str, Field(pattern=r"^[a-z0-9_]{1,40}$")]


def _words(text: str) -> str:
    if not text.strip():
        raise ValueError("should not be empty")
    return text


def _drawing(text: str) -> str:
    if not re.fullmatch(r"\s*[Mm][MZLHVCSQTAEmzlhvcsqtae0-9.,+\s-]+", text):
        raise ValueError('should be the `d` of an SVG path, such as "M4 4h16v16H4z"')
    return text


class Target(Section):
    title: Annotated[str, AfterValidator(_words)]
    #: A general fact, or `game.counter`.
    fact: str
    need: PositiveInt = 1

    @property
    def game(self) -> str | None:
        return self.fact.rpartition(".")[0] or None


class Award(Target):
    text: Annotated[str, AfterValidator(_words)]
    #: The best single match counts, not the sum of all.
    best: bool = False
    metal: Metal
    emblem: Annotated[str, AfterValidator(_drawing)]

    @property
    def badge(self) -> Badge:
        return Badge(metal=self.metal, emblem=self.emblem)


class Objective(Target):
    id: GoalId


class MatchXp(Section):
    played: NonNegativeInt
    won: NonNegativeInt


class Xp(Section):
    full: MatchXp
    computer: MatchXp
    computer_a_day: NonNegativeInt
    newcomers_a_day: NonNegativeInt
    objective: NonNegativeInt
    award: dict[Metal, NonNegativeInt]
    times: dict[str, PositiveInt]


class Goals(Section):
    xp: Xp
    award: dict[GoalId, Award]
    objectives: dict[GoalId, Annotated[list[Objective], Field(min_length=1)]]

    def objectives_on(self, day: date) -> dict[str, Objective]:
        """By the name of the list that each is from."""
        return {name: turns[day.toordinal() % len(turns)] for name, turns in self.objectives.items()}


def load_goals(path: Path = BUILT_IN) -> Goals:
    goals = checked(Goals, read_toml(path), path)
    if problems := [f"{path}: {place}: {what}" for place, what in _mistakes_in(goals)]:
        raise FileError(problems)
    return goals


def _mistakes_in(goals: Goals) -> Iterator[tuple[str, str]]:
    for metal in get_args(Metal):
        if metal not in goals.xp.award:
            yield f"xp.award.{metal}", "is required"
    for game in goals.xp.times:
        if game not in GAMES:
            yield f"xp.times.{game}", unknown("game", game, GAMES)
    a_day = len(goals.objectives)
    for name, award in goals.award.items():
        for field, what in award_mistakes(award.fact, award.need, best=award.best, objectives_a_day=a_day):
            yield f"award.{name}.{field}", what
    places: dict[str, str] = {}
    for name, turns in goals.objectives.items():
        for number, objective in enumerate(turns, 1):
            place = f"objectives.{name}[{number}]"
            yield from ((f"{place}.{field}", what) for field, what in objective_mistakes(objective.fact))
            # Progress is kept by id. Only one objective of a list is set on any day.
            if (earlier := places.setdefault(objective.id, name)) != name:
                yield f"{place}.id", f"{objective.id!r} is already in objectives.{earlier}"


GOALS = load_goals()


def level_number(xp: int) -> int:
    """Going up from level n takes n steps."""
    return (1 + isqrt(1 + 8 * (xp // LEVEL_STEP_XP))) // 2


def level_at(xp: int) -> Level:
    number = level_number(xp)
    starts_at = LEVEL_STEP_XP * number * (number - 1) // 2
    return Level(number=number, xp=xp, starts_at=starts_at, ends_at=starts_at + LEVEL_STEP_XP * number)
