"""Unsettled orders are polled, in case the webhook is lost and the buyer never comes back."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from hangjack_runtime.store import Store
from hangjack_wallet.payments.lost_orders import give_order, is_registered
from hangjack_wallet.payments.order import Order
from hangjack_wallet.payments.provider_calls import ProviderCalls, ProviderUnavailable
from hangjack_wallet.payments.providers.contract import CheckoutReport

MAX_INTERVAL_S = 2
MAX_ORDERS_A_POLL = 20
#: This is longer than either provider keeps its page open.
OPEN_LIMIT = timedelta(days=2)
#: This is longer than a bank debit takes. A webhook still counts afterwards.
WATCH_LIMIT = timedelta(days=30)

# Claiming moves the next check on, so replicas share the work. The wait is a quarter of the order's age.
CLAIM = """
UPDATE orders SET check_at = CASE WHEN created_at > now() - $3::interval
    THEN now() + greatest($2::interval, least((now() - created_at) / 4, interval '1 hour')) END
WHERE id IN (
    SELECT id FROM orders WHERE provider = $1 AND check_at <= now()
    ORDER BY check_at LIMIT $4 FOR UPDATE SKIP LOCKED
) RETURNING *
"""


class OrderPoller:
    def __init__(self, store: Store, provider_calls: ProviderCalls, first_wait_s: int) -> None:
        self._store = store
        self._provider_calls = provider_calls
        self._first_wait_s = first_wait_s

    def start(self) -> None:
        """Each provider has a loop of its own, so that a slow one delays no other."""
        tasks = self._store.service.tasks
        for name in self._provider_calls.providers:
            tasks.every(min(self._first_wait_s, MAX_INTERVAL_S), partial(self._poll, name))

    async def _poll(self, provider: str) -> None:
        rows = await self._store.database.fetch(
            CLAIM, provider, timedelta(seconds=self._first_wait_s), WATCH_LIMIT, MAX_ORDERS_A_POLL
        )
        checks = (self._check(Order.of(row)) for row in rows)
        for outcome in await asyncio.gather(*checks, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome

    async def _check(self, order: Order) -> None:
        if order.unclaimed and order.payment:
            # A buyer whom the restore made a guest again may have registered once more.
            if await is_registered(self._store, order.user_id):
                async with self._store.transaction() as tx:
                    await give_order(tx.db, order.id, order.user_id)
            return
        is_old = datetime.now(UTC) - order.created_at > OPEN_LIMIT
        if order.reference:
            with suppress(ProviderUnavailable):
                await self._provider_calls.collect(order, "background")
                if is_old:
                    await self._provider_calls.updater.apply_report(
                        order.provider, CheckoutReport(order.reference, "expired")
                    )
        elif is_old:
            await self._store.database.fetch(
                "UPDATE orders SET status = 'expired', check_at = NULL, problem = 'No page was opened.'"
                " WHERE id = $1 AND reference IS NULL",
                order.id,
            )
