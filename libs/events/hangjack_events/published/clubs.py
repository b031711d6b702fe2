from datetime import datetime
from typing import Literal

from hangjack_events.model import Event


class PlayersCalled(Event):
    """These users have a match waiting in a cup or a club's event, and forfeit it unless they come."""

    type: Literal["clubs.players_called"] = "clubs.players_called"
    tournament: str
    name: str
    users: tuple[str, ...]
    until: datetime


class EventStartsSoon(Event):
    """A club's event that these users have entered starts soon, or its check-in has opened."""

    type: Literal["clubs.event_starts_soon"] = "clubs.event_starts_soon"
    tournament: str
    name: str
    users: tuple[str, ...]
    starts_at: datetime
    needs_check_in: bool
