"""The payments that are waiting to be read from their providers."""

from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from hangjack_runtime.storage.database import Connection, Database

#: The first retry comes later than a reading can end. The wait doubles with each failure.
FIRST_RETRY = timedelta(minutes=1)
LAST_RETRY = timedelta(hours=1)
#: A reread of every payment is spaced out, so that fresh changes do not wait behind it.
BULK_SPACING = timedelta(seconds=0.5)

# A refund matters only if its payment is ours, or is queued and may turn out to be ours.
_ADD = """
INSERT INTO payment_checks (provider, payment)
SELECT $1, payment FROM (
    SELECT payment FROM unnest($2::text[]) AS payment
    EXCEPT SELECT payment FROM orders WHERE provider = $1 AND payment = ANY($2)
    UNION SELECT payment FROM orders WHERE provider = $1 AND payment = ANY($3::text[])
    UNION SELECT payment FROM payment_checks WHERE provider = $1 AND payment = ANY($3)
) AS wanted ORDER BY payment
ON CONFLICT (provider, payment) DO UPDATE SET due_at = least(payment_checks.due_at, now()), claim = NULL
"""
_ADD_ALL = """
INSERT INTO payment_checks (provider, payment, due_at)
SELECT provider, payment, now() + $2::interval * (row_number() OVER (ORDER BY created_at DESC) - 1)
FROM orders WHERE provider = $1 AND payment IS NOT NULL ORDER BY payment
ON CONFLICT DO NOTHING
"""
_CLAIM = """
UPDATE payment_checks SET claim = gen_random_uuid(), tries = tries + 1,
    due_at = now() + least($3::interval * 2 ^ least(tries, 20), $4::interval)
WHERE provider = $1 AND payment = ANY(ARRAY(
    SELECT payment FROM payment_checks WHERE provider = $1 AND due_at <= now()
    ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED
)) RETURNING provider, payment, claim
"""
_CLAIMED = "provider = $1 AND payment = $2 AND claim = $3"


class PaymentCheck(NamedTuple):
    provider: str
    payment: str
    claim: UUID


async def queue_checks(
    db: Connection, provider: str, *, sold: Iterable[str] = (), changed: Iterable[str] = ()
) -> None:
    """Queue those of `sold` that no order has, and those of `changed` that one has."""
    await db.execute(_ADD, provider, list(sold), list(changed))


async def queue_every_payment(db: Connection, provider: str) -> None:
    await db.execute(_ADD_ALL, provider, BULK_SPACING)


async def claim_checks(database: Database, provider: str, most: int) -> list[PaymentCheck]:
    return [
        PaymentCheck(*row) for row in await database.fetch(_CLAIM, provider, most, FIRST_RETRY, LAST_RETRY)
    ]


async def finish_check(db: Connection, check: PaymentCheck) -> bool:
    """Return False if the payment was queued again since this claim, as the reading may then be stale."""
    return bool(await db.fetchval(f"DELETE FROM payment_checks WHERE {_CLAIMED} RETURNING true", *check))


async def fail_check(db: Connection, check: PaymentCheck, problem: str) -> bool:
    """Note the problem and leave the check queued. Return False if it was queued again since this claim."""
    sql = f"UPDATE payment_checks SET problem = $4 WHERE {_CLAIMED} RETURNING true"
    return bool(await db.fetchval(sql, *check, problem))
