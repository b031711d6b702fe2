"""The admin console's requests about coins, orders and ads."""

from datetime import date, datetime
from typing import ClassVar, Literal

from pydantic import Field, field_validator

from hangjack_events.fields import Money, RowId, UserId
from hangjack_events.model import Model
from hangjack_events.request import Answer
from hangjack_events.requests.admin import AdminAction, AdminRequest, OneLine, Reason
from hangjack_events.requests.checkout import OrderId
from hangjack_events.requests.wallet import Balance, Statement

MAX_ADJUSTMENT = 1_000_000


class GetLedger(AdminRequest[Statement]):
    """A page of any player's history of coins."""

    type: Literal["admin.ledger"] = "admin.ledger"
    user: UserId
    before: RowId | None = None
    service: ClassVar[str] = "wallet"
    cost: ClassVar[int] = 2


class AdjustCoins(AdminAction[Balance]):
    """Give coins from the house, or take some of those that a player has."""

    type: Literal["admin.adjust_coins"] = "admin.adjust_coins"
    user: UserId
    amount: int = Field(ge=-MAX_ADJUSTMENT, le=MAX_ADJUSTMENT, description="Below zero to take.")
    reason: Reason = Field(description="Shown in the player's history.")
    service: ClassVar[str] = "wallet"

    @field_validator("amount")
    @classmethod
    def _changes_something(cls, amount: int) -> int:
        if not amount:
            raise ValueError("it cannot be zero")
        return amount


class OrderLine(Model):
    id: str
    user: str
    provider: str
    name: str
    coins: int
    price: Money
    currency: str
    status: str
    reference: str | None = Field(description="The provider's id for the checkout.")
    payment: str | None = Field(description="The provider's id for the payment.")
    problem: str | None
    money_reversed: Money
    coins_reversed: int
    created_at: datetime
    unclaimed: bool = Field(description="A restore lost its buyer's account, so it has not been credited.")


class OrderLines(Answer):
    orders: list[OrderLine] = Field(description="Newest first.")
    next: str | None = Field(description="`before` for the next page, if there is one.")


class ListOrders(AdminRequest[OrderLines]):
    """Orders for packs of coins."""

    type: Literal["admin.orders"] = "admin.orders"
    user: UserId | None = Field(default=None, description="Only this player's.")
    text: OneLine = Field(default="", description="Only the order with this id, ours or the provider's.")
    troubled: bool = Field(default=False, description="Only those with a problem, a refund or a dispute.")
    before: OneLine | None = None
    service: ClassVar[str] = "wallet"
    cost: ClassVar[int] = 2


class GiveOrder(AdminAction[Answer]):
    """Give an unclaimed order to a registered player, who gets its coins less any that were refunded."""

    type: Literal["admin.give_order"] = "admin.give_order"
    order: OrderId
    user: UserId
    reason: Reason
    service: ClassVar[str] = "wallet"


class ListProgress(Model):
    provider: str
    list: str
    read_until: datetime
    problem: str | None = Field(description="Why the last attempt to read it failed.")


class FailedCheck(Model):
    provider: str
    payment: str
    problem: str


class Reconciliation(Answer):
    lists: list[ListProgress]
    waiting: int = Field(description="Payments that are yet to be read from their providers.")
    failed: list[FailedCheck] = Field(description="Up to 10 of those, whose last reading failed.")
    unclaimed: int = Field(description="Orders whose buyers' accounts a restore lost.")


class GetReconciliation(AdminRequest[Reconciliation]):
    """How far the wallet has read the payment providers' own lists."""

    type: Literal["admin.reconciliation"] = "admin.reconciliation"
    service: ClassVar[str] = "wallet"
    cost: ClassVar[int] = 2


class Reconcile(AdminAction[Answer]):
    """Have the providers' lists read now, and failed readings tried again."""

    type: Literal["admin.reconcile"] = "admin.reconcile"
    service: ClassVar[str] = "wallet"
    cost: ClassVar[int] = 10


class Income(Model):
    currency: str
    orders: int
    net: Money = Field(description="Less refunds and disputes, before the providers' fees.")


class AdCount(Model):
    ad: str
    title: str | None = Field(description="Null unless it is in the economy file now.")
    placement: str
    impressions: int
    clicks: int


class Sales(Answer):
    since: date = Field(description="The first day counted, in UTC.")
    income: list[Income]
    ads: list[AdCount] = Field(description="The 200 most shown.")


class GetSales(AdminRequest[Sales]):
    """Income, and how often each ad was shown and clicked."""

    type: Literal["admin.sales"] = "admin.sales"
    days: int = Field(default=30, ge=1, le=366, description="Today is the last of them.")
    service: ClassVar[str] = "wallet"
    cost: ClassVar[int] = 3
