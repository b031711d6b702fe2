"""These functions work out how much of a payment its refunds and disputes have taken back."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Literal, NamedTuple

from hangjack_wallet.economy.money import Money


class Reversal(NamedTuple):
    """A reversal is a refund that has not failed, or a dispute that is keeping money from the operator."""

    #: None means the whole payment.
    money: Money | None
    created_at: datetime


class Loss(NamedTuple):
    amount: Decimal
    status: Literal["paid", "refunded", "disputed"]


def loss_of(price: Money, refunds: Sequence[Reversal], disputes: Sequence[Reversal]) -> Loss:
    def total(reversals: Iterable[Reversal]) -> Decimal:
        # A bank may dispute in its own currency, and then no share can be worked out.
        shares = (money if money and money.currency == price.currency else price for money, _ in reversals)
        return sum((share.amount for share in shares), Decimal(0))

    if not disputes:
        return Loss(min(price.amount, total(refunds)), "refunded" if refunds else "paid")
    # A refund made during a dispute is how that is settled, so the two are the same money.
    opened = min(dispute.created_at for dispute in disputes)
    before = total(refund for refund in refunds if refund.created_at < opened)
    since = total(refunds) - before
    return Loss(min(price.amount, before + max(since, total(disputes))), "disputed")


def coins_for(lost: Decimal, price: Decimal, coins: int) -> int:
    """Round up, so that many small refunds leave no free coins."""
    whole, rest = divmod(coins * lost, price)
    return int(whole) + bool(rest)
