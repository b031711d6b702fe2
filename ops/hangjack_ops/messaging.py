"""An operator's view of the outboxes, cursors, parked events and audit log in every service's schema."""

from dataclasses import dataclass

from hangjack_events.requests.admin import AuditEntry
from hangjack_ops.database import Database, as_service
from hangjack_ops.services import SERVICES
from hangjack_runtime import audit, parked


@dataclass(frozen=True)
class ConsumerState:
    service: str
    consumer: str
    source: str
    position: int
    head: int
    #: Committed events that it has not reached, numbered yet or not.
    behind: int
    #: The age of the oldest of them.
    behind_s: float
    parked: int


@dataclass(frozen=True)
class OutboxState:
    service: str
    kept: int
    oldest_s: float
    #: The consumers that have not handled the oldest event, and so keep it and all later ones.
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


async def schemas_of(db: Database) -> list[str]:
    """The services that have a schema here. Being from `SERVICES`, the names are safe to put in SQL."""
    return [name for name in SERVICES if await db.fetchval("SELECT to_regclass($1)", f"{name}.outbox")]


async def consumers_of(db: Database) -> list[ConsumerState]:
    schemas, found = await schemas_of(db), []
    for service in schemas:
        async with as_service(db, service) as own:
            cursors = await parked.cursors(own)
        for cursor in cursors:
            if (source := cursor["source"]) in schemas:
                [unread] = await db.fetch(
                    f"SELECT (SELECT position FROM {source}.outbox_head) AS head, count(*) AS behind,"
                    " coalesce(extract(epoch FROM now() - min(at)), 0)::float AS behind_s"
                    f" FROM {source}.outbox WHERE position > $1 OR position IS NULL",
                    cursor["position"],
                )
                found.append(ConsumerState(service=service, **dict(cursor), **dict(unread)))
    return found


async def outboxes_of(db: Database) -> list[OutboxState]:
    schemas, found = await schemas_of(db), []
    for source in schemas:
        [(first, kept, oldest_s)] = await db.fetch(
            f"SELECT min(position), count(*), extract(epoch FROM now() - min(at))::float FROM {source}.outbox"
        )
        waiting_for = []
        for service in schemas:
            async with as_service(db, service) as own:
                handled = await parked.handled_positions(own, source)
            waiting_for += [f"{service}.{name}" for name in sorted(handled) if handled[name] < (first or 0)]
        found.append(OutboxState(source, kept, oldest_s or 0, waiting_for))
    return found


async def parked_events_of(db: Database, most: int) -> list[ParkedEvent]:
    """The first `most` of each service."""
    found = []
    for service in await schemas_of(db):
        async with as_service(db, service) as own:
            for row in await parked.parked_events(own, most):
                found.append(
                    ParkedEvent(service=service, **{**row, "parked_at": f"{row['parked_at']:%FT%TZ}"})
                )
    return found


async def mark_for_retry(db: Database, consumer: str | None, position: int | None) -> int:
    """`consumer` is `service.name`. None stands for all. Returns how many parked events were marked."""
    wanted, _, name = consumer.partition(".") if consumer else (None, None, None)
    count = 0
    for service in await schemas_of(db):
        if wanted in (None, service):
            async with as_service(db, service) as own:
                count += await parked.mark_for_retry(own, audit.operator(), service, name, position)
    return count


async def discard_parked(db: Database, consumer: str, position: int) -> bool:
    service, _, name = consumer.partition(".")
    if service not in await schemas_of(db):
        return False
    async with as_service(db, service) as own:
        return await parked.discard(own, audit.operator(), service, name, position)


async def audit_log_of(db: Database, most: int, user: str | None) -> list[AuditEntry]:
    entries = []
    for service in await schemas_of(db):
        async with as_service(db, service) as own:
            entries += await audit.read_entries(own, most, user)
    return audit.newest_first(entries)[:most]
