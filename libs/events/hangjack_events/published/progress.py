"""The players service publishes each of these once for each thing earned, even if progress is rebuilt."""

from typing import Annotated, Literal

from pydantic import Field

from hangjack_events.model import Event

EarnedIn = Annotated[str | None, Field(description="The match that earned it. Null if a rebuild found it.")]


class AwardEarned(Event):
    """A player earned an award."""

    type: Literal["players.award_earned"] = "players.award_earned"
    user: str
    room: EarnedIn = None
    award: str
    title: str


class LevelReached(Event):
    """A player reached a new level."""

    type: Literal["players.level_reached"] = "players.level_reached"
    user: str
    room: EarnedIn = None
    level: int


class ObjectiveCompleted(Event):
    """A player completed one of a day's objectives."""

    type: Literal["players.objective_completed"] = "players.objective_completed"
    user: str
    room: EarnedIn = None
    objective: str
    title: str
    day: str = Field(description="The UTC date, as YYYY-MM-DD.")
