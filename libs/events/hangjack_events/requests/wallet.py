"""A player's coins."""

from datetime import datetime
from typing import ClassVar, Generic, Literal

from pydantic import Field

from hangjack_events.fields import RoomId, RowId
from hangjack_events.frames import Frame
from hangjack_events.model import Model
from hangjack_events.request import A, Answer, Request

MAX_LINES_A_PAGE = 100
MAX_LINE_ID = 2**63 - 1

#: Each of these limits what matches can pay a player in a day.
Limit = Literal["computer_stakes", "newcomers", "same_opponent", "small_victories"]


class WalletRequest(Request[A], Generic[A]):
    service: ClassVar[str] = "wallet"


class Balance(Answer):
    balance: int
    version: int = Field(description="Grows with every change, so that a client can drop an older balance.")


class GetBalance(WalletRequest[Balance]):
    """The sender's coins."""

    type: Literal["wallet.get"] = "wallet.get"


class BalanceChanged(Frame):
    """The player's balance is different now."""

    type: Literal["wallet.changed"] = "wallet.changed"
    balance: int
    version: int


class Line(Model):
    id: int
    at: datetime
    kind: str
    text: str
    amount: int
    balance: int = Field(description="After this line.")
    room: str | None


class Statement(Answer):
    lines: list[Line] = Field(description="Newest first.")
    next: int | None = Field(description="`before` for the next page, if there is one.")


class GetStatement(WalletRequest[Statement]):
    """A page of the changes to the sender's balance."""

    type: Literal["wallet.history"] = "wallet.history"
    before: RowId | None = None
    limit: int = Field(default=30, ge=1, le=MAX_LINES_A_PAGE)
    room: RoomId | None = Field(default=None, description="Only the lines of this match, among the last 500.")
    cost: ClassVar[int] = 2


class Withheld(Model):
    limit: Limit
    amount: int
    text: str = Field(description="The limit, in words.")


class MatchCoins(Answer):
    before: int = Field(description="The balance before the match's first line.")
    lines: list[Line] = Field(description="Oldest first.")
    elsewhere: int = Field(description="The sum of every other change since that line.")
    balance: int = Field(description="Now: the sum of the three above.")
    withheld: list[Withheld] = Field(
        description="What it would have paid but for the daily limits. Kept for 30 days."
    )


class GetMatchCoins(WalletRequest[MatchCoins]):
    """What one match has cost and paid the sender so far."""

    type: Literal["wallet.match"] = "wallet.match"
    room: RoomId
    cost: ClassVar[int] = 2


class Allowance(Model):
    """An allowance says how much of a daily amount a player has had today."""

    used: int
    limit: int


class Earnings(Answer):
    daily_bonus: Allowance
    victory: int
    small_victory: int
    small_victories: Allowance
    computer_stakes: Allowance
    newcomers: Allowance
    days_as_newcomer: Allowance = Field(description="Days with a finished match, until one is no longer new.")
    objective: int
    award: int
    level: int
    comeback: int
    comeback_below: int


class GetEarnings(WalletRequest[Earnings]):
    """What pays how much on this server, and the sender's use of each daily limit."""

    type: Literal["wallet.earnings"] = "wallet.earnings"
