"""Old orders that never moved a coin are deleted."""

from datetime import timedelta

from hangjack_runtime.storage.database import Database

#: This is well past the last day on which a provider could say that an order was paid after all.
UNPAID_KEPT = timedelta(days=90)
MAX_ROWS_PRUNED = 20_000

# Any other problem is a payment that did not match its order, which the operator may have to refund.
_UNPAID = """
DELETE FROM orders WHERE id = ANY(ARRAY(
    SELECT id FROM orders
    WHERE created_at < now() - $1::interval AND status IN ('declined', 'cancelled', 'expired')
        AND (problem IS NULL OR problem LIKE 'Declined: %' OR reference IS NULL)
    LIMIT $2 FOR UPDATE SKIP LOCKED
))
"""


async def prune_orders(database: Database) -> None:
    await database.fetch(_UNPAID, UNPAID_KEPT, MAX_ROWS_PRUNED)
