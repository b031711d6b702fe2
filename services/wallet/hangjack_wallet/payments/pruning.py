"""Old orders that never moved a coin are deleted."""

from datetime import timedelta

from hangjack_runtime.storage.database import Database
from hangjack_runtime.storage.pruning import prune

#: This is well past the last day on which a provider could say that an order was paid after all.
UNPAID_KEPT = timedelta(days=90)

# Any other problem is a payment that did not match its order, which the operator may have to refund.
_UNPAID = """
created_at < now() - $1::interval AND status IN ('declined', 'cancelled', 'expired')
    AND (problem IS NULL OR problem LIKE 'Declined: %' OR reference IS NULL)
"""


async def prune_orders(database: Database) -> None:
    await prune(database, "orders", _UNPAID, UNPAID_KEPT)
