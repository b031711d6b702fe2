"""An operator's view of the outboxes, cursors and parked events in every service's schema."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

import asyncpg

from hangjack.services import SERVICES

if TYPE_CHECKING:
    Database: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Database = asyncpg.Connection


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
        for cursor in await db.fetch(
            f"SELECT consumer, source, position, (SELECT count(*) FROM {service}.parked_events AS parked"
            " WHERE parked.consumer = cursors.consumer) AS parked"
            f" FROM {service}.consumer_cursors AS cursors ORDER BY consumer"
        ):
            if (source := cursor["source"]) in schemas:
                [unread] = await db.fetch(
                    f"SELECT (SELECT position FROM {source}.outbox_head) AS head, count(*) AS behind,"
                    " coalesce(extract(epoch FROM now() - min(at)), 0)::float AS behind_s"
                    f" FROM {source}.outbox WHERE position > $1 OR position IS NULL",
                    cursor["position"],
                )
                found.append(ConsumerState(service=service, **dict(cursor), **dict(unread)))
    return found


async def parked_events_of(db: Database, most: int) -> list[ParkedEvent]:
    """The first `most` of each service."""
    return [
        ParkedEvent(service=service, **dict(row))
        for service in await schemas_of(db)
        for row in await db.fetch(
            "SELECT consumer, position, entry->>'type' AS type, entry->>'data' AS data, error, retry,"
            " to_char(parked_at AT TIME ZONE 'UTC', 'YYYY-MM-DD\"T\"HH24:MI:SS\"Z\"') AS parked_at"
            f" FROM {service}.parked_events ORDER BY consumer, position LIMIT $1",
            most,
        )
    ]


async def mark_for_retry(db: Database, consumer: str | None, position: int | None) -> int:
    """`consumer` is `service.name`. None stands for all. Returns how many parked events were marked."""
    marked = [
        await db.fetch(
            f"UPDATE {service}.parked_events SET retry = true"
            f" WHERE coalesce('{service}.' || consumer = $1, true) AND coalesce(position = $2, true)"
            " RETURNING position",
            consumer,
            position,
        )
        for service in await schemas_of(db)
    ]
    return sum(map(len, marked))
