"""The host's own entries in a room's log. The game's events stand between them, under undotted names."""

from operator import not_
from typing import Any, Literal

from pydantic import Field

from hangjack_events.codec import EventCodec
from hangjack_events.fields import RoomKind
from hangjack_events.model import Event, Model
from hangjack_events.table import ClubEventTag, Occupant, Origin, Result, TableOptions

HoldReason = Literal["left", "timeouts", "absent"]
Mover = Literal["person", "bot", "clock", "run_out"]


class Cause(Model):
    """The first of a run of the game's events stores the move or tick that caused them."""

    kind: Literal["move", "tick"]
    seat: int | None = None
    move: Any = None
    by: Mover | None = None


class Receipt(Model):
    """A receipt names the request that a run of entries answered, so any worker can answer its repeat the
    same."""

    user: str
    id: str
    step: int | None
    seq: int
    #: This is a checksum of the request. Release 0.1.0 kept none, and SQL's views leave out most moves'.
    crc: int | None = None


class Opened(Event):
    """Every log begins with this entry. `commitment` is the SHA-256 of the room's secret seed."""

    type: Literal["room.opened"] = "room.opened"
    commitment: str
    shared_deals: bool = Field(
        default=False,
        description="Other rooms have this seed. Neither the room's id nor entropy is drawn on.",
    )


class Voided(Event):
    """The room closed with no match, or with a damaged log, so analysts never see this entry."""

    type: Literal["room.voided"] = "room.voided"


class EarlierEvent(Model):
    """One of the game's events in the match that a `practice` match follows."""

    type: str
    version: int
    data: dict[str, Any]


class StartingPosition(Model):
    rules: Any
    events: tuple[EarlierEvent, ...] = ()


class Started(Event):
    """This entry fixes all that the match depends on, so later edits to rules or content leave it alone."""

    type: Literal["match.started"] = "match.started"
    game: str
    kind: RoomKind
    table_options: TableOptions
    rules_version: int
    rules: Any
    seats: tuple[Occupant, ...]
    sides: tuple[int, ...]
    host_seat: int
    entropies: tuple[str | None, ...]
    #: Release 0.1.0 did not say, and a tournament that an upgrade finds must not wait a week for one table.
    others_wait: bool = Field(default_factory=lambda fields: fields["kind"] == "tournament")
    club_event: ClubEventTag | None = None
    origin: Origin | None = Field(default=None, exclude_if=not_, description="Only in a `practice` match.")
    simulated: bool = Field(
        default=False, exclude_if=not_, description="No server hosted it, and the seed alone fixed its deals."
    )
    earlier_events: tuple[EarlierEvent, ...] = Field(
        default=(),
        exclude_if=not_,
        fail_fast=True,
        description="They lead to the position at which it begins.",
    )


class PresenceChanged(Event):
    """A person lost their connection, or came back."""

    type: Literal["seat.presence_changed"] = "seat.presence_changed"
    seat: int
    away: bool
    outage: bool = Field(default=False, description="The server went down, and they did not come back.")


class SeatHeld(Event):
    """A bot plays for a person. After `timeouts`, `absent` says that they have stayed away too long."""

    type: Literal["seat.held"] = "seat.held"
    seat: int
    reason: HoldReason


class SeatReturned(Event):
    """A person took their seat back from the bot."""

    type: Literal["seat.returned"] = "seat.returned"
    seat: int


class BotWeakened(Event):
    """The server was too busy for a search, so this `hard` computer makes its next move as `normal`."""

    type: Literal["seat.bot_weakened"] = "seat.bot_weakened"
    seat: int


class HintGiven(Event):
    """This person asked for a hint for their next move."""

    type: Literal["seat.hinted"] = "seat.hinted"
    seat: int


class ResignationVoted(Event):
    """A seat offered to resign, or refused for its side."""

    type: Literal["seat.resignation_voted"] = "seat.resignation_voted"
    seat: int
    agree: bool


class Ended(Event):
    """A finished match's log ends with this entry, which gives the result and reveals the seed."""

    type: Literal["match.ended"] = "match.ended"
    result: Result
    seed: str


HostEvent = (
    Opened
    | Voided
    | Started
    | PresenceChanged
    | SeatHeld
    | SeatReturned
    | BotWeakened
    | HintGiven
    | ResignationVoted
    | Ended
)
HOST_EVENTS: EventCodec[HostEvent] = EventCodec(HostEvent.__args__)
