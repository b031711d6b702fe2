"""Lounges' stakes and tournaments' pools. Every call here may be repeated, and takes effect once."""

from datetime import datetime
from typing import Annotated, ClassVar, Generic, Literal

from pydantic import Field

from hangjack_events.fields import GameId, RoomId, UserId
from hangjack_events.model import Model
from hangjack_events.request import A, Answer, Internal, Request
from hangjack_events.table import Occupant

#: Far enough inside 2**53 that a browser adds up any balance exactly.
MAX_COINS = 1_000_000_000

Coins = Annotated[int, Field(ge=0, le=MAX_COINS)]
#: The name of an entry in the economy file.
EntryId = Annotated[str, Field(pattern=r"^[a-z0-9_]{1,40}$")]
Key = Annotated[str, Field(min_length=1, max_length=200)]


class Winnings(Model):
    """What a win would add to the sender's balance now, after the daily limits, by whom it is against."""

    people: int
    newcomers: int
    computers: int


class Lounge(Model):
    id: str
    name: str
    stake: int = Field(description="What each seat puts in.")
    winnings: Winnings


class Lounges(Answer):
    lounges: list[Lounge] = Field(description="Cheapest first. Each is open to every competitive game.")
    met_too_often: list[str] = Field(description="Those whom the sender cannot meet at a stake again today.")


class ListLounges(Request[Lounges]):
    """The stakes that the queue offers, and what the sender can win at each."""

    type: Literal["lounge.list"] = "lounge.list"
    service: ClassVar[str] = "wallet"


class WalletCall(Internal[A], Generic[A]):
    service: ClassVar[str] = "wallet"


class Funds(Answer):
    #: What each person has to put in.
    stake: int
    #: Those who cannot. Unless this is empty, nothing was held.
    short: list[str]
    #: Those of `short` who have the coins, but whom the daily limits leave nothing to win at this table.
    limited: list[str] = Field(default_factory=list)


class CheckFunds(WalletCall[Funds]):
    """Holds nothing. Refused with `unknown_lounge`."""

    type: Literal["stakes.check"] = "stakes.check"
    lounge: str
    users: list[UserId]


class StakeLimit(Model):
    is_newcomer: bool
    #: What the user may still win today from each.
    computers: int
    newcomers: int
    met_too_often: list[str]


class StakeLimits(Answer):
    limits: dict[str, StakeLimit]


class GetStakeLimits(WalletCall[StakeLimits]):
    """For pairing people only with those from whom they can win."""

    type: Literal["stakes.limits"] = "stakes.limits"
    users: list[str]


class ReserveStakes(WalletCall[Funds]):
    """Every seat's stake or none; the house stakes computer players. Refused with `unknown_lounge`.

    The wallet settles by itself when the match ends, and refunds when the room is void. It voids a room
    whose match has not begun a minute after the hold.
    """

    type: Literal["stakes.hold"] = "stakes.hold"
    room: RoomId
    lounge: str
    seats: tuple[Occupant, ...]
    #: By seat. Left empty, the seats alternate between two sides.
    sides: tuple[int, ...] = ()


class TournamentKind(Model):
    """A tournament that is always open for entry."""

    id: str
    name: str
    game: GameId
    #: Teams, or players in a two-player game: a power of two.
    size: int
    #: For each person.
    fee: int
    #: Percent of the pool by the round reached: champion, runner-up, the losing semi-finalists together...
    prizes: tuple[int, ...]
    #: From the first entry until computer players take the free places.
    wait_seconds: int


class TournamentKinds(Answer):
    kinds: list[TournamentKind]


class ListTournamentKinds(WalletCall[TournamentKinds]):
    type: Literal["pool.kinds"] = "pool.kinds"


class ReserveFee(WalletCall[Funds]):
    """One fee from each of the users, or none. Refused with `pool_closed` once the entry was refunded
    or the pool closed, so entering again takes a new key.
    """

    type: Literal["pool.hold"] = "pool.hold"
    tournament: Key
    entry: Key
    users: list[UserId]
    fee: Coins
    #: The tournament's name, for the players' histories.
    title: str
    #: Its set time, if it has one. A prize counts towards the limits of that day, or else of today.
    starts_at: datetime | None = None


class RefundFee(WalletCall[Answer]):
    """Also right when it is unknown whether the hold happened: a late one is then refused."""

    type: Literal["pool.refund"] = "pool.refund"
    tournament: Key
    entry: Key


class RefundPool(WalletCall[Answer]):
    """Return every fee and close the pool."""

    type: Literal["pool.refund_all"] = "pool.refund_all"
    tournament: Key


class Prizes(Answer):
    #: By user, after the daily limits.
    paid: dict[str, int]


class PayPrizes(WalletCall[Prizes]):
    """Close the pool. What the prizes leave, such as computer players' prizes, goes to the house.

    Refused with `pool_short` if the prizes exceed the pool, and `pool_closed` after `RefundPool`.
    """

    type: Literal["pool.pay"] = "pool.pay"
    tournament: Key
    #: The entries whose fees make the pool. Any other fee is refunded, as to someone who got no match.
    entries: list[Key]
    #: All computer entrants' fees together, which the house adds.
    computer_fees: Coins
    prizes: dict[UserId, Coins]
    #: The room of each entrant's last match, whose result shows their prize or refund.
    last_rooms: dict[UserId, RoomId] = Field(default_factory=dict)
    title: str


class QuotePrize(WalletCall[Prizes]):
    """What the daily limits would leave of a prize, if the user entered now and won it."""

    type: Literal["pool.quote"] = "pool.quote"
    user: UserId
    prize: Coins
    fee: Coins
    #: The other people in the field.
    others: list[UserId]
    computer_fees: Coins
    starts_at: datetime | None
