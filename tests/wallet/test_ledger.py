"""What the database refuses, what the audit finds, and the shop."""

import asyncio
from datetime import timedelta

import asyncpg
import pytest

from hangjack_events import subjects
from hangjack_events.errors import Refusal
from hangjack_events.request import Caller
from hangjack_events.requests.shop import Buy, Equip, GetFlags, ListStock
from hangjack_events.requests.user_facts import GetUserData
from hangjack_events.requests.wallet import GetStatement
from hangjack_ops.coin_audit import coin_problems
from hangjack_wallet.shop.items import Shop
from tests.support.sockets import database
from tests.wallet.bank import ECONOMY, new_id

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def post(bank, key, user, amount, house, kind="purchase"):
    await bank.query(
        "INSERT INTO wallet.entries (transfer, account, owner, amount, kind)"
        " VALUES ($1, 'player', $2, $3, $5), ($1, 'house', 'shop', $4, $5)",
        *(key, user, amount, house, kind),
    )


async def buy(bank, user, item, request_id=None):
    return (await bank.ask(Buy(id=request_id or new_id(), item=item), user)).balance


async def test_the_database_refuses_unbalanced_repeated_and_overdrawing_transfers(bank):
    user, key = new_id(), new_id()
    await post(bank, key, user, 50, -50)
    for constraint, transfer in {
        "transfer_balances": (new_id(), user, 50, -49),
        "transfer_happens_once": (key, user, 50, -50),
        "no_overdraft": (new_id(), user, -51, 51),
    }.items():
        with pytest.raises(asyncpg.IntegrityConstraintViolationError) as refused:
            await post(bank, *transfer)
        assert refused.value.constraint_name == constraint
    assert await bank.balances(user) == [50]


async def test_a_reversal_may_leave_a_debt_which_takes_credits_but_no_spending(bank):
    user = new_id()
    await post(bank, new_id(), user, -30, 30, "reversal")
    await post(bank, new_id(), user, 10, -10, "victory")
    with pytest.raises(asyncpg.CheckViolationError):
        await post(bank, new_id(), user, -1, 1)
    assert await bank.balances(user) == [-20]


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE wallet.entries SET amount = 1",
        "DELETE FROM wallet.entries",
        "TRUNCATE wallet.entries",
        "DELETE FROM wallet.transfers",
    ],
)
async def test_the_ledger_is_append_only(bank, change):
    with pytest.raises(asyncpg.RaiseError, match="append-only"):
        await bank.query(change)


LIVE_ROOM = "INSERT INTO match.rooms (room, shard, seed, status) VALUES ('{room}', 0, '', 'live')"


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        ("UPDATE wallet.wallets SET balance = 7 WHERE user_id = '{user}'", "{user} has a balance of 7"),
        (
            "ALTER TABLE wallet.entries DISABLE TRIGGER USER;"
            "UPDATE wallet.entries SET amount = -999 WHERE transfer = 'welcome:{user}' AND account = 'house'",
            "the ledger sums to 1, not zero\ntransfer welcome:{user} sums to 1",
        ),
        (
            "UPDATE wallet.holds SET open = false WHERE room = '{room}'",
            "{room} has 200 coins, and should have 0",
        ),
        ("UPDATE match.rooms SET status = 'over'", "{room} is stranded: its match is over"),
        (
            "UPDATE wallet.holds SET room = NULL, tournament = 'lost' WHERE room = '{room}'",
            "{room} is stranded: its tournament is unknown",
        ),
        ("DELETE FROM match.rooms", "{room} is stranded: its match never began"),
    ],
)
async def test_the_audit_names_what_is_wrong(bank, users, damage, problem):
    names = {"user": users[0], "room": await bank.stake(users[:2])}
    await bank.query(LIVE_ROOM.format(**names))
    async with database(bank) as db:
        assert [found async for found in coin_problems(db, timedelta())] == []
        await db.execute(f"BEGIN; {damage.format(**names)}")
        assert problem.format(**names) in "\n".join([found async for found in coin_problems(db, timedelta())])


