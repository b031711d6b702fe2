"""An order that a restore lost is made again from its payment's label."""

from collections.abc import Mapping

import structlog

from hangjack_events.requests.user_facts import GetStanding
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.store import Store
from hangjack_wallet.economy.packs_and_ads import PackEntry
from hangjack_wallet.payments.check_queue import queue_checks
from hangjack_wallet.payments.labels import Label
from hangjack_wallet.payments.order import find_order
from hangjack_wallet.payments.providers.contract import Payment

log = structlog.get_logger()

#: This SQL condition finds an order that is paid for and waits to be given to a player.
AWAITING_BUYER = "unclaimed AND status = 'pending' AND payment IS NOT NULL"

# A backup may have caught an order before it had the provider's id.
_RECOVER = """
INSERT INTO orders (
    id, user_id, provider, pack, name, coins, price, currency, site, reference, created_at, unclaimed,
    check_at
) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, '', $9, $10, $11, now() + interval '1 minute')
ON CONFLICT (id) DO UPDATE SET reference = excluded.reference, check_at = excluded.check_at
    WHERE orders.reference IS NULL AND orders.provider = excluded.provider
"""


async def is_registered(store: Store, user: str) -> bool:
    return (await store.service.calls.ask(GetStanding(user=user))).registered


async def recover_order(
    store: Store, packs: Mapping[str, PackEntry], provider: str, label: Label, payment: Payment
) -> None:
    """Make the order again unless it exists. This credits no coins."""
    order = await find_order(store.database, label.order)
    if order and order.reference:
        if order.reference != payment.report.reference:
            log.warning("a second payment names an order", order=order.id, payment=payment.report.payment)
        return
    pack, name = next(
        ((id_, pack.name) for id_, pack in packs.items() if (pack.coins, pack.money) == label[2:]),
        ("", "Coins"),
    )
    # Only the registered can buy. Anyone else lost their account, or their way into it, in the same restore.
    unclaimed = not await is_registered(store, label.user)
    await store.database.fetch(
        _RECOVER,
        *(label.order, label.user, provider, pack, name, label.coins, *label.price),
        *(payment.report.reference, payment.created_at, unclaimed),
    )
    log.warning("a lost order was recovered", order=label.order, provider=provider, unclaimed=unclaimed)


async def give_order(db: Connection, order_id: str, user: str) -> bool:
    """Return False unless the order was unclaimed.

    Its payment is read again, and credited as it then stands.
    """
    row = await db.fetchrow(
        "UPDATE orders SET user_id = $2, unclaimed = false, problem = NULL"
        f" WHERE id = $1 AND {AWAITING_BUYER} RETURNING provider, payment",
        order_id,
        user,
    )
    if row:
        await queue_checks(db, row["provider"], changed=[row["payment"]])
    return row is not None
