"""Reading queued payments from their providers. Coins follow these readings, and never the news itself."""

import asyncio
from functools import partial

from hangjack_runtime.store import Store
from hangjack_wallet.cash.check_queue import Check, claim_checks, fail_check, finish_check, queue_checks
from hangjack_wallet.cash.lost_orders import recover_order
from hangjack_wallet.cash.provider import Changes, Provider
from hangjack_wallet.cash.till import ProviderUnavailable, Till
from hangjack_wallet.economy import Economy

POLL_INTERVAL_S = 2
#: A check is about three calls, so this keeps under the 25 a second that Stripe allows a test account.
MAX_CHECKS_A_POLL = 10


class PaymentChecker:
    def __init__(self, store: Store, till: Till, economy: Economy) -> None:
        self._store = store
        self._till = till
        self._packs = economy.pack
        self._wakes = {name: asyncio.Event() for name in till.providers}

    def start(self) -> None:
        for name, provider in self._till.providers.items():
            self._store.service.tasks.every(
                POLL_INTERVAL_S, partial(self._poll, provider), wake=self._wakes[name]
            )

    async def hear(self, provider: Provider, changes: Changes) -> None:
        """Once this returns the news is safe, whatever becomes of the process or the provider."""
        sold = [payment for payment, label in changes.sold.items() if self._till.labels.read(label)]
        if sold or changes.changed:
            async with self._store.database.connection() as db:
                await queue_checks(db, provider.name, sold=sold, changed=changes.changed)
            self._wakes[provider.name].set()

    async def _poll(self, provider: Provider) -> None:
        checks = await claim_checks(self._store.database, provider.name, MAX_CHECKS_A_POLL)
        work = (self._check(provider, check) for check in checks)
        for outcome in await asyncio.gather(*work, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome

    async def _check(self, provider: Provider, check: Check) -> None:
        try:
            async with self._till.calling(provider, "sweep"):
                payment = await provider.read_payment(check.payment)
        except ProviderUnavailable as failure:
            async with self._store.database.connection() as db:
                await fail_check(db, check, failure.detail)
            return
        if payment is None:
            async with self._store.database.connection() as db:
                await finish_check(db, check)
            return
        if payment.problem:
            self._till.count_failure(provider.name, "refused")
        if label := self._till.labels.read(payment.report.label):
            await recover_order(self._store, self._packs, provider.name, label, payment)
        await self._till.books.enter_payment(check, payment)
