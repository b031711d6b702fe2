"""A consumer's place in its source's outbox, which moves in the transaction that applies the events."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

import structlog

from hangjack_events.errors import Refusal, Unavailable
from hangjack_events.outbox import OutboxEntry
from hangjack_runtime.store import Store, Transaction

log = structlog.get_logger()

ATTEMPTS_BEFORE_PARKING = 3
ATTEMPT_INTERVAL_S = 0.1
MAX_EVENTS_A_TRANSACTION = 200
MAX_ERROR_CHARS = 500

# Also locks the row, so that one replica applies events at a time.
LOCK = """
INSERT INTO consumer_cursors (consumer, source) VALUES ($1, $2)
ON CONFLICT (consumer) DO UPDATE SET source = $2 RETURNING position
"""


class Cursor:
    """An outage (a retryable `Refusal`) raises `Unavailable`. Any other failure parks the event at fault."""

    def __init__(
        self,
        store: Store,
        name: str,
        source: str,
        apply: Callable[[Transaction, Sequence[OutboxEntry]], Awaitable[None]],
    ) -> None:
        #: As this replica last saw it. Another may have moved it on since.
        self.position = 0
        self._store = store
        self._name = name
        self._source = source
        self._apply = apply
        self._batch_size = MAX_EVENTS_A_TRANSACTION

    async def refresh(self) -> None:
        await self._advance([])

    async def take(self, entries: Sequence[OutboxEntry]) -> None:
        """Apply those of these consecutive entries that come straight after the cursor, if any do."""
        while entries:
            batch, entries = entries[: self._batch_size], entries[self._batch_size :]
            try:
                failure = await _failure_of(self._advance(batch))
            except Unavailable:
                # A batch that is too slow for one transaction looks like an outage, and would never end.
                self._batch_size = max(1, len(batch) // 2)
                raise
            self._batch_size = min(self._batch_size + 1, MAX_EVENTS_A_TRANSACTION)
            if failure:
                for entry in batch:
                    await self._apply_or_park(entry)

    async def skip_to(self, position: int) -> None:
        await self.refresh()
        if self.position < position:
            log.error(
                "events have left the outbox unread", consumer=self._name, after=self.position, up_to=position
            )
            await self._store.database.fetch(
                "UPDATE consumer_cursors SET position = greatest(position, $2) WHERE consumer = $1",
                self._name,
                position,
            )
            self.position = position

    async def retry_parked(self) -> None:
        """Those that an operator has marked. One that fails again stays parked, with its new error."""
        for row in await self._store.database.fetch(
            "SELECT entry FROM parked_events WHERE consumer = $1 AND retry ORDER BY position LIMIT $2",
            self._name,
            MAX_EVENTS_A_TRANSACTION,
        ):
            entry = OutboxEntry.model_validate_json(row["entry"])
            if failure := await _failure_of(self._unpark(entry)):
                log.error("event still fails", consumer=self._name, position=entry.position, exc_info=failure)
                # Never an insert: another replica may have applied it meanwhile.
                await self._store.database.fetch(
                    "UPDATE parked_events SET error = $3, retry = false"
                    " WHERE consumer = $1 AND position = $2",
                    self._name,
                    entry.position,
                    _describe(failure),
                )

    async def _apply_or_park(self, entry: OutboxEntry) -> None:
        for _ in range(ATTEMPTS_BEFORE_PARKING):
            if not (failure := await _failure_of(self._advance([entry]))):
                return
            await asyncio.sleep(ATTEMPT_INTERVAL_S)
        log.error("event parked", consumer=self._name, position=entry.position, exc_info=failure)
        await self._advance([entry], park_for=failure)

    async def _advance(self, entries: Sequence[OutboxEntry], park_for: Exception | None = None) -> None:
        async with self._store.transaction() as tx:
            position = await tx.db.fetchval(LOCK, self._name, self._source)
            fresh = [entry for entry in entries if entry.position > position]
            if fresh and fresh[0].position == position + 1:
                if park_for:
                    await self._park(tx, fresh[0], park_for)
                else:
                    await self._apply(tx, fresh)
                position = fresh[-1].position
                await tx.db.execute(
                    "UPDATE consumer_cursors SET position = $2 WHERE consumer = $1", self._name, position
                )
        self.position = position

    async def _park(self, tx: Transaction, entry: OutboxEntry, error: Exception) -> None:
        await tx.db.execute(
            "INSERT INTO parked_events (consumer, position, entry, error) VALUES ($1, $2, $3, $4)"
            " ON CONFLICT (consumer, position) DO UPDATE SET error = $4, retry = false",
            self._name,
            entry.position,
            entry.to_json().decode(),
            _describe(error),
        )

    async def _unpark(self, entry: OutboxEntry) -> None:
        async with self._store.transaction() as tx:
            await tx.db.execute(LOCK, self._name, self._source)
            if await tx.db.fetchval(
                "DELETE FROM parked_events WHERE consumer = $1 AND position = $2 AND retry RETURNING true",
                self._name,
                entry.position,
            ):
                await self._apply(tx, [entry])


def _describe(error: Exception) -> str:
    # Postgres stores no NUL, and an error that could not be saved would keep its event from being parked.
    return repr(error)[:MAX_ERROR_CHARS].replace("\0", "")


async def _failure_of(attempt: Awaitable[None]) -> Exception | None:
    try:
        await attempt
    except Exception as error:
        if isinstance(error, Refusal) and error.retryable:
            raise Unavailable from error
        return error
    return None
