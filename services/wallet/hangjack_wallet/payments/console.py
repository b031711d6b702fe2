"""The admin console's requests about reconciling payments."""

from functools import partial

from hangjack_events.errors import Refusal
from hangjack_events.request import Answer, Caller
from hangjack_events.requests.admin_coins import GetReconciliation, GiveOrder, Reconcile
from hangjack_runtime.console import action
from hangjack_runtime.router import Router
from hangjack_runtime.storage.audit import Actor, record
from hangjack_runtime.store import Store, Transaction
from hangjack_wallet.payments.lost_orders import give_order, is_registered
from hangjack_wallet.payments.reconciling.status import reconcile_now, reconciliation_status


def add_payment_actions(store: Store, router: Router) -> None:
    router.add(GetReconciliation, partial(_status, store))
    router.add(Reconcile, action(store, _reconcile))
    router.add(GiveOrder, action(store, partial(_give, store)))


async def _status(store: Store, _caller: Caller, _request: GetReconciliation) -> Answer:
    async with store.database.connection() as db:
        return await reconciliation_status(db)


async def _reconcile(tx: Transaction, actor: Actor, _request: Reconcile) -> Answer:
    await reconcile_now(tx.db, actor)
    return Answer()


async def _give(store: Store, tx: Transaction, actor: Actor, request: GiveOrder) -> Answer:
    if not await is_registered(store, request.user):
        raise Refusal("not_registered", "Only a registered player can be given an order.")
    if not await give_order(tx.db, request.order, request.user):
        raise Refusal("not_found", "No such order is waiting for a buyer.")
    summary = "Gave an order whose buyer a restore had lost"
    await record(
        tx.db, actor, "give_order", summary, users=[request.user], target=request.order, reason=request.reason
    )
    return Answer()
