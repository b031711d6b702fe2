"""Keeping the events that followed a backup from reaching the restored services.

NATS may still hold them, under the very positions that the outboxes would now give to other events.
So every position moves up, past any that was ever published, and consumers drop those as repeats.
"""

from hangjack_ops.schemas import SCHEMAS
from hangjack_runtime.database import Connection

# A head moves to the clock's microseconds and no further. No outbox outruns that clock, so the next
# restore clears this one's events too, whichever backup it takes. The fixed step is for a clock gone back.
_STEP = """
SELECT CASE WHEN clock > position THEN clock - position ELSE 1e12::bigint END
FROM {}.outbox_head, (SELECT (extract(epoch FROM clock_timestamp()) * 1e6)::bigint AS clock) AS now
"""


async def leave_old_positions_behind(db: Connection) -> None:
    """Positions that are keys go by way of their negatives, or one could land on another's old place."""
    for source in SCHEMAS:
        step = await db.fetchval(_STEP.format(source))
        await db.execute(f"UPDATE {source}.outbox SET position = -position")
        await db.execute(f"UPDATE {source}.outbox SET position = $1 - position", step)
        await db.execute(f"UPDATE {source}.outbox_head SET position = position + $1", step)
        for schema in SCHEMAS:
            await db.execute(
                f"UPDATE {schema}.parked_events SET position = -position"
                f" WHERE consumer IN (SELECT consumer FROM {schema}.consumer_cursors WHERE source = $1)",
                source,
            )
            await db.execute(
                f"UPDATE {schema}.parked_events SET position = $1 - position,"
                " entry = jsonb_set(entry::jsonb, '{position}', to_jsonb($1 - position))::json"
                " WHERE position < 0",
                step,
            )
            await db.execute(
                f"UPDATE {schema}.consumer_cursors SET position = position + $1 WHERE source = $2",
                step,
                source,
            )
