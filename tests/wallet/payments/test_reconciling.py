"""Unless a test delivers its webhooks, the wallet learns everything here from the providers' lists."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import pytest

from hangjack_events.requests.admin_coins import GetReconciliation, GiveOrder, ListOrders, Reconcile
from hangjack_events.requests.checkout import GetPurchases
from hangjack_runtime.storage.audit import operator
from hangjack_wallet.main import start
from hangjack_wallet.payments.check_queue import PaymentCheck
from hangjack_wallet.payments.labels import Labels
from hangjack_wallet.payments.order import find_order
from hangjack_wallet.payments.order_updater import OrderUpdater
from hangjack_wallet.payments.providers.contract import CheckoutReport, Payment
from hangjack_wallet.payments.reconciling import list_reader, payment_checker
from hangjack_wallet.payments.reconciling.status import reconcile_now
from tests.support.in_process import run_in_thread
from tests.support.paypal import DAY_S, DISPUTES, TRANSACTIONS
from tests.support.waiting import async_wait_until
from tests.wallet.bank import REWARDS, new_id, running_service
from tests.wallet.payments.buyer import CENTS, COINS, GUEST, UNREGISTERED, Buyer, refusal_of

pytestmark = pytest.mark.asyncio(loop_scope="module")
only_stripe = pytest.mark.parametrize("buyer", ["stripe"], indirect=True)
only_paypal = pytest.mark.parametrize("buyer", ["paypal"], indirect=True)


@pytest.fixture(scope="module")
def hurried():
    return list_reader, payment_checker


async def reconcile(buyer, days_back=0):
    """Gives what the operator then sees."""
    bank = buyer.bank
    if days_back:
        async with bank.store.transaction() as tx:
            await reconcile_now(tx.db, operator(), datetime.now(UTC) - timedelta(days=days_back))
    else:
        await bank.ask(Reconcile(), "admin")

    async def all_are_read():
        unread = "due_at <= now() OR claim IS NOT NULL AND problem IS NULL"
        return not await bank.query(f"SELECT FROM wallet.provider_lists WHERE {unread}")

    await async_wait_until(all_are_read)
    # A rereading of every payment is spread over time.
    await bank.query("UPDATE wallet.payment_checks SET due_at = now() WHERE claim IS NULL")
    # Both providers' lists were read, and the operator sees one count for both.
    for provider in ("stripe", "paypal"):
        await buyer.checks_end(provider)
    return await bank.ask(GetReconciliation(), "admin")


async def pay_for_a_lost_order(buyer, *, delayed=False):
    """The order is then gone, as after a restore to before it."""
    url = await buyer.start()
    await buyer.sql("DELETE FROM wallet.orders WHERE user_id = $1 AND paid_at IS NULL")
    buyer.provider.pay(url, delayed=delayed)
    if buyer.provider.name == "paypal":
        buyer.provider.capture(url)
    return url


@asynccontextmanager
async def second_replica(bank):
    async with running_service("wallet", bank.settings) as service:
        await start(service, bank.settings)
        yield


async def test_refunds_and_disputes_that_no_webhook_told_of_are_found_by_any_replica(buyer):
    provider, urls = buyer.provider, [await buyer.buy() for _ in range(5)]
    await buyer.checks_end()
    provider.page_size = 2
    provider.refund(urls[0], 100)
    provider.refund(urls[1], CENTS)
    for url in urls[2:]:
        provider.dispute(url)
    async with second_replica(buyer.bank):
        await reconcile(buyer)
        assert await buyer.standing() == ("disputed", COINS - 1203)
        provider.dispute(urls[4], "won")
        await reconcile(buyer)
        status = await reconcile(buyer)
    assert await buyer.standing() == ("paid", 2 * COINS - 1203)
    assert len(await buyer.bank.lines(buyer.user)) == 5 + 5 + 1
    assert [each.problem for each in status.lists] == [None] * 4
    assert datetime.now(UTC) - min(each.read_until for each in status.lists) < timedelta(minutes=5)


async def test_a_lost_order_is_made_again_and_credited_once_less_its_refund(buyer):
    buyer.provider.page_size = 2
    for _ in range(3):
        url = await pay_for_a_lost_order(buyer)
    buyer.provider.refund(url, 100)
    await reconcile(buyer)
    assert await buyer.bank.gains(buyer.user) == [3 * COINS - 1203]
    await buyer.enqueue()
    await reconcile(buyer)
    purchases = (await buyer.ask(GetPurchases())).purchases
    assert sorted((one.name, one.price, one.status) for one in purchases) == [
        ("Purse", "4.99", status) for status in ("paid", "paid", "refunded")
    ]
    assert await buyer.bank.gains(buyer.user) == [3 * COINS - 1203]


async def test_a_lost_orders_webhook_is_enough_and_a_debit_is_still_waited_for(buyer):
    url = await pay_for_a_lost_order(buyer, delayed=True)
    await buyer.enqueue()
    assert await buyer.standing() == ("pending", 0)
    buyer.provider.clear(url, succeeds=True)
    await buyer.enqueue()
    assert await buyer.standing() == ("paid", COINS)


async def test_the_operator_gives_an_order_whose_buyer_is_lost_to_their_new_account(buyer):
    bank, heir = buyer.bank, Buyer(buyer.bank, buyer.provider)
    url = await pay_for_a_lost_order(buyer)
    UNREGISTERED.add(buyer.user)
    buyer.provider.refund(url, 100)
    assert (await reconcile(buyer)).unclaimed == 1
    await buyer.enqueue()
    assert await buyer.standing() == ("pending", 0)
    [order] = (await bank.ask(ListOrders(user=buyer.user, troubled=True), "admin")).orders
    assert (order.unclaimed, order.payment) == (True, buyer.provider.payment_at(url))

    def give(user):
        return bank.ask(GiveOrder(order=order.id, user=user, reason="They sent the receipt."), "admin")

    assert (await refusal_of(give(GUEST))).code == "not_registered"
    await give(heir.user)
    assert (await refusal_of(give(new_id()))).code == "not_found"
    assert (await reconcile(buyer)).unclaimed == 0
    assert await heir.standing() == ("refunded", COINS - 1203)
    assert await bank.gains(buyer.user) == [0]


@only_stripe
async def test_an_unclaimed_order_ends_with_a_refund_or_when_its_buyer_registers_again(buyer):
    refunded = await pay_for_a_lost_order(buyer)
    await pay_for_a_lost_order(buyer)
    UNREGISTERED.add(buyer.user)
    assert (await reconcile(buyer)).unclaimed == 2
    buyer.provider.refund(refunded, CENTS)
    assert (await reconcile(buyer)).unclaimed == 1
    UNREGISTERED.remove(buyer.user)
    await buyer.sql("UPDATE wallet.orders SET check_at = now() WHERE user_id = $1")

    async def is_credited():
        return await buyer.bank.gains(buyer.user) == [COINS]

    await async_wait_until(is_credited)
    assert {one.status for one in (await buyer.ask(GetPurchases())).purchases} == {"paid", "cancelled"}


async def test_what_others_sold_on_the_same_account_is_left_alone(buyer):
    provider, bank = buyer.provider, buyer.bank
    own = provider.label_at(await buyer.buy())
    await buyer.checks_end()
    order = await find_order(bank.store.database, own.partition(":")[0])
    theirs = Labels(b"another installation").write(order)
    altered = own.replace(order.id, new_id())
    labels = [None, "invoice 7", "é:é", new_id(), theirs.replace(order.id, new_id()), theirs, altered]
    urls = [provider.sell_elsewhere(label) for label in labels]
    provider.refund(urls[0], CENTS)
    before = len(provider.calls)
    await buyer.enqueue()
    await reconcile(buyer)
    asked = str([(call.path, call.query) for call in provider.calls[before:]])
    assert not [url for url in urls if provider.payment_at(url) in asked]
    # Even a true copy of a label buys nothing twice, and its refund is not the order's.
    provider.refund(provider.sell_elsewhere(own), CENTS)
    assert (await reconcile(buyer)).waiting == 0
    assert len((await buyer.ask(GetPurchases())).purchases) == 1
    assert await buyer.standing() == ("paid", COINS)


@pytest.mark.parametrize(("buyer", "days"), [("stripe", 45), ("paypal", 4)], indirect=["buyer"])
async def test_a_restore_to_long_ago_catches_up_even_past_the_events_that_are_kept(buyer, days):
    provider = buyer.provider
    provider.ago_s = (days - 1) * DAY_S
    url = await buyer.buy()
    await buyer.checks_end()
    provider.refund(url, 100)
    await pay_for_a_lost_order(buyer)
    await reconcile(buyer)
    assert await buyer.bank.gains(buyer.user) == [COINS]
    await reconcile(buyer, days_back=days)
    assert await buyer.bank.gains(buyer.user) == [2 * COINS - 1203]


@only_paypal
async def test_what_paypals_search_shows_late_is_not_passed_over(buyer, monkeypatch):
    paypal = buyer.provider
    paypal.ago_s = 5 * 3600
    await pay_for_a_lost_order(buyer)
    monkeypatch.setattr(paypal, "lag_s", 6 * 3600)
    await reconcile(buyer, days_back=1)
    assert await buyer.bank.gains(buyer.user) == [0]
    paypal.lag_s = 0
    await reconcile(buyer)
    assert await buyer.bank.gains(buyer.user) == [COINS]


@only_paypal
async def test_a_missing_permission_is_named_and_loses_nothing(buyer, monkeypatch):
    paypal, url = buyer.provider, await buyer.buy()
    await buyer.checks_end()
    monkeypatch.setattr(paypal, "forbidden", {DISPUTES, TRANSACTIONS})
    paypal.refund(url, 100)
    paypal.dispute(url)
    await buyer.enqueue()
    assert await buyer.standing() == ("refunded", COINS - 1203)
    assert [one.payment for one in (await reconcile(buyer)).failed] == [paypal.payment_at(url)]
    today = f"{datetime.now(UTC):%F}"
    told = await run_in_thread("wallet", "reconcile", "--since", today, url=buyer.bank.database_url)
    assert told.exit_code == 1, told.stderr
    assert all(text in told.stdout for text in ('"Disputes"', '"Transaction search"', paypal.payment_at(url)))

    paypal.forbidden.clear()
    await reconcile(buyer)

    async def is_mended():
        status = await buyer.bank.ask(GetReconciliation(), "admin")
        return not (status.waiting or any(each.problem for each in status.lists))

    await async_wait_until(is_mended)
    assert await buyer.standing() == ("disputed", 0)


@only_stripe
async def test_news_that_comes_while_the_provider_is_down_is_kept(buyer):
    buyer.provider.refund(await buyer.buy(), CENTS)
    buyer.provider.is_down = True
    await buyer.enqueue()
    assert (await buyer.bank.ask(GetReconciliation(), "admin")).waiting == 1
    buyer.provider.is_down = False
    await buyer.bank.ask(Reconcile(), "admin")

    async def is_refunded():
        return await buyer.standing() == ("refunded", 0)

    await async_wait_until(is_refunded)


@only_stripe
async def test_a_reading_that_news_has_overtaken_is_discarded(buyer):
    bank, url = buyer.bank, await buyer.buy()
    await buyer.checks_end()
    session = buyer.provider.at(url)
    [slow] = await bank.query(
        "INSERT INTO wallet.payment_checks VALUES ('stripe', $1, 'infinity', gen_random_uuid())"
        " RETURNING provider, payment, claim",
        session["payment_intent"],
    )
    stale = Payment(
        CheckoutReport(session["id"], "paid", payment=session["payment_intent"]), datetime.now(UTC)
    )
    buyer.provider.refund(url, CENTS)
    await buyer.enqueue()
    await OrderUpdater(bank.store, REWARDS, print).apply_payment(PaymentCheck(*slow), stale)
    assert await buyer.standing() == ("refunded", 0)
