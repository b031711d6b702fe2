"""The rest between deals, which the operator's ad window may lengthen."""

from hangjack_events.errors import Unavailable
from hangjack_events.published.wallet import IntermissionSet
from hangjack_runtime.consumers.consumer import Consumer, Published
from hangjack_runtime.storage.database import Database
from hangjack_runtime.store import Store, Transaction

READ_LIMIT_S = 2


async def follow_intermission(store: Store) -> None:
    await Consumer.of_each(store, "intermission", "wallet", {IntermissionSet: _save}).start()


async def _save(tx: Transaction, published: Published[IntermissionSet]) -> None:
    await tx.db.execute("UPDATE intermission SET ms = $1", published.event.ms)


async def intermission_ms(database: Database) -> int:
    """Read each time, since only one of the workers hears the event. In an outage the ad is what yields."""
    try:
        async with database.connection(READ_LIMIT_S) as db:
            return await db.fetchval("SELECT ms FROM intermission") or 0
    except Unavailable:
        return 0
