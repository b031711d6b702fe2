"""The entries of a lobby room's stream."""

from typing import Any, Literal

from hangjack_events.codec import EventCodec
from hangjack_events.fields import RoomKind
from hangjack_events.model import Event
from hangjack_events.table import Occupant, TableOptions


class Created(Event):
    type: Literal["created"] = "created"
    code: str
    game: str
    kind: RoomKind
    commitment: str
    seat_count: int
    table_options: TableOptions
    game_options: dict[str, Any]
    #: Whether it starts by itself once nobody is expected.
    automatic: bool = False
    #: The coins that the wallet holds for each seat.
    stake: int = 0


class Configured(Event):
    type: Literal["configured"] = "configured"
    table_options: TableOptions
    game_options: dict[str, Any]


class SeatReserved(Event):
    type: Literal["seat_reserved"] = "seat_reserved"
    seat: int
    user: str


class SeatFilled(Event):
    type: Literal["seat_filled"] = "seat_filled"
    seat: int
    occupant: Occupant


class SeatCleared(Event):
    type: Literal["seat_cleared"] = "seat_cleared"
    seat: int


class SeatsSwapped(Event):
    type: Literal["seats_swapped"] = "seats_swapped"
    seat: int
    other: int


class HostChanged(Event):
    type: Literal["host_changed"] = "host_changed"
    user: str


class EntropySent(Event):
    type: Literal["entropy_sent"] = "entropy_sent"
    user: str
    entropy: str


class Started(Event):
    """Empty seats are dropped, so those after them move up."""

    type: Literal["started"] = "started"


class Finished(Event):
    type: Literal["finished"] = "finished"


class Closed(Event):
    type: Literal["closed"] = "closed"
    reason: Literal["empty", "expired", "void"]


class RematchOpened(Event):
    type: Literal["rematch_opened"] = "rematch_opened"
    room: str


RoomEvent = (
    Created
    | Configured
    | SeatReserved
    | SeatFilled
    | SeatCleared
    | SeatsSwapped
    | HostChanged
    | EntropySent
    | Started
    | Finished
    | Closed
    | RematchOpened
)
ROOM_EVENTS: EventCodec[RoomEvent] = EventCodec(RoomEvent.__args__)
