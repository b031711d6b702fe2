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
    """Someone asked to enter. This is stored before the wallet is asked, so the stream knows of every fee.

    A second one for the same entry changes its partner.
    """

    type: Literal["applied"] = "applied"
    entry: str
    user: str
    #: Chosen partners share an invitation.
    invitation: str | None
    at: datetime


class FeeReserved(Event):
    """The wallet has reserved an entry's fee."""

    type: Literal["fee_held"] = "fee_held"
    entry: str


class Dropped(Event):
    """An entry ended before the start. A refund is owed, in case its fee was reserved."""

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
    #: The best seed comes first.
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
    #: These users finished the match, if it was really played.
    played_by: tuple[str, ...] = ()


class Decided(Event):
    """A pairing has its winner."""

    type: Literal["decided"] = "decided"
    pairing: int
    winner: int
    outcome: PairingOutcome
    #: These users finished the last match, if it was really played. Release 0.1.0 wrote None, meaning all.
    played_by: tuple[str, ...] | None = None
    #: These users missed the call, left the match, or resigned before it was really played.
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
    #: These users got their fee back because they had no real match.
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
