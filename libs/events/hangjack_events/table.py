"""What is true of a table whichever game is played at it."""

from typing import Literal

from pydantic import Field

from hangjack_events.fields import BotLevel
from hangjack_events.model import Model


class TableOptions(Model):
    """The room options that every game takes. On the wire they share one object with the game's own."""

    pace: Literal["normal", "instant"] = Field(default="normal", description="`instant` drops all pauses.")
    turn_seconds: int = Field(
        default=30, ge=0, le=3600, description="0 for no clock. Each game has its own default."
    )
    spectators: bool = Field(default=True, description="Whether anyone who has the room's id may watch.")
    public_replay: bool = Field(
        default=True, description="False keeps the replay to those who played, as does `spectators: false`."
    )
    same_screen: bool = Field(default=False, description="One user holds every seat, if the game allows.")

    @property
    def replay_is_open(self) -> bool:
        return self.spectators and self.public_replay


class Occupant(Model):
    """Who has a seat: a person or a computer player."""

    user: str | None = None
    bot: BotLevel | None = None


class Result(Model):
    reason: Literal["won", "draw", "lost", "abandoned"]
    winners: tuple[int, ...] = ()
    left: tuple[int, ...] = Field(default=(), description="Seats whose people were gone at the end.")
    resigned: tuple[int, ...] = ()
    counters: tuple[dict[str, int], ...] = Field(default=(), description="The game's named counts, by seat.")
