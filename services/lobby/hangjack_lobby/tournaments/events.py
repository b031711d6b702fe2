"""The entries of a tournament's stream."""

from datetime import datetime
from typing import Literal

from hangjack_events.codec import EventCodec
from hangjack_events.model import Event
from hangjack_events.requests.tournaments import PairingOutcome
from hangjack_events.table import Occupant
from hangjack_lobby.tournaments.terms import Terms


class Announced(Event):
    """The tournament was made."""

    type: Literal["announced"] = "announced"
    terms: Terms


class Applied(Event):
    """Written before the wallet is asked for the fee, so that no fee is ever held unknown to the stream.

    A second one for the same entry changes its partner.
    """

    type: Literal["applied"] = "applied"
    entry: str
    user: str
    #: Shared by chosen partners.
    invitation: str | None
    at: datetime


class FeeReserved(Event):
    """The wallet holds an entry's fee."""

    type: Literal["fee_held"] = "fee_held"
    entry: str


class Dropped(Event):
    """An entry ended before the start. A refund is owed, in case its fee was held."""

    type: Literal["dropped"] = "dropped"
    entry: str
    reason: Literal["unpaid", "withdrew"]


class FeeRefunded(Event):
    """A dropped entry's fee went back."""

    type: Literal["fee_refunded"] = "fee_refunded"
    entry: str


class StartAsked(Event):
    """An entrant asked to start with those who have entered."""

    type: Literal["start_asked"] = "start_asked"
    entry: str


class TournamentStarted(Event):
    """The teams were drawn."""

    type: Literal["started"] = "started"
    #: Best seed first.
    teams: tuple[tuple[Occupant, ...], ...]


class Called(Event):
    """A pairing's players were called to their table."""

    type: Literal["called"] = "called"
    pairing: int
    until: datetime


class CheckedIn(Event):
    """A called player answered."""

    type: Literal["checked_in"] = "checked_in"
    pairing: int
    user: str


class TableOpened(Event):
    """A pairing got its room."""

    type: Literal["table_opened"] = "table_opened"
    pairing: int
    room: str
    commitment: str


class Undecided(Event):
    """The pairing's match was drawn or came to nothing."""

    type: Literal["undecided"] = "undecided"
    pairing: int
    #: Those who saw the match through, if it was really played.
    played_by: tuple[str, ...] = ()


class Decided(Event):
    """A pairing has its winner."""

    type: Literal["decided"] = "decided"
    pairing: int
    winner: int
    outcome: PairingOutcome
    #: Those who saw its last match through, if that was really played. None in release 0.1.0: all count.
    played_by: tuple[str, ...] | None = None
    #: Those who missed its call, left its match, or resigned before it was really played.
    gave_up: tuple[str, ...] = ()


class Retired(Event):
    """Someone withdrew after the start, or their account is gone."""

    type: Literal["retired"] = "retired"
    user: str


class Cancelled(Event):
    """The tournament was called off."""

    type: Literal["cancelled"] = "cancelled"
    reason: str


class Settled(Event):
    """The wallet has paid the prizes, or refunded a cancelled tournament's fees."""

    type: Literal["settled"] = "settled"
    paid: dict[str, int]
    #: Those who got their fee back for want of a real match.
    refunded: tuple[str, ...] = ()


TournamentEvent = (
    Announced
    | Applied
    | FeeReserved
    | Dropped
    | FeeRefunded
    | StartAsked
    | TournamentStarted
    | Called
    | CheckedIn
    | TableOpened
    | Undecided
    | Decided
    | Retired
    | Cancelled
    | Settled
)
TOURNAMENT_EVENTS: EventCodec[TournamentEvent] = EventCodec(TournamentEvent.__args__)
