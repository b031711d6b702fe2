"""Read-only questions about any service's outbox. A `schema` goes into SQL, so it is never a user's text."""

import asyncpg

from hangjack_runtime.storage.database import Connection


async def has_outbox(db: Connection, schema: str) -> bool:
    return bool(await db.fetchval("SELECT to_regclass($1)", f"{schema}.outbox"))


async def outbox_extent(db: Connection, schema: str) -> asyncpg.Record:
    [extent] = await db.fetch(
        "SELECT count(*) AS kept, count(position) AS numbered,"
        " coalesce(min(position), 0) AS first, coalesce(max(position), 0) AS last,"
        " coalesce(extract(epoch FROM now() - min(at)), 0)::float AS oldest_s,"
        f" (SELECT position FROM {schema}.outbox_head) AS head FROM {schema}.outbox"
    )
    return extent


async def events_after(db: Connection, schema: str, position: int) -> asyncpg.Record:
    """How many committed events follow a position, numbered or not, and the age of the oldest."""
    [unread] = await db.fetch(
        f"SELECT (SELECT position FROM {schema}.outbox_head) AS head, count(*) AS behind,"
        " coalesce(extract(epoch FROM now() - min(at)), 0)::float AS behind_s"
        f" FROM {schema}.outbox WHERE position > $1 OR position IS NULL",
        position,
    )
    return unread


async def events_of_type(db: Connection, schema: str, name: str) -> list[asyncpg.Record]:
    return await db.fetch(f"SELECT at, data::text FROM {schema}.outbox WHERE type = $1", name)


async def count_parked(db: Connection, schema: str) -> int:
    return int(await db.fetchval(f"SELECT count(*) FROM {schema}.parked_events"))
