"""An operator's view of the outboxes, cursors, parked events and audit log in every service's schema."""

from dataclasses import dataclass

from hangjack_events.requests.admin import AuditEntry
from hangjack_ops.database import as_service
from hangjack_ops.services import SERVICES
from hangjack_runtime.messaging import inspection, parked
from hangjack_runtime.storage import audit
from hangjack_runtime.storage.database import Connection


@dataclass(frozen=True)
class ConsumerState:
    service: str
    consumer: str
    source: str
    position: int
    head: int
    #: This counts the committed events that the consumer has not reached, numbered yet or not.
    behind: int
    #: The oldest of those events is this old.
    behind_s: float
    parked: int


@dataclass(frozen=True)
class OutboxState:
    service: str
    kept: int
    oldest_s: float
    #: These consumers have not handled the oldest event, and so keep it and all later ones.
    waiting_for: list[str]


@dataclass(frozen=True)
class ParkedEvent:
    service: str
    consumer: str
    position: int
    type: str
    data: str
    error: str
    parked_at: str
    retry: bool


async def schemas_of(db: Connection) -> list[str]:
    """The services that have a schema here. Being from `SERVICES`, the names are safe to put in SQL."""
    return [name for name in SERVICES if await inspection.has_outbox(db, name)]


async def consumers_of(db: Connection) -> list[ConsumerState]:
    schemas, found = await schemas_of(db), []
    for service in schemas:
        async with as_service(db, service) as own:
            cursors = await parked.cursors(own)
        for cursor in cursors:
            if (source := cursor["source"]) in schemas:
                unread = await inspection.events_after(db, source, cursor["position"])
                found.append(ConsumerState(service=service, **dict(cursor), **dict(unread)))
    return found


async def outboxes_of(db: Connection) -> list[OutboxState]:
    schemas, found = await schemas_of(db), []
    for source in schemas:
        extent = await inspection.outbox_extent(db, source)
        waiting_for = []
        for service in schemas:
            async with as_service(db, service) as own:
                handled = await parked.handled_positions(own, source)
            waiting_for += [
                f"{service}.{name}" for name in sorted(handled) if handled[name] < extent["first"]
            ]
        found.append(OutboxState(source, extent["kept"], extent["oldest_s"], waiting_for))
    return found


async def parked_events_of(db: Connection, most: int) -> list[ParkedEvent]:
    """The first `most` of each service."""
    found = []
    for service in await schemas_of(db):
        async with as_service(db, service) as own:
            for row in await parked.parked_events(own, most):
                found.append(
                    ParkedEvent(service=service, **{**row, "parked_at": f"{row['parked_at']:%FT%TZ}"})
                )
    return found


async def mark_for_retry(db: Connection, consumer: str | None, position: int | None) -> int:
    """`consumer` is `service.name`. None stands for all. Returns how many parked events were marked."""
    wanted, _, name = consumer.partition(".") if consumer else (None, None, None)
    count = 0
    for service in await schemas_of(db):
        if wanted in (None, service):
            async with as_service(db, service) as own:
                count += await parked.mark_for_retry(own, audit.operator(), service, name, position)
    return count


async def discard_parked(db: Connection, consumer: str, position: int) -> bool:
    service, _, name = consumer.partition(".")
    if service not in await schemas_of(db):
        return False
    async with as_service(db, service) as own:
        return await parked.discard(own, audit.operator(), service, name, position)


async def audit_log_of(db: Connection, most: int, user: str | None) -> list[AuditEntry]:
    entries = []
    for service in await schemas_of(db):
        async with as_service(db, service) as own:
            entries += await audit.read_entries(own, most, user)
    return audit.newest_first(entries)[:most]
