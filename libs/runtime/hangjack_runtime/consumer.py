"""Applying another service's events, in order and once each."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar

import structlog
from nats.js.api import ConsumerConfig, DeliverPolicy

from hangjack_events import subjects
from hangjack_events.catalogue import PUBLISHED
from hangjack_events.errors import Refusal, Unavailable
from hangjack_events.model import Event, type_name
from hangjack_events.outbox import OutboxBatch, OutboxEntry, Resend
from hangjack_runtime.bus import BUS_ERRORS
from hangjack_runtime.store import Store, Transaction
from hangjack_runtime.stream import STREAM

log = structlog.get_logger()

E = TypeVar("E", bound=Event, covariant=True)

RETRY_INTERVAL_S = 0.5
FETCH_LIMIT_S = 3
ACK_WAIT_S = 10
ATTEMPTS_BEFORE_PARKING = 3
ATTEMPT_INTERVAL_S = 0.1
PARKED_POLL_INTERVAL_S = 3
MAX_EVENTS_A_TRANSACTION = 200
MAX_ERROR_CHARS = 500


@dataclass(frozen=True, slots=True)
class Published(Generic[E]):
    position: int
    at: datetime
    event: E


Apply = Callable[[Transaction, Sequence[Published[Any]]], Awaitable[None]]


class Consumer:
    """Its cursor commits with its effects. JetStream is the quick way to hear of events; when that skips
    some, or the source's head runs ahead, the missing range comes straight from the source's outbox.

    An outage (a retryable `Refusal`) is waited out. Any other failure parks the one event that causes it.
    """

    def __init__(
        self, store: Store, name: str, source: str, types: Sequence[type[Event]], apply: Apply
    ) -> None:
        self._store = store
        self._name = name
        self._source = source
        self._types = {type_name(event_type) for event_type in types}
        self._handle = apply
        self._position = 0
        self._head = 0
        self._overdue = 0
        self._is_behind = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()

    @classmethod
    def of_each(
        cls,
        store: Store,
        name: str,
        source: str,
        handlers: Mapping[type[Event], Callable[[Transaction, Published[Any]], Awaitable[None]]],
    ) -> "Consumer":
        async def apply(tx: Transaction, batch: Sequence[Published[Any]]) -> None:
            for published in batch:
                await handlers[type(published.event)](tx, published)

        return cls(store, name, source, list(handlers), apply)

    async def start(self) -> None:
        service = self._store.service
        await service.bus.listen(subjects.outbox_head(self._source), self._note_head)
        service.tasks.every(RETRY_INTERVAL_S, self._follow_stream)
        service.tasks.every(RETRY_INTERVAL_S, self._catch_up_with_head, wake=self._is_behind)
        service.tasks.every(PARKED_POLL_INTERVAL_S, self._retry_parked)

    def _note_head(self, data: bytes, _reply: str) -> None:
        # The stream gets until the next announcement to deliver what this one promises.
        self._overdue, self._head = self._head, int(data)
        if self._position < self._overdue:
            self._is_behind.set()

    async def _catch_up_with_head(self) -> None:
        await self._reach(self._overdue, [])

    async def _follow_stream(self) -> None:
        bus, stream = self._store.service.bus, self._store.stream
        if not bus.connected:
            return
        reconnects = bus.reconnects
        try:
            await stream.ensure()
            subscription = await stream.jetstream.pull_subscribe(
                subjects.events(self._source),
                durable=f"{self._store.service.name}-{self._name}",
                stream=STREAM,
                config=ConsumerConfig(deliver_policy=DeliverPolicy.NEW, ack_wait=ACK_WAIT_S),
            )
            try:
                # After a reconnect the server may have forgotten the stream and this consumer.
                while bus.connected and bus.reconnects == reconnects:
                    try:
                        [message] = await subscription.fetch(1, timeout=FETCH_LIMIT_S)
                    except TimeoutError:
                        continue
                    entries = OutboxBatch.model_validate_json(message.data).entries
                    await self._reach(entries[-1].position, entries)
                    await message.ack()
            finally:
                await subscription.unsubscribe()
        except BUS_ERRORS as error:
            raise Unavailable from error

    async def _reach(self, target: int, at_hand: Sequence[OutboxEntry]) -> None:
        async with self._one_at_a_time:
            if self._position < target:
                await self._apply_or_park(at_hand)
            while self._position < target:
                asked_after = self._position
                missed = await self._store.service.calls.ask(
                    Resend(after=asked_after), subject=subjects.outbox(self._source)
                )
                if not missed.entries or missed.entries[0].position > asked_after + 1:
                    await self._skip_to(missed.entries[0].position - 1 if missed.entries else target)
                await self._apply_or_park(missed.entries)

    async def _skip_to(self, position: int) -> None:
        log.error(
            "events have left the outbox unread", consumer=self._name, after=self._position, up_to=position
        )
        await self._store.database.fetch(
            "UPDATE consumer_cursors SET position = greatest(position, $2) WHERE consumer = $1",
            self._name,
            position,
        )

    async def _apply_or_park(self, entries: Sequence[OutboxEntry]) -> None:
        for first in range(0, len(entries) or 1, MAX_EVENTS_A_TRANSACTION):
            batch = entries[first : first + MAX_EVENTS_A_TRANSACTION]
            if await _failure_of(self._advance(batch)):
                for entry in batch:
                    await self._apply_or_park_one(entry)

    async def _apply_or_park_one(self, entry: OutboxEntry) -> None:
        for _ in range(ATTEMPTS_BEFORE_PARKING):
            if not (failure := await _failure_of(self._advance([entry]))):
                return
            await asyncio.sleep(ATTEMPT_INTERVAL_S)
        log.error("event parked", consumer=self._name, position=entry.position, exc_info=failure)
        await self._advance([entry], park_for=failure)

    async def _advance(self, entries: Sequence[OutboxEntry], park_for: Exception | None = None) -> None:
        """Handle those of the entries that come straight after the cursor, if any do."""
        async with self._store.transaction() as tx:
            position = await tx.db.fetchval(
                "INSERT INTO consumer_cursors (consumer, source) VALUES ($1, $2)"
                " ON CONFLICT (consumer) DO UPDATE SET source = $2 RETURNING position",
                self._name,
                self._source,
            )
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
        self._position = position

    async def _apply(self, tx: Transaction, entries: Sequence[OutboxEntry]) -> None:
        batch = [
            Published(entry.position, entry.at, PUBLISHED.decode(entry.type, entry.version, entry.data))
            for entry in entries
            if entry.type in self._types
        ]
        if batch:
            await self._handle(tx, batch)

    async def _park(self, tx: Transaction, entry: OutboxEntry, error: Exception) -> None:
        await tx.db.execute(
            "INSERT INTO parked_events (consumer, position, entry, error) VALUES ($1, $2, $3, $4)"
            " ON CONFLICT (consumer, position) DO UPDATE SET error = $4, retry = false",
            self._name,
            entry.position,
            entry.to_json().decode(),
            repr(error)[:MAX_ERROR_CHARS],
        )

    async def _retry_parked(self) -> None:
        for row in await self._store.database.fetch(
            "SELECT entry FROM parked_events WHERE consumer = $1 AND retry ORDER BY position LIMIT $2",
            self._name,
            MAX_EVENTS_A_TRANSACTION,
        ):
            entry = OutboxEntry.model_validate_json(row["entry"])
            if failure := await _failure_of(self._unpark(entry)):
                async with self._store.transaction() as tx:
                    await self._park(tx, entry, failure)

    async def _unpark(self, entry: OutboxEntry) -> None:
        async with self._store.transaction() as tx:
            if await tx.db.fetchval(
                "DELETE FROM parked_events WHERE consumer = $1 AND position = $2 RETURNING true",
                self._name,
                entry.position,
            ):
                await self._apply(tx, [entry])


async def _failure_of(attempt: Awaitable[None]) -> Exception | None:
    try:
        await attempt
    except Exception as error:
        if isinstance(error, Refusal) and error.retryable:
            raise Unavailable from error
        return error
    return None
