"""Webhooks, returning buyers, the poller and the checker all update orders here, so each is credited once.

Locks are taken in one order: the order, its check, the wallet. No provider is called under a lock.
"""

from collections.abc import Callable
from functools import partial

import structlog

from hangjack_events.requests.checkout import PurchaseChanged
from hangjack_runtime.store import Store, Transaction
from hangjack_wallet.coins.ledger import SALES, Leg, open_ledger, player
from hangjack_wallet.economy.schema import Rewards
from hangjack_wallet.payments.check_queue import PaymentCheck, fail_check, finish_check, queue_checks
from hangjack_wallet.payments.loss import Loss, coins_for, loss_of
from hangjack_wallet.payments.order import Order
from hangjack_wallet.payments.providers.contract import CheckoutReport, Payment

log = structlog.get_logger()

# Reports come late and out of order, so an unpaid order's status only moves up this scale.
PROGRESS = {"open": 0, "cancelled": 1, "expired": 1, "pending": 2, "declined": 3}
UNCLAIMED = "Paid, but a restore lost the buyer's account. Give it to their new one, or refund it."


class OrderUpdater:
    def __init__(self, store: Store, rewards: Rewards, count_failure: Callable[[str, str], None]) -> None:
        self._store = store
        self._rewards = rewards
        self._count_failure = count_failure

    async def apply_report(self, provider: str, report: CheckoutReport) -> None:
        async with self._store.transaction() as tx:
            # A report with no order is another site's, or else the checker will recover the order from its
            # label.
            if order := await _lock_order(tx, provider, report.reference):
                if report.state == "paid" and report.payment and not _mismatch(order, report):
                    # A refund may have been reported earlier and dropped, because its payment was then
                    # unknown.
                    await queue_checks(tx.db, provider, sold=[report.payment])
                _tell(tx, order, await self._apply(tx, order, report))

    async def apply_payment(self, check: PaymentCheck, payment: Payment) -> None:
        """Bring an order's coins into line with the money that the operator has now."""
        async with self._store.transaction() as tx:
            order = await _lock_order(tx, check.provider, payment.report.reference)
            if order and payment.problem:
                is_latest = await fail_check(tx.db, check, payment.problem)
            else:
                is_latest = await finish_check(tx.db, check)
            if order is None or not is_latest:
                return
            changed = await self._apply(tx, order, payment.report)
            if changed.payment == check.payment and payment.report.state == "paid":
                loss = loss_of(order.money, payment.refunds, payment.disputes)
                if changed.unclaimed:
                    changed = await _keep_unclaimed(tx, changed, loss)
                elif changed.paid_at and (not payment.problem or loss.amount > order.money_reversed):
                    changed = await self._take_back(tx, changed, loss)
            _tell(tx, order, changed)

    async def _apply(self, tx: Transaction, order: Order, report: CheckoutReport) -> Order:
        if order.paid_at:
            return order
        if problem := _mismatch(order, report):
            await self._note_mismatch(tx, order, problem)
            return order
        if report.state != "paid":
            return await self._advance(tx, order, report)
        if not order.unclaimed:
            return await self._credit(tx, order, report.payment)
        if order.payment:
            return order
        return await _update(
            tx, order, "status = 'pending', payment = $2, problem = $3", report.payment, UNCLAIMED
        )

    async def _credit(self, tx: Transaction, order: Order, payment: str | None) -> Order:
        async with open_ledger(tx, self._rewards, [order.user_id]) as ledger:
            bought = Leg(player(order.user_id), order.coins, "pack", f"Bought {order.description}")
            ledger.transfer(f"order:{order.id}:paid", [Leg(SALES, -order.coins, "pack"), bought])
        tx.after_commit(partial(log.info, "order paid", order=order.id, provider=order.provider))
        changes = "status = 'paid', paid_at = now(), payment = $2, problem = NULL, check_at = NULL"
        return await _update(tx, order, changes, payment)

    async def _advance(self, tx: Transaction, order: Order, report: CheckoutReport) -> Order:
        declined = partial(self._count_failure, order.provider, "declined")
        problem = f"Declined: {report.reason}" if report.reason else order.problem
        if report.state == "bounced":
            if report.attempt != order.declines:
                return order
            tx.after_commit(declined)
            return await _update(tx, order, "declines = declines + 1, bounced = true, problem = $2", problem)
        if report.state == "expired" and order.status == "cancelled":
            return await _update(tx, order, "check_at = NULL")
        if PROGRESS[report.state] <= PROGRESS[order.status]:
            return order
        if report.state == "declined":
            tx.after_commit(declined)
        # A cancelled order is still watched: its page may be open in another tab.
        is_watched = report.state in ("pending", "cancelled")
        changes = "status = $2, problem = $3, check_at = CASE WHEN $4 THEN coalesce(check_at, now()) END"
        return await _update(tx, order, changes, report.state, problem, is_watched)

    async def _note_mismatch(self, tx: Transaction, order: Order, problem: str) -> None:
        if problem != order.problem:
            await _update(tx, order, "problem = $2", problem)
            tx.after_commit(partial(self._count_failure, order.provider, "mismatch"))
            log.error("a payment does not match its order", order=order.id, problem=problem)

    async def _take_back(self, tx: Transaction, order: Order, loss: Loss) -> Order:
        coins = coins_for(loss.amount, order.price, order.coins)
        if more := coins - order.coins_reversed:
            if more > 0:
                kind, note = "reversal", f"{order.name}: payment {loss.status}"
            else:
                kind, note = "reinstatement", f"{order.name}: payment restored"
            async with open_ledger(tx, self._rewards, [order.user_id]) as ledger:
                legs = [Leg(player(order.user_id), -more, kind, note), Leg(SALES, more, kind)]
                ledger.transfer(f"order:{order.id}:{order.adjustments + 1}", legs)
        changes = "status = $2, money_reversed = $3, coins_reversed = $4, adjustments = adjustments + $5"
        return await _update(tx, order, changes, loss.status, loss.amount, coins, int(more != 0))


def _mismatch(order: Order, report: CheckoutReport) -> str | None:
    if report.wrong_mode:
        return "The payment and the server's keys differ in being live or for tests."
    if report.money != order.money and (report.money or report.state == "paid"):
        return f"The provider reported {report.money or 'no amount'} for an order of {order.money}."
    return None


async def _keep_unclaimed(tx: Transaction, order: Order, loss: Loss) -> Order:
    """An unclaimed order waits for as long as any of its money is left."""
    status, problem = ("pending", UNCLAIMED) if loss.amount < order.price else ("cancelled", None)
    return await _update(
        tx, order, "status = $2, problem = $3, money_reversed = $4", status, problem, loss.amount
    )


async def _lock_order(tx: Transaction, provider: str, reference: str) -> Order | None:
    sql = "SELECT * FROM orders WHERE provider = $1 AND reference = $2 FOR UPDATE"
    row = await tx.db.fetchrow(sql, provider, reference)
    return Order.of(row) if row else None


async def _update(tx: Transaction, order: Order, changes: str, *values: object) -> Order:
    sql = f"UPDATE orders SET {changes} WHERE id = $1 RETURNING *"
    return Order.of(await tx.db.fetchrow(sql, order.id, *values))


def _tell(tx: Transaction, before: Order, after: Order) -> None:
    if (purchase := after.as_purchase()) != before.as_purchase():
        tx.push(after.user_id, PurchaseChanged(purchase=purchase))
