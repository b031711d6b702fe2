"""Forgetting what never moved a coin."""

from datetime import timedelta

from hangjack_runtime.database import Database

#: Well past the last day on which a provider could say that one was paid after all.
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
