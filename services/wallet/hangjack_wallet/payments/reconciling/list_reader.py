"""The providers' own lists are read a page at a time, to find whatever no webhook reported."""

from datetime import timedelta
from functools import partial

from hangjack_runtime.store import Store
from hangjack_wallet.payments.check_queue import queue_every_payment
from hangjack_wallet.payments.provider_calls import ProviderCalls, ProviderUnavailable
from hangjack_wallet.payments.providers.contract import Provider, ProviderList
from hangjack_wallet.payments.reconciling.payment_checker import PaymentChecker

POLL_INTERVAL_S = 2
READ_INTERVAL = timedelta(minutes=15)
#: This is longer than a page may take, and short enough for a lasting failure to raise the alert.
RETRY_INTERVAL = timedelta(minutes=2)

# A wallet that starts reads at once: it may be on a restored database, or have mended keys.
_REGISTER = """
INSERT INTO provider_lists (provider, list, read_until) SELECT $1, $2, lists_from FROM installation
ON CONFLICT (provider, list) DO UPDATE SET due_at = now()
"""
_CLAIM = """
UPDATE provider_lists SET claim = gen_random_uuid(), due_at = now() + $3::interval
WHERE provider = $1 AND list = $2 AND due_at <= now() RETURNING *, now()
"""
_CLAIMED = "provider = $1 AND list = $2 AND claim = $3"
_ADVANCE = f"""
UPDATE provider_lists SET read_until = $4, span_end = $5, page = $6, due_at = now() + $7::interval,
    claim = NULL, problem = NULL
WHERE {_CLAIMED} RETURNING true
"""
# A page's token may be what was refused, so the span then begins again.
_FAIL = (
    f"UPDATE provider_lists SET problem = $4, page = CASE WHEN $5 THEN NULL ELSE page END WHERE {_CLAIMED}"
)


class ListReader:
    def __init__(self, store: Store, provider_calls: ProviderCalls, checker: PaymentChecker) -> None:
        self._store = store
        self._provider_calls = provider_calls
        self._checker = checker

    async def start(self) -> None:
        database = self._store.database
        await database.fetch(
            "UPDATE provider_lists SET due_at = 'infinity', problem = NULL WHERE provider <> ALL($1::text[])",
            list(self._provider_calls.providers),
        )
        for provider in self._provider_calls.providers.values():
            for list_ in provider.lists:
                await database.fetch(_REGISTER, provider.name, list_.name)
                self._store.service.tasks.every(POLL_INTERVAL_S, partial(self._read_page, provider, list_))

    async def _read_page(self, provider: Provider, list_: ProviderList) -> None:
        rows = await self._store.database.fetch(_CLAIM, provider.name, list_.name, RETRY_INTERVAL)
        if not rows:
            return
        [row] = rows
        claimed, now = (provider.name, list_.name, row["claim"]), row["now"]
        # Both ends stay put from page to page. Only a first page looks at how far back the list goes.
        start = row["read_until"]
        has_gap = row["page"] is None and start - list_.overlap < now - list_.kept
        if has_gap:
            start = now - list_.kept + list_.overlap
        end = row["span_end"] if row["page"] else min(now, start + list_.longest_span)
        try:
            async with self._provider_calls.calling(provider, "background"):
                page = await list_.read(start - list_.overlap, end, row["page"])
        except ProviderUnavailable as failure:
            await self._store.database.fetch(_FAIL, *claimed, failure.detail, failure.reason == "refused")
            return
        # The changes are queued before the place moves on, so a crash between the two only repeats a page.
        await self._checker.enqueue(provider, page.changes)
        reached = start if page.next else max(start, min(end, page.complete_until or end))
        has_more = page.next or reached - start >= list_.longest_span
        place = (reached, end, page.next, timedelta(0) if has_more else READ_INTERVAL)
        async with self._store.transaction() as tx:
            if await tx.db.fetchval(_ADVANCE, *claimed, *place) and has_gap:
                # The list no longer shows what changed in the gap, so every payment is read again.
                await queue_every_payment(tx.db, provider.name)
