"""A service's own schema: transactions that publish events, and requests that take effect once."""

import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial
from typing import Any, TypeVar

import asyncpg

from hangjack_events import subjects
from hangjack_events.errors import id_reused
from hangjack_events.frames import Frame
from hangjack_events.model import Event
from hangjack_events.request import Answer, Caller, Request
from hangjack_runtime.messaging.jetstream import JetStream
from hangjack_runtime.messaging.outbox import publish
from hangjack_runtime.messaging.relay import Relay
from hangjack_runtime.messaging.retention import EventRetention
from hangjack_runtime.router import Handler, Router
from hangjack_runtime.service import BadSetting, Service
from hangjack_runtime.settings import StoreSettings
from hangjack_runtime.storage.database import PROBE_LIMIT_S, Connection, Database
from hangjack_runtime.storage.migrate import UnusableDatabase, wait_for_schema
from hangjack_runtime.storage.pruning import PRUNE_INTERVAL_S, prune
from hangjack_runtime.telemetry import tracing

R = TypeVar("R", bound=Request[Any])

# The protocol promises a day.
REQUESTS_KEPT = timedelta(hours=25)


class Transaction:
    """Events commit with the rows. Frames and callbacks go out only afterwards."""

    def __init__(self, connection: Connection, service: Service | None = None) -> None:
        """A command has no service. It calls `save_events` itself, and no frame or callback goes out."""
        self.db = connection
        self._service = service
        self.events: list[Event] = []
        #: Its events carry on this trace.
        self.trace = tracing.traceparent()
        self.callbacks: list[Callable[[], None]] = []

    @property
    def service(self) -> Service:
        if self._service is None:
            raise RuntimeError("This step needs a running service")
        return self._service

    def publish(self, event: Event) -> None:
        self.events.append(event)

    def push(self, user: str, frame: Frame) -> None:
        self.after_commit(lambda: self.service.push(user, frame))

    def post(self, subject: str, payload: bytes) -> None:
        self.after_commit(lambda: self.service.bus.post(subject, payload))

    def after_commit(self, callback: Callable[[], None]) -> None:
        self.callbacks.append(callback)

    async def save_events(self) -> None:
        """Call it once, as the last step before the commit."""
        await publish(self.db, *self.events, traceparent=self.trace)


async def _earlier_handling(db: Connection, caller: Caller, request: Request[Any]) -> asyncpg.Record | None:
    """Return the row of a request that was handled before, or else record this one."""
    key, fingerprint = (caller.user, request.id), hashlib.sha256(request.to_json()).digest()
    # A repeat that races the original waits here for it to commit.
    if await db.fetchval(
        "INSERT INTO handled_requests (user_id, request_id, fingerprint) VALUES ($1, $2, $3)"
        " ON CONFLICT DO NOTHING RETURNING true",
        *key,
        fingerprint,
    ):
        return None
    [first] = await db.fetch(
        "SELECT fingerprint, answer FROM handled_requests WHERE user_id = $1 AND request_id = $2", *key
    )
    if first["fingerprint"] != fingerprint:
        raise id_reused()
    return first


class Store:
    def __init__(self, service: Service, settings: StoreSettings, *, batch_events: bool = False) -> None:
        self.service = service
        self.database = Database(
            settings.database_url.get_secret_value(), service.name, settings.database_connections
        )
        self.jetstream = JetStream(service.bus, settings.stream_replicas)
        self.relay = Relay(service, self.database, self.jetstream, batch_events=batch_events)
        self.retention = EventRetention(service, self.database, timedelta(days=settings.outbox_days))

    @classmethod
    async def open(cls, service: Service, settings: StoreSettings, *, batch_events: bool = False) -> "Store":
        """Wait for Postgres and `hangjack_<service>/migrations`, and start relaying the outbox."""
        store = cls(service, settings, batch_events=batch_events)
        await store.database.open()
        service.on_exit.callback(store.database.close)
        try:
            await wait_for_schema(
                store.database, service.name, f"hangjack_{service.name}", apply=settings.migrate == "on"
            )
        except UnusableDatabase as error:
            raise BadSetting(str(error)) from None
        service.checks["postgres"] = store.database.is_reachable
        router = Router(service)
        store.retention.add_to(router)
        store.relay.start(router)
        await router.listen(subjects.outbox(service.name))
        service.tasks.every(PRUNE_INTERVAL_S, store._prune_requests)
        service.tasks.every(PRUNE_INTERVAL_S, store.retention.prune_outbox)
        service.metrics.queried_gauge(
            "outbox_overdue_seconds",
            "How long past its time the oldest event has been kept, for a consumer that has not handled it.",
            store.retention.overdue_s,
        )
        service.metrics.queried_gauge(
            "outbox_lag_events",
            "Committed events that the relay has not yet taken.",
            partial(store._count, "SELECT count(*) FROM outbox WHERE position IS NULL"),
        )
        service.metrics.queried_gauge(
            "parked_events",
            "Events that kept failing, and wait for an operator.",
            partial(store._count, "SELECT count(*) FROM parked_events"),
        )
        return store

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self.database.connection() as connection, connection.transaction():
            tx = Transaction(connection, self.service)
            yield tx
            await tx.save_events()
        if tx.events:
            self.relay.wake()
        for callback in tx.callbacks:
            callback()

    def once(self, handler: Callable[[Transaction, Caller, R], Awaitable[Answer]]) -> Handler[R]:
        """Run the handler in a transaction that records its answer, which a repeat then gets instead."""

        async def handle(caller: Caller, request: R) -> Answer:
            async with self.transaction() as tx:
                if first := await _earlier_handling(tx.db, caller, request):
                    answer_type: type[Answer] = request.answer_type()
                    return answer_type.model_validate_json(first["answer"])
                answer = await handler(tx, caller, request)
                await tx.db.execute(
                    "UPDATE handled_requests SET answer = $3 WHERE user_id = $1 AND request_id = $2",
                    *(caller.user, request.id, answer.to_json().decode()),
                )
                return answer

        return handle

    async def do_once(
        self, caller: Caller, request: Request[Any], change: Callable[[Transaction], Awaitable[None]]
    ) -> None:
        """Make a request's change unless it has been made. This suits an answer that is too big to record."""
        async with self.transaction() as tx:
            if not await _earlier_handling(tx.db, caller, request):
                await change(tx)

    async def _count(self, sql: str) -> float:
        async with self.database.connection(PROBE_LIMIT_S) as connection:
            return float(await connection.fetchval(sql))

    async def _prune_requests(self) -> None:
        await prune(self.database, "handled_requests", "at < now() - $1::interval", REQUESTS_KEPT)
