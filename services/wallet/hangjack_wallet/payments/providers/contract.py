"""Each payment provider implements `Provider`, and answers in these types."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, Protocol

from hangjack_events.errors import Refusal
from hangjack_events.requests.shop import ProviderName
from hangjack_wallet.economy.money import Money
from hangjack_wallet.payments.loss import Reversal
from hangjack_wallet.payments.order import Order

#: `bounced` means that one way of paying was declined, and the buyer may choose another.
State = Literal["open", "bounced", "pending", "paid", "declined", "cancelled", "expired"]
Trouble = Literal["unreachable", "refused"]


@dataclass(frozen=True, slots=True)
class CheckoutReport:
    """A provider reports the state of one checkout."""

    reference: str
    state: State
    money: Money | None = None
    payment: str | None = None
    #: This is true of a test payment where the keys are live, and the other way round.
    wrong_mode: bool = False
    #: A decline carries the provider's code for it.
    reason: str | None = None
    #: A bounce says how many declines came before it, so that a repeated report counts once.
    attempt: int = 0
    #: The label is as the provider has it, so anyone may have written it.
    label: str | None = None


@dataclass(frozen=True, slots=True)
class Payment:
    report: CheckoutReport
    created_at: datetime
    refunds: Sequence[Reversal] = ()
    disputes: Sequence[Reversal] = ()
    #: This says why a part could not be read. More money may then be gone than the lists show.
    problem: str | None = None


@dataclass(frozen=True, slots=True)
class PaymentChanges:
    """A provider says that these payments are new or have changed. They may be another site's."""

    #: Each new payment comes with its label.
    sold: Mapping[str, str | None] = field(default_factory=dict)
    #: These payments have a new or changed refund or dispute.
    changed: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class ListPage:
    changes: PaymentChanges
    next: str | None = None
    #: A list that runs behind may lack entries after this time.
    complete_until: datetime | None = None


@dataclass(frozen=True, slots=True)
class ProviderList:
    name: str
    #: The reader takes the start and end of a span of time, and the last page's `next`.
    read: Callable[[datetime, datetime, str | None], Awaitable[ListPage]]
    #: An entry may first appear this long after its own time.
    overlap: timedelta
    #: The provider keeps the list at least this far back.
    kept: timedelta = timedelta(days=20 * 365)
    longest_span: timedelta = timedelta(days=100 * 365)


@dataclass(frozen=True, slots=True)
class OrderToCheck:
    """The provider should be asked about this order of ours."""

    order: str


Notice = CheckoutReport | PaymentChanges | OrderToCheck


class ProviderError(Exception):
    """`unreachable` may pass. `refused` needs the operator: a wrong key, say, or a price that is too low."""

    def __init__(self, reason: Trouble, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class InProgress(ProviderError):
    """The provider is still working on the same request, as sent by another replica."""

    def __init__(self) -> None:
        super().__init__("unreachable", "the same request is still in progress")


class Unverified(Refusal):
    def __init__(self) -> None:
        super().__init__("bad_signature", "That event's signature is missing, wrong or out of date.")


class Provider(Protocol):
    """Each method may raise `ProviderError`, and may be repeated or cancelled at any point."""

    name: ProviderName
    title: str
    lists: Sequence[ProviderList]

    def can_charge(self, price: Money) -> bool: ...

    async def open(self, order: Order, label: str) -> tuple[str, str]:
        """Return the provider's id for the checkout, and the address of its page."""

    async def collect(self, order: Order, reference: str) -> CheckoutReport:
        """Read the checkout, and take the money if that is ours to do and the buyer has agreed."""

    async def cancel(self, reference: str) -> None: ...

    async def read_payment(self, payment: str) -> Payment | None:
        """Return None if the account has no such payment, or no checkout made it."""

    async def read_webhook(self, headers: Mapping[str, str], body: str) -> Notice | None:
        """Raise `Unverified`, or pydantic's `ValidationError` for a genuine event of an unknown shape."""

    async def close(self) -> None: ...
