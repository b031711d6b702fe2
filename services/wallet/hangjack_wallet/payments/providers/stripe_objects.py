"""The parts of Stripe's objects and events that the wallet reads."""

from datetime import datetime
from decimal import Decimal
from typing import Any, Generic, TypeVar

from pydantic import AliasPath, BaseModel, Field

from hangjack_wallet.economy.money import Money, decimals_of
from hangjack_wallet.payments.loss import Reversal
from hangjack_wallet.payments.providers.contract import CheckoutReport, Notice, PaymentChanges, State

T = TypeVar("T")

SESSION_EVENTS: dict[str, State | None] = {
    # The session itself says whether it is paid.
    "checkout.session.completed": None,
    "checkout.session.async_payment_succeeded": None,
    "checkout.session.async_payment_failed": "declined",
    "checkout.session.expired": "expired",
}
REVERSAL_EVENTS = (
    "charge.refunded",
    "charge.refund.updated",
    *(f"refund.{name}" for name in ("created", "updated", "failed")),
    *(
        f"charge.dispute.{name}"
        for name in ("created", "updated", "closed", "funds_withdrawn", "funds_reinstated")
    ),
)


def _exponent(currency: str) -> int:
    """Stripe still counts these two in hundredths."""
    return 2 if currency in ("ISK", "UGX") else decimals_of(currency)


def minor_units(money: Money) -> int:
    return int(money.amount.scaleb(_exponent(money.currency)))


def _money(units: int | None, currency: str | None) -> Money | None:
    if units is None or currency is None:
        return None
    return Money(Decimal(units).scaleb(-_exponent(currency.upper())), currency.upper())


class Intent(BaseModel):
    id: str
    status: str


class StripeSession(BaseModel):
    id: str
    url: str | None = None
    status: str | None = None
    payment_status: str | None = None
    amount_total: int | None = None
    currency: str | None = None
    livemode: bool | None = None
    payment_intent: str | Intent | None = None
    label: str | None = Field(default=None, validation_alias=AliasPath("metadata", "label"))

    @property
    def payment(self) -> str | None:
        return self.payment_intent.id if isinstance(self.payment_intent, Intent) else self.payment_intent

    @property
    def state(self) -> State:
        if self.payment_status == "paid":
            return "paid"
        if self.status != "complete":
            return "expired" if self.status == "expired" else "open"
        intent = self.payment_intent
        has_failed = isinstance(intent, Intent) and intent.status in ("requires_payment_method", "canceled")
        return "declined" if has_failed else "pending"

    def report(self, *, live: bool, state: State | None = None) -> CheckoutReport:
        return CheckoutReport(
            self.id,
            state or self.state,
            _money(self.amount_total, self.currency),
            self.payment,
            wrong_mode=self.livemode not in (None, live),
            label=self.label,
        )


class ListedSession(StripeSession):
    created: datetime


class _Reversing(BaseModel):
    status: str | None = None
    amount: int
    currency: str
    created: datetime

    @property
    def reversal(self) -> Reversal:
        return Reversal(_money(self.amount, self.currency), self.created)


class StripeRefund(_Reversing):
    @property
    def takes_money(self) -> bool:
        return self.status not in ("failed", "canceled")


class _BalanceTransaction(BaseModel):
    amount: int


class StripeDispute(_Reversing):
    balance_transactions: list[_BalanceTransaction] = []
    case_type: str | None = Field(
        default=None, validation_alias=AliasPath("payment_method_details", "card", "case_type")
    )

    @property
    def takes_money(self) -> bool:
        if self.status == "prevented":
            # A prevented dispute was either blocked, or resolved by paying the buyer back.
            return self.case_type == "resolution" or sum(t.amount for t in self.balance_transactions) < 0
        # An inquiry moves no money. Under any other status, even one that Stripe adds, it is withheld.
        return self.status != "won" and not (self.status or "").startswith("warning_")


class Listing(BaseModel, Generic[T]):
    data: list[T]
    has_more: bool


class _Data(BaseModel):
    object: dict[str, Any]


class StripeEvent(BaseModel):
    id: str
    type: str
    livemode: bool | None = None
    data: _Data

    def notice(self, *, live: bool) -> Notice | None:
        if self.type in SESSION_EVENTS:
            session = StripeSession.model_validate({"livemode": self.livemode, **self.data.object})
            return session.report(live=live, state=SESSION_EVENTS[self.type])
        return PaymentChanges(changed=[self.reversed_payment]) if self.reversed_payment else None

    @property
    def reversed_payment(self) -> str | None:
        payment = self.data.object.get("payment_intent")
        return payment if self.type in REVERSAL_EVENTS and isinstance(payment, str) else None
