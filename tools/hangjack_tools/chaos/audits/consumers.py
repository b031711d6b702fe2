"""Every outbox is numbered without a gap, and every consumer reached its end with nothing parked."""

from collections.abc import AsyncIterator

from hangjack_ops.database import Database
from hangjack_ops.messaging import consumers_of, schemas_of
from hangjack_tools.chaos.evidence import Evidence


async def audit(db: Database, evidence: Evidence) -> AsyncIterator[str]:
    published = 0
    for schema in await schemas_of(db):
        [(rows, numbered, last, head)] = await db.fetch(
            "SELECT count(*), count(position), coalesce(max(position), 0),"
            f" (SELECT position FROM {schema}.outbox_head) FROM {schema}.outbox"
        )
        published += rows
        if not rows == numbered == last == head:
            yield f"{schema}'s outbox has {rows} events, {numbered} numbered up to {last}, and head {head}"
    for state in await consumers_of(db):
        name = f"{state.service}.{state.consumer}"
        if state.position != state.head:
            yield f"{name} is at {state.position}, and {state.source}'s head at {state.head}"
        if state.parked:
            yield f"{name} has parked {state.parked} events"
    evidence.checked["events between services"] = published
