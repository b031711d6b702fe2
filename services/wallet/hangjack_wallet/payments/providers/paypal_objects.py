"""The parts of PayPal's objects and events that the wallet reads."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any
from urllib.parse import urlsplit

from pydantic import AliasPath, BaseModel, Field

from hangjack_events.requests.checkout import ORDER_ID
from hangjack_wallet.economy.money import Money
from hangjack_wallet.payments.labels import order_named_by
from hangjack_wallet.payments.loss import Reversal
from hangjack_wallet.payments.providers.contract import (
    CheckoutReport,
    ListPage,
    Notice,
    OrderToCheck,
    PaymentChanges,
    State,
)

# Any other status, such as one that PayPal adds, is waited on.
CAPTURE_STATES: dict[str, State] = {
    **dict.fromkeys(("COMPLETED", "PARTIALLY_REFUNDED", "REFUNDED", "REVERSED"), "paid"),
    **dict.fromkeys(("DECLINED", "DENIED", "FAILED"), "declined"),
}
CAPTURE_EVENTS = {f"PAYMENT.CAPTURE.{name}" for name in ("COMPLETED", "PENDING", "DECLINED", "DENIED")}
LOST_OUTCOMES = ("RESOLVED_BUYER_FAVOUR", "ACCEPTED")
#: The event code of every payment begins with this.
PAYMENT_CODES = "T00"


def _at(*path: str | int) -> Any:
    return Field(default=None, validation_alias=AliasPath(str(path[0]), *path[1:]))


class Amount(BaseModel):
    value: Decimal
    currency_code: str

    @property
    def money(self) -> Money:
        # A reversal's amount is negative.
        return Money(abs(self.value), self.currency_code)


class PayPalLink(BaseModel):
    rel: str
    href: str


class Capture(BaseModel):
    id: str
    status: str
    amount: Amount
    create_time: datetime = Field(default_factory=lambda: datetime.now(UTC))
    custom_id: str | None = None
    reference: str | None = _at("supplementary_data", "related_ids", "order_id")
    decline: str | None = _at("processor_response", "response_code")

    def report(self, reference: str) -> CheckoutReport:
        state = CAPTURE_STATES.get(self.status, "pending")
        reason = (self.decline or self.status) if state == "declined" else None
        return CheckoutReport(
            reference, state, self.amount.money, self.id, reason=reason, label=self.custom_id
        )


class PayPalRefund(BaseModel):
    status: str
    amount: Amount
    create_time: datetime


class PayPalOrder(BaseModel):
    id: str
    status: str
    links: list[PayPalLink] = []
    amount: Amount | None = _at("purchase_units", 0, "amount")
    custom_id: str | None = _at("purchase_units", 0, "custom_id")
    capture: Capture | None = _at("purchase_units", 0, "payments", "captures", 0)
    refunds: list[PayPalRefund] | None = _at("purchase_units", 0, "payments", "refunds")

    def report(self) -> CheckoutReport:
        """The order's own status says `COMPLETED` even of a capture that was declined."""
        if self.capture:
            return self.capture.report(self.id)
        money = self.amount.money if self.amount else None
        return CheckoutReport(self.id, "expired" if self.status == "VOIDED" else "open", money)


class PayPalDispute(BaseModel):
    status: str
    create_time: datetime
    dispute_amount: Amount | None = None
    capture: str | None = _at("disputed_transactions", 0, "seller_transaction_id")
    outcome: str | None = _at("dispute_outcome", "outcome_code")
    awarded: Amount | None = _at("dispute_outcome", "amount_refunded")

    @property
    def reversal(self) -> Reversal | None:
        is_resolved = self.status == "RESOLVED"
        if is_resolved and self.outcome not in LOST_OUTCOMES:
            return None
        amount = (is_resolved and self.awarded) or self.dispute_amount
        return Reversal(amount.money if amount else None, self.create_time)


def reversals_of(
    capture: Capture, refunds: Sequence[PayPalRefund], disputes: Sequence[PayPalDispute]
) -> tuple[list[Reversal], list[Reversal]]:
    """Return the refunds and the disputes that are keeping money from the operator."""
    refunded = [
        Reversal(r.amount.money, r.create_time) for r in refunds if r.status in ("COMPLETED", "PENDING")
    ]
    disputed = [dispute.reversal for dispute in disputes if dispute.reversal]
    # A capture can be all gone with no refund listed, as when a bank takes it back. After a chargeback
    # its status stays so even if the dispute is then won, so there the dispute decides.
    if not disputes and capture.status in ("REFUNDED", "REVERSED"):
        (refunded if capture.status == "REFUNDED" else disputed).append(Reversal(None, capture.create_time))
    return refunded, disputed


class _DisputeId(BaseModel):
    dispute_id: str


class DisputeList(BaseModel):
    items: list[_DisputeId] = []
    links: list[PayPalLink] = []

    @property
    def next_query(self) -> str | None:
        """Only the link's query is followed, so the token never goes to another host."""
        return next((urlsplit(link.href).query for link in self.links if link.rel == "next"), None)


class _Transaction(BaseModel):
    id: str | None = _at("transaction_info", "transaction_id")
    code: str | None = _at("transaction_info", "transaction_event_code")
    #: A refund, a reversal or a hold names its payment here.
    about: str | None = _at("transaction_info", "paypal_reference_id")
    label: str | None = _at("transaction_info", "custom_field")

    @property
    def is_payment(self) -> bool:
        return (self.code or "").startswith(PAYMENT_CODES)


class TransactionList(BaseModel):
    transaction_details: list[_Transaction] = []
    total_pages: int = 0
    last_refreshed_datetime: datetime | None = None

    def page(self, number: int) -> ListPage:
        changes = PaymentChanges(
            sold={
                entry.id: entry.label for entry in self.transaction_details if entry.id and entry.is_payment
            },
            changed=[
                entry.about for entry in self.transaction_details if entry.about and not entry.is_payment
            ],
        )
        return ListPage(
            changes, str(number + 1) if number < self.total_pages else None, self.last_refreshed_datetime
        )


class _Reversed(BaseModel):
    """The event of a refund, a reversal or a dispute names its payment in one of these fields."""

    links: list[PayPalLink] = []
    disputed: str | None = _at("disputed_transactions", 0, "seller_transaction_id")

    @property
    def capture(self) -> str | None:
        above = (link.href.rpartition("/")[2] for link in self.links if link.rel == "up")
        return self.disputed or next(above, None)


class PayPalEvent(BaseModel):
    event_type: str
    resource: dict[str, Any]

    def notice(self) -> Notice | None:
        if self.event_type == "CHECKOUT.ORDER.APPROVED":
            return _order_to_check(PayPalOrder.model_validate(self.resource).custom_id)
        if self.event_type in CAPTURE_EVENTS:
            capture = Capture.model_validate(self.resource)
            # Anyone can put our order's id on a payment of their own, so that alone credits nothing.
            return (
                capture.report(capture.reference) if capture.reference else _order_to_check(capture.custom_id)
            )
        if self.event_type.startswith(
            ("PAYMENT.CAPTURE.REFUNDED", "PAYMENT.CAPTURE.REVERSED", "CUSTOMER.DISPUTE.")
        ):
            payment = _Reversed.model_validate(self.resource).capture
            return PaymentChanges(changed=[payment]) if payment else None
        return None


def _order_to_check(label: str | None) -> OrderToCheck | None:
    order = order_named_by(label)
    return OrderToCheck(order) if re.fullmatch(ORDER_ID, order) else None
