"""What the wallet needs of a payment provider, and the few things that one can say."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, Protocol

from hangjack_events.errors import Refusal
from hangjack_events.requests.shop import ProviderName
from hangjack_wallet.economy.money import Money
from hangjack_wallet.payments.loss import Reversal
from hangjack_wallet.payments.order import Order

#: `bounced`: that way of paying was declined, and the buyer may choose another.
State = Literal["open", "bounced", "pending", "paid", "declined", "cancelled", "expired"]
Trouble = Literal["unreachable", "refused"]


@dataclass(frozen=True, slots=True)
class CheckoutReport:
    """A provider's word on one checkout."""

    reference: str
    state: State
    money: Money | None = None
    payment: str | None = None
    #: A test payment where the keys are live, or the other way round.
    wrong_mode: bool = False
    #: The provider's code for a decline.
    reason: str | None = None
    #: For `bounced`: how many declines came before this one.
    attempt: int = 0
    #: As the provider has it, which may be anyone's writing.
    label: str | None = None


@dataclass(frozen=True, slots=True)
class Payment:
    """A payment as it stands now."""

    report: CheckoutReport
    created_at: datetime
    refunds: Sequence[Reversal] = ()
    disputes: Sequence[Reversal] = ()
    #: Why a part could not be read. More may then be gone than this shows.
    problem: str | None = None


@dataclass(frozen=True, slots=True)
class PaymentChanges:
    """Payments that there is news of. They may be another site's."""

    #: New payments, with their labels.
    sold: Mapping[str, str | None] = field(default_factory=dict)
    #: Those with news of a refund or a dispute.
    changed: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class ListPage:
    changes: PaymentChanges
    next: str | None = None
    #: For a list that runs behind: the time after which it may lack entries.
    complete_until: datetime | None = None


@dataclass(frozen=True, slots=True)
class ProviderList:
    name: str
    #: Takes the start and end of a span of time, and the last page's `next`.
    read: Callable[[datetime, datetime, str | None], Awaitable[ListPage]]
    #: How long after its own time an entry may first appear.
    overlap: timedelta
    #: How far back the provider keeps it, less a margin.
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
        """The provider's id for the checkout, and the address of its page."""

    async def collect(self, order: Order, reference: str) -> CheckoutReport:
        """Read the checkout, and take the money if that is ours to do and the buyer has agreed."""

    async def cancel(self, reference: str) -> None: ...

    async def read_payment(self, payment: str) -> Payment | None:
        """None if the account has no such payment, or no checkout made it."""

    async def read_webhook(self, headers: Mapping[str, str], body: str) -> Notice | None:
        """Raises `Unverified`, or pydantic's `ValidationError` for a genuine event of an unknown shape."""

    async def close(self) -> None: ...
