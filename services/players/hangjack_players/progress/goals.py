"""The awards, objectives and amounts of experience in goals.toml, and the levels."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import zip_longest
from math import isqrt
from pathlib import Path
from typing import Annotated, get_args

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt

from hangjack_events.edited_files.entries import Section, checked, unknown
from hangjack_events.edited_files.text import FileError, read_toml
from hangjack_events.requests.progress import Badge, Level, Metal
from hangjack_games.registry import GAMES, files_named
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


class GoalEntry(Section):
    title: Annotated[str, AfterValidator(_words)]
    #: A fact is a general one, or `game.counter`.
    fact: str
    need: PositiveInt = 1

    @property
    def game(self) -> str | None:
        return self.fact.rpartition(".")[0] or None


class Award(GoalEntry):
    text: Annotated[str, AfterValidator(_words)]
    #: The best single match counts, not the sum of all.
    best: bool = False
    metal: Metal
    emblem: Annotated[str, AfterValidator(_drawing)]

    @property
    def badge(self) -> Badge:
        return Badge(metal=self.metal, emblem=self.emblem)


class Objective(GoalEntry):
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
    times: dict[str, PositiveInt] = Field(default_factory=dict)


ObjectiveLists = dict[GoalId, Annotated[list[Objective], Field(min_length=1)]]


class GameGoals(Section):
    """Each game may have a goals.toml of this shape in its folder."""

    xp_times: PositiveInt | None = None
    award: dict[GoalId, Award] = Field(default_factory=dict)
    objectives: ObjectiveLists = Field(default_factory=dict)


class Goals(Section):
    #: A file that does not ask for the games' goals is whole, so an award that was taken out stays out.
    include_games: bool = False
    xp: Xp
    award: dict[GoalId, Award]
    objectives: ObjectiveLists

    def objectives_on(self, day: date) -> dict[str, Objective]:
        """Return the day's objective from each list, by the list's name."""
        return {name: turns[day.toordinal() % len(turns)] for name, turns in self.objectives.items()}


def load_goals(path: Path = BUILT_IN) -> Goals:
    own = checked(Goals, read_toml(path), path)
    paths = files_named("goals.toml") if own.include_games else []
    of_games = {file: checked(GameGoals, read_toml(file), file) for file in paths}
    goals = _joined(own, of_games)
    problems = [f"{path}: {place}: {what}" for place, what in _xp_mistakes(own.xp)]
    files: dict[Path, Goals | GameGoals] = {path: own, **of_games}
    problems += _award_mistakes(files, objectives_a_day=len(goals.objectives))
    problems += _objective_mistakes(files)
    if problems:
        raise FileError(problems)
    return goals


def _joined(own: Goals, of_games: dict[Path, GameGoals]) -> Goals:
    times = {file.parent.name: game.xp_times for file, game in of_games.items() if game.xp_times}
    awards, objectives = dict(own.award), dict(own.objectives)
    for game in of_games.values():
        awards |= {name: award for name, award in game.award.items() if name not in own.award}
        for name in game.objectives:
            # Games that share a list take turns in it, so that no game fills a run of days.
            turns = zip_longest(*(other.objectives.get(name, ()) for other in of_games.values()))
            objectives.setdefault(name, [objective for turn in turns for objective in turn if objective])
    xp = own.xp.model_copy(update={"times": times | own.xp.times})
    return own.model_copy(update={"xp": xp, "award": awards, "objectives": objectives})


def _xp_mistakes(xp: Xp) -> Iterator[tuple[str, str]]:
    for metal in get_args(Metal):
        if metal not in xp.award:
            yield f"xp.award.{metal}", "is required"
    for game in xp.times:
        if game not in GAMES:
            yield f"xp.times.{game}", unknown("game", game, GAMES)


def _award_mistakes(files: dict[Path, Goals | GameGoals], objectives_a_day: int) -> Iterator[str]:
    origins: dict[str, Path] = {}
    for file, goals in files.items():
        for name, award in goals.award.items():
            found = award_mistakes(award.fact, award.need, best=award.best, objectives_a_day=objectives_a_day)
            yield from (f"{file}: award.{name}.{field}: {what}" for field, what in found)
            if isinstance(goals, GameGoals) and (earlier := origins.setdefault(name, file)) != file:
                yield f"{file}: award.{name}: is already in {earlier}"


def _objective_mistakes(files: dict[Path, Goals | GameGoals]) -> Iterator[str]:
    replaced = {name for goals in files.values() if isinstance(goals, Goals) for name in goals.objectives}
    lists: dict[str, str] = {}
    for file, goals in files.items():
        for name, turns in goals.objectives.items():
            if isinstance(goals, GameGoals) and name in replaced:
                continue
            for number, objective in enumerate(turns, 1):
                place = f"{file}: objectives.{name}[{number}]"
                yield from (f"{place}.{field}: {what}" for field, what in objective_mistakes(objective.fact))
                # Progress is kept by id. Only one objective of a list is set on any day.
                if (earlier := lists.setdefault(objective.id, name)) != name:
                    yield f"{place}.id: {objective.id!r} is already in objectives.{earlier}"


GOALS = load_goals()


def level_number(xp: int) -> int:
    """Going up from level n takes n steps."""
    return (1 + isqrt(1 + 8 * (xp // LEVEL_STEP_XP))) // 2


def level_at(xp: int) -> Level:
    number = level_number(xp)
    starts_at = LEVEL_STEP_XP * number * (number - 1) // 2
    return Level(number=number, xp=xp, starts_at=starts_at, ends_at=starts_at + LEVEL_STEP_XP * number)
