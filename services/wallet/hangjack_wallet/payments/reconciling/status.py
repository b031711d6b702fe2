"""The console and the command share these functions, which show how far reconciling has got and hurry it."""

from datetime import datetime

from hangjack_events.requests.admin_coins import FailedCheck, ListProgress, Reconciliation
from hangjack_runtime.storage.audit import Actor, record
from hangjack_runtime.storage.database import Connection
from hangjack_wallet.payments.lost_orders import AWAITING_BUYER

MAX_FAILED_CHECKS_LISTED = 10

# A provider whose keys have been taken away is never due.
_IN_USE = "due_at < 'infinity'"
_CHECKS = f"payment_checks WHERE provider IN (SELECT provider FROM provider_lists WHERE {_IN_USE})"


async def reconciliation_status(db: Connection) -> Reconciliation:
    lists = await db.fetch(
        f"SELECT provider, list, read_until, problem FROM provider_lists WHERE {_IN_USE} ORDER BY 1, 2"
    )
    failed = await db.fetch(
        f"SELECT provider, payment, problem FROM {_CHECKS} AND problem IS NOT NULL"
        " ORDER BY tries DESC, payment LIMIT $1",
        MAX_FAILED_CHECKS_LISTED,
    )
    return Reconciliation(
        lists=[ListProgress(**row) for row in lists],
        waiting=await db.fetchval(f"SELECT count(*) FROM {_CHECKS}"),
        failed=[FailedCheck(**row) for row in failed],
        unclaimed=await db.fetchval(f"SELECT count(*) FROM orders WHERE {AWAITING_BUYER}"),
    )


async def reconcile_now(db: Connection, actor: Actor, since: datetime | None = None) -> None:
    """Make the lists due now, in the caller's transaction. With `since`, they are read again from then."""
    await db.execute("UPDATE installation SET lists_from = least(lists_from, $1)", since)
    await db.execute(
        "UPDATE provider_lists SET due_at = now(), claim = NULL, read_until = least(read_until, $1),"
        f" page = CASE WHEN $1 IS NULL THEN page END WHERE {_IN_USE}",
        since,
    )
    await db.execute("UPDATE payment_checks SET due_at = now() WHERE problem IS NOT NULL")
    summary = "Had the payment providers' lists read" + (f" again from {since:%Y-%m-%d}" if since else "")
    await record(db, actor, "reconcile", summary)
