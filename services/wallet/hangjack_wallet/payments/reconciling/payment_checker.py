"""Queued payments are read from their providers. Coins follow these readings, since a report may be stale."""

import asyncio
from functools import partial

from hangjack_runtime.store import Store
from hangjack_wallet.economy.schema import Economy
from hangjack_wallet.payments.check_queue import (
    PaymentCheck,
    claim_checks,
    fail_check,
    finish_check,
    queue_checks,
)
from hangjack_wallet.payments.lost_orders import recover_order
from hangjack_wallet.payments.provider_calls import ProviderCalls, ProviderUnavailable
from hangjack_wallet.payments.providers.contract import PaymentChanges, Provider

POLL_INTERVAL_S = 2
#: A check is about three calls, so this keeps under the 25 a second that Stripe allows a test account.
MAX_CHECKS_A_POLL = 10


class PaymentChecker:
    def __init__(self, store: Store, provider_calls: ProviderCalls, economy: Economy) -> None:
        self._store = store
        self._provider_calls = provider_calls
        self._packs = economy.pack
        self._wakes = {name: asyncio.Event() for name in provider_calls.providers}

    def start(self) -> None:
        for name, provider in self._provider_calls.providers.items():
            self._store.service.tasks.every(
                POLL_INTERVAL_S, partial(self._poll, provider), wake=self._wakes[name]
            )

    async def enqueue(self, provider: Provider, changes: PaymentChanges) -> None:
        """Store the changes in the queue, where they survive a crash of this process or the provider."""
        sold = [payment for payment, label in changes.sold.items() if self._provider_calls.labels.read(label)]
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

    async def _check(self, provider: Provider, check: PaymentCheck) -> None:
        try:
            async with self._provider_calls.calling(provider, "background"):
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
            self._provider_calls.count_failure(provider.name, "refused")
        if label := self._provider_calls.labels.read(payment.report.label):
            await recover_order(self._store, self._packs, provider.name, label, payment)
        await self._provider_calls.updater.apply_payment(check, payment)
