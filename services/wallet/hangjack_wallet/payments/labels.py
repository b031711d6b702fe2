"""An order writes a label on its payment, so that it can be made again if a restore loses it.

Anyone can pay a PayPal account under a label of their own, and other sites may share the account. So a label
is signed. PayPal keeps 127 characters.
"""

import hmac
from base64 import urlsafe_b64encode
from decimal import Decimal
from typing import NamedTuple, Self

from hangjack_runtime.storage.database import Database
from hangjack_wallet.economy.money import Money
from hangjack_wallet.payments.order import Order

SIGNATURE_BYTES = 15


class Label(NamedTuple):
    order: str
    user: str
    coins: int
    price: Money


def order_named_by(label: str | None) -> str:
    """The label is not verified, so use the id only to choose what to ask the provider about."""
    return (label or "").partition(":")[0]


class Labels:
    def __init__(self, key: bytes) -> None:
        self._key = key

    @classmethod
    async def load(cls, database: Database) -> Self:
        [(key,)] = await database.fetch("SELECT label_key FROM installation")
        return cls(key.bytes)

    def write(self, order: Order) -> str:
        text = f"{order.id}:{order.user_id}:{order.coins}:{order.money.figure}:{order.currency}"
        return f"{text}:{self._signature(text).decode()}"

    def read(self, label: str | None) -> Label | None:
        """Return None unless this installation signed the label."""
        text, _, signature = (label or "").rpartition(":")
        if not hmac.compare_digest(signature.encode(), self._signature(text)):
            return None
        order, user, coins, price, currency = text.split(":")
        return Label(order, user, int(coins), Money(Decimal(price), currency))

    def _signature(self, text: str) -> bytes:
        return urlsafe_b64encode(hmac.digest(self._key, text.encode(), "sha256")[:SIGNATURE_BYTES])