async def test_many_first_questions_at_once_pay_one_welcome_gift(bank):
    user = new_id()
    assert await asyncio.gather(*(bank.balances(user) for _ in range(10))) == [[1000]] * 10


async def test_a_repeated_purchase_is_charged_once(bank):
    user = new_id()
    assert await asyncio.gather(*(buy(bank, user, "mauby", "same") for _ in range(5))) == [990] * 5
    with pytest.raises(Refusal, match="already used"):
        await buy(bank, user, "sorrel", "same")
    assert await bank.lines(user) == [("Bought Mauby (drink)", -10)]


async def test_purchases_at_once_stop_when_the_coins_run_out(bank):
    user = new_id()
    outcomes = await asyncio.gather(*(buy(bank, user, "torpedo") for _ in range(12)), return_exceptions=True)
    assert [outcome.code for outcome in outcomes if isinstance(outcome, Refusal)] == ["not_enough_coins"] * 4
    assert await bank.balances(user) == [40]
    assert [(i.id, i.owned) for i in (await bank.ask(ListStock(), user)).items if i.owned] == [("torpedo", 8)]


async def test_a_purchase_cancelled_while_it_holds_the_lock_does_not_stop_the_next(bank):
    user, locked = new_id(), asyncio.Event()
    await bank.balances(user)

    async def buy_and_hang(tx, caller, request):
        await Shop(bank.store, ECONOMY).buy(tx, caller, request)
        locked.set()
        await tx.db.execute("SELECT 1")
        await asyncio.Future()

    first = asyncio.create_task(bank.store.once(buy_and_hang)(Caller(user=user), Buy(id="a", item="old_rum")))
    await locked.wait()
    with pytest.raises(asyncpg.LockNotAvailableError):
        await bank.query("SELECT FROM wallet.wallets WHERE user_id = $1 FOR UPDATE NOWAIT", user)
    second = asyncio.create_task(buy(bank, user, "mauby"))
    first.cancel()
    assert await second == 990
    assert await bank.lines(user) == [("Bought Mauby (drink)", -10)]


async def test_one_flag_flies_at_a_time_and_only_an_owned_one(bank):
    user = new_id()

    async def flying():
        return [look.art for look in (await bank.ask(GetFlags(users=[user, "other"]))).flags.values()]

    await buy(bank, user, "flag_tt")
    await buy(bank, user, "flag_jm")
    assert await flying() == ["flag_jm"]
    await bank.ask(Equip(id=new_id(), item="flag_tt"), user)
    assert await flying() == ["flag_tt"]
    for request, code in [
        (Equip(id=new_id(), item="flag_bb"), "not_owned"),
        (Equip(id=new_id(), item="mauby"), "not_wearable"),
        (Buy(id=new_id(), item="flag_tt"), "already_owned"),
        (Buy(id=new_id(), item="yacht"), "unknown_item"),
    ]:
        with pytest.raises(Refusal) as refused:
            await bank.ask(request, user)
        assert refused.value.code == code
    await bank.ask(Equip(id=new_id(), item="flag_tt", equipped=False), user)
    assert await flying() == []
    assert await bank.balances(user) == [600]


async def test_history_pages_carry_a_running_balance_and_the_download_has_it_all(bank):
    user = new_id()
    for item in ("mauby", "sorrel", "lager"):
        await buy(bank, user, item)
    first = await bank.ask(GetStatement(limit=2), user)
    await buy(bank, user, "mauby")
    second = await bank.ask(GetStatement(limit=2, before=first.next), user)
    assert [line.balance for line in first.lines + second.lines] == [955, 975, 990, 1000]
    assert second.next is None

    data = await bank.ask(GetUserData(user=user), subject=subjects.calls("wallet"))
    assert [line["amount"] for line in data.sections["coins"]] == [-10, -20, -15, -10, 1000]
    assert {item["item"]: item["owned"] for item in data.sections["items"]} == {
        "mauby": 2,
        "sorrel": 1,
        "lager": 1,
    }
