"""A row of `orders`."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import datetime
from decimal import Decimal
from typing import Any, Self

from hangjack_events.requests.checkout import OrderStatus, Purchase, ReturnFromCheckout
from hangjack_events.requests.shop import ProviderName
from hangjack_runtime.storage.database import Database
from hangjack_wallet.economy.money import Money


@dataclass(frozen=True, slots=True)
class Order:
    id: str
    user_id: str
    provider: ProviderName
    name: str
    coins: int
    price: Decimal
    currency: str
    site: str
    status: OrderStatus
    reference: str | None
    payment: str | None
    url: str | None
    problem: str | None
    declines: int
    bounced: bool
    money_reversed: Decimal
    coins_reversed: int
    adjustments: int
    unclaimed: bool
    created_at: datetime
    paid_at: datetime | None

    @classmethod
    def of(cls, row: Any) -> Self:
        columns: Mapping[str, Any] = row
        return cls(*(columns[field.name] for field in fields(cls)))

    @property
    def money(self) -> Money:
        return Money(self.price, self.currency)

    @property
    def description(self) -> str:
        return f"{self.name}: {self.coins:,} coins"

    @property
    def return_url(self) -> str:
        return f"{self.site}{ReturnFromCheckout.path}?order={self.id}"

    @property
    def cancel_url(self) -> str:
        return f"{self.return_url}&cancelled=1"

    def as_purchase(self) -> Purchase:
        is_open = self.status == "open"
        return Purchase(
            id=self.id,
            at=self.created_at,
            provider=self.provider,
            name=self.name,
            coins=self.coins,
            price=self.money.figure,
            currency=self.currency,
            status=self.status,
            coins_reversed=self.coins_reversed,
            bounced=is_open and self.bounced,
            url=self.url if is_open else None,
        )


async def find_order(database: Database, order_id: str) -> Order | None:
    rows = await database.fetch("SELECT * FROM orders WHERE id = $1", order_id)
    return Order.of(rows[0]) if rows else None


async def orders_of(database: Database, user: str, before: str | None, limit: int) -> list[Order]:
    """Return the user's orders, newest first, except those that never got a page from their provider."""
    rows = await database.fetch(
        "SELECT * FROM orders WHERE user_id = $1 AND reference IS NOT NULL AND ($2::text IS NULL"
        " OR (created_at, id) < (SELECT created_at, id FROM orders WHERE id = $2 AND user_id = $1))"
        " ORDER BY created_at DESC, id DESC LIMIT $3",
        user,
        before,
        limit,
    )
    return [Order.of(row) for row in rows]
