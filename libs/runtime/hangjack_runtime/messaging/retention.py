"""Pruning that cannot outrun a consumer.

Services share no tables, so a source asks every service how far its consumers have got. No answer is kept,
so none can be stale after a restore or an upgrade, and a service that does not answer holds everything back.
"""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import wraps
from typing import get_args

import structlog

from hangjack_events import subjects
from hangjack_events.errors import Refusal, Unavailable
from hangjack_events.outbox import FindNextEvent, Handled, NextEvent, ReadHandled
from hangjack_events.request import Caller
from hangjack_events.requests.admin import StoreName
from hangjack_runtime.messaging import parked
from hangjack_runtime.router import Router
from hangjack_runtime.service import Service
from hangjack_runtime.storage.database import PROBE_LIMIT_S, Database
from hangjack_runtime.storage.pruning import MAX_ROWS_A_BATCH

log = structlog.get_logger()

STORES: tuple[str, ...] = get_args(StoreName)
#: Consumers that are no further behind than this count as caught up.
MAX_LAG = timedelta(hours=1)

_OVERDUE_S = """
SELECT greatest(0, extract(epoch FROM now() - $1::interval - (
    SELECT at FROM outbox WHERE position IS NOT NULL ORDER BY position LIMIT 1
)))::float
"""
_LAST_EXPIRED = """
SELECT max(position) FROM (
    SELECT position, at FROM outbox WHERE position IS NOT NULL ORDER BY position LIMIT $2
) AS oldest WHERE at < now() - $1::interval
"""
_NEXT_AT = """
SELECT least(
    (SELECT at FROM outbox WHERE position > $1 ORDER BY position LIMIT 1),
    (SELECT at FROM outbox WHERE position IS NULL ORDER BY id LIMIT 1)
)
"""


class EventRetention:
    def __init__(self, service: Service, database: Database, kept: timedelta) -> None:
        #: This maps each consumer's name to its source. All are here before the process is ready.
        self.consumers: dict[str, str] = {}
        self._service = service
        self._database = database
        self._kept = kept
        self._waiting_for: list[str] = []

    def add_to(self, router: Router) -> None:
        router.add(ReadHandled, self._handled)
        router.add(FindNextEvent, self._next_event)

    async def overdue_s(self) -> float:
        async with self._database.connection(PROBE_LIMIT_S) as db:
            return float(await db.fetchval(_OVERDUE_S, self._kept))

    async def prune_outbox(self) -> None:
        """Only a run from the oldest position goes, so that what remains has no gap."""
        [(expired,)] = await self._database.fetch(_LAST_EXPIRED, self._kept, MAX_ROWS_A_BATCH)
        if expired is None or not self._service.running:
            return
        handled = {}
        for service, answer in (await self._ask_every_service()).items():
            if answer is None:
                handled[service] = 0
            else:
                handled |= {f"{service}.{name}": position for name, position in answer.positions.items()}
        await self._database.fetch(
            "DELETE FROM outbox WHERE position <= $1", min([expired, *handled.values()])
        )
        waiting_for = sorted(name for name, position in handled.items() if position < expired)
        if waiting_for and waiting_for != self._waiting_for:
            log.warning("old events are kept until they are handled", waiting_for=waiting_for)
        self._waiting_for = waiting_for

    def when_caught_up(self, prune: Callable[[], Awaitable[None]]) -> Callable[[], Awaitable[None]]:
        """Wraps the pruning of rows that this service's consumers would need for an old event."""

        @wraps(prune)
        async def prune_if_caught_up() -> None:
            if self._service.running and not await self._is_behind():
                await prune()

        return prune_if_caught_up

    async def is_every_service_ready(self) -> bool:
        return None not in (await self._ask_every_service()).values()

    async def _is_behind(self) -> bool:
        for source in set(self.consumers.values()):
            ask = FindNextEvent(after=min((await self._positions(source)).values()))
            oldest = (await self._service.calls.ask(ask, subject=subjects.outbox(source))).at
            if oldest and oldest < datetime.now(UTC) - MAX_LAG:
                return True
        return False

    async def _ask_every_service(self) -> dict[str, Handled | None]:
        async def ask(service: str) -> Handled | None:
            try:
                call = ReadHandled(source=self._service.name)
                return await self._service.calls.ask(call, subject=subjects.outbox(service))
            except Refusal:
                return None

        return dict(zip(STORES, await asyncio.gather(*map(ask, STORES)), strict=True))

    async def _positions(self, source: str) -> dict[str, int]:
        """A consumer may have no cursor yet, and a cursor may be that of another release's replica."""
        async with self._database.connection() as db:
            stored = await parked.handled_positions(db, source)
        return {name: 0 for name, reads in self.consumers.items() if reads == source} | stored

    async def _handled(self, _caller: Caller, call: ReadHandled) -> Handled:
        if await self._service.problems():
            raise Unavailable
        return Handled(positions=await self._positions(call.source))

    async def _next_event(self, _caller: Caller, call: FindNextEvent) -> NextEvent:
        [(at,)] = await self._database.fetch(_NEXT_AT, call.after)
        return NextEvent(at=at)
