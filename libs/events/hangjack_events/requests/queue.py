"""Being paired with strangers, and finding their matches to watch."""

from typing import ClassVar, Literal

from pydantic import Field

from hangjack_events.fields import GameId, UserId
from hangjack_events.frames import Frame
from hangjack_events.model import Model
from hangjack_events.request import CHANGE_BYTES, MATCH_BYTES, Answer
from hangjack_events.requests.rooms import LobbyRequest, RoomDetails
from hangjack_events.requests.stakes import EntryId


class Ticket(Model):
    game: str
    lounge: str | None
    stake: int
    partner: str | None
    status: Literal["inviting", "searching", "seating"] = Field(
        description="`inviting` until the partner has joined too; `seating` once a table is found."
    )
    waited_ms: int
    computers_in_ms: int = Field(description="Until computer players are on offer; 0 once they are.")
    computers_accepted: bool
    others_waiting: int = Field(default=0, description="For the same game and lounge, counted up to 9.")
    called: bool = Field(default=False, description="Its owner is away, and a table waits for their return.")
    partner_away: bool = False
    must_confirm: bool = Field(default=False, description="No stake is taken until `queue.confirm` comes.")


class Placed(Model):
    room: str
    commitment: str


class TicketEnded(Model):
    code: str
    message: str


class QueueState(Answer):
    ticket: Ticket | None = None
    match: Placed | None = Field(
        default=None, description="An unfinished match that keeps the user out of the queue."
    )


class QueueChanged(Frame):
    """With `match` the user has been seated, and has two seconds to send entropy."""

    type: Literal["queue.changed"] = "queue.changed"
    ticket: Ticket | None = None
    match: Placed | None = None
    ended: TicketEnded | None = Field(default=None, description="Why the ticket ended with no match.")


class JoinQueue(LobbyRequest[QueueState]):
    """Wait for a match, in place of any other ticket. Two who name each other queue as partners.

    The same ticket again keeps its place, and naming a partner invites them for 2 minutes. A
    `queue.changed` brings the match, and an `update` comes when it starts. Refusals include `in_match`,
    `no_partners` (the two would be opponents), `cannot_invite`, `not_enough_coins`, `unknown_lounge` and
    `no_stakes` (the game is co-operative). A ticket outlasts its owner's connection by 2 minutes, and is
    not paired meanwhile.
    """

    type: Literal["queue.join"] = "queue.join"
    game: GameId
    lounge: EntryId | None = None
    partner: UserId | None = None
    confirms: bool = Field(
        default=False, description="The sender will answer a ticket's `must_confirm` with `queue.confirm`."
    )
    cost: ClassVar[int] = 5
    disk_bytes: ClassVar[int] = MATCH_BYTES
    starts_match: ClassVar[bool] = True


class ConfirmQueue(LobbyRequest[Answer]):
    """Say that the player is looking, so that a table with a stake can begin.

    After about 5 s the table goes to others. The ticket keeps its place, and counts as away until this comes.
    """

    type: Literal["queue.confirm"] = "queue.confirm"


class CancelQueue(LobbyRequest[QueueState]):
    """Leave the queue. The answer has a `match` if it came too late."""

    type: Literal["queue.cancel"] = "queue.cancel"
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class GetQueue(LobbyRequest[QueueState]):
    """The sender's ticket, or the match that it led to."""

    type: Literal["queue.get"] = "queue.get"


class AcceptComputers(LobbyRequest[QueueState]):
    """Let computer players take the seats that people have not. Partners must both accept.

    It is refused with `too_soon` until the ticket's `computers_in_ms` is 0, and in a lounge with
    `nothing_to_win` once the day's limit on winnings from computers is reached.
    """

    type: Literal["queue.accept_computers"] = "queue.accept_computers"
    disk_bytes: ClassVar[int] = MATCH_BYTES
    starts_match: ClassVar[bool] = True


class QueueCount(Model):
    game: str
    lounge: str | None
    waiting: int


class QueueCounts(Answer):
    queues: list[QueueCount] = Field(description="An empty queue is left out.")


class CountWaiting(LobbyRequest[QueueCounts]):
    """How many people are looking for a match, the sender included. The count is up to 2 s old."""

    type: Literal["queue.count"] = "queue.count"


class LiveMatches(Answer):
    rooms: list[RoomDetails]


class ListLiveMatches(LobbyRequest[LiveMatches]):
    """The newest matchmade and tournament matches at which somebody is present."""

    type: Literal["room.live"] = "room.live"
    game: GameId | None = None
    cost: ClassVar[int] = 5
    compressible: ClassVar[bool] = True
