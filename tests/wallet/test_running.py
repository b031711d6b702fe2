"""The wallet in a whole server, with an operator's economy file, through faults."""

import asyncio
import json
from datetime import timedelta

import pytest

from hangjack_events.requests.match import GetStage
from hangjack_events.requests.stakes import ReserveStakes
from hangjack_ops.coin_audit import coin_problems
from hangjack_runtime.settings import Settings
from tests.stack.resilience.faults import down, frozen, settled
from tests.support.in_process import run_in_thread
from tests.support.sockets import bid, database, query, start_match
from tests.support.waiting import async_wait_until
from tests.wallet.bank import new_id, running_service, seats_of

ECONOMY = (
    '[rewards]\nwelcome = 500\naward = 0\nlevel = 0\nobjective = 0\n[lounge.yard]\nname = "Yard"\nstake = 70'
)


@pytest.fixture(scope="module")
def stack(start_stack, tmp_path_factory):
    path = tmp_path_factory.mktemp("economy") / "economy.toml"
    path.write_text(ECONOMY)
    return start_stack(env={"HANGJACK_ECONOMY_FILE": str(path), "HANGJACK_STAKE_WAIT_SECONDS": "1"})


async def ask(stack, call):
    async with running_service("test", Settings(nats_url=stack.nats_url)) as service:
        return await service.calls.ask(call, limit_s=30)


async def stake(stack, room, *people):
    await ask(stack, ReserveStakes(room=room, lounge="yard", seats=seats_of([p.user for p in people])))


async def balance_becomes(person, coins):
    async def has():
        return (await person.ask("wallet.get")).get("balance") == coins

    await async_wait_until(has, 60, what=f"a balance of {coins}")


async def history(person):
    return [(line["kind"], line["amount"]) for line in (await person.ok("wallet.history"))["lines"][::-1]]


async def test_a_new_guest_has_coins_at_once_and_sees_them_change(stack, connect):
    guest = await connect(stack)
    assert (await guest.ok("wallet.get"))["balance"] == 500
    shop, other_tab = await guest.ok("shop.list"), await connect(stack, like=guest)
    assert {tuple(pack["providers"]) for pack in shop["packs"]} == {()}
    for provider in ("stripe", "paypal"):
        refusal = await guest.refused("checkout.start", pack=shop["packs"][0]["id"], provider=provider)
        assert refusal == "provider_not_offered"
    item = next(item for item in shop["items"] if item["consumable"])
    await other_tab.ok("wallet.get")
    assert (await guest.ok("shop.buy", item=item["id"]))["balance"] == 500 - item["price"]
    assert (await other_tab.frame(lambda f: f["type"] == "wallet.changed"))["balance"] == 500 - item["price"]


async def test_a_drink_is_served_from_ones_own_stock_at_ones_own_table(stack, connect):
    host, guest, watcher = [await connect(stack) for _ in range(3)]
    room = await start_match("psychic", host, guest)
    await watcher.ok("room.watch", room=room)
    serve = {"room": room, "seat": 1, "item": "sorrel"}
    for person in (host, watcher):
        await person.ok("shop.buy", item="sorrel")
    assert await watcher.refused("shop.serve", **serve) == "not_seated"
    assert await host.refused("shop.serve", **serve | {"seat": 5}) == "empty_seat"
    for _ in range(2):
        await host.ok("shop.serve", id="once", **serve)
    assert await host.refused("shop.serve", **serve) == "not_owned"

    serving = {"name": "Sorrel", "kind": "drink", "art": "sorrel", "seat": 1, "from_seat": 0}
    for person in (guest, watcher):
        assert (await person.frame(lambda f: f["type"] == "shop.served"))["serving"] == serving
    assert (await guest.ok("shop.servings", room=room))["servings"] == [serving]


async def test_a_stake_with_no_match_comes_back_only_once_the_room_is_void(stack, connect):
    first, second = await connect(stack), await connect(stack)
    live, never = await start_match("psychic", first, second), new_id()
    await stake(stack, live, first, second)
    await stake(stack, never, first, second)
    await balance_becomes(first, 430)
    assert (await ask(stack, GetStage(room=never))).stage == "void"
    assert await history(first) == [("welcome", 500), ("stake", -70), ("stake", -70), ("refund", 70)]

    # Asking about a room loads it, so the wallet asks no more once the match has begun.
    is_left_alone = "SELECT FROM wallet.holds WHERE room = $1 AND open AND checked_at = 'infinity'"
    await async_wait_until(lambda: query(stack, is_left_alone, live))
    await query(stack, "UPDATE wallet.holds SET at = at - interval '6 days' WHERE room = $1", live)
    async with database(stack) as db:
        assert [problem async for problem in coin_problems(db, timedelta())] == []


async def test_the_last_move_and_the_disconnects_together_make_one_payout(stack, connect):
    winner, loser = await connect(stack), await connect(stack)
    room = await start_match("psychic", winner, loser)
    await stake(stack, room, winner, loser)
    # Each bid but the last is one above the other's, which wins at least 78 of the 91 points.
    for card in range(1, 13):
        await winner.move(room, bid(card + 1))
        await loser.move(room, bid(card))
    await winner.move(room, bid(1))
    step = (await loser.update(room, lambda update: update["legal"]))["step"]
    await loser.socket.send_json({"type": "move", "id": "last", "room": room, "step": step, "move": bid(13)})
    await asyncio.gather(winner.close(), loser.close())

    winner, loser = await connect(stack, like=winner), await connect(stack, like=loser)
    await loser.ok("move", id="last", room=room, step=step, move=bid(13))
    await balance_becomes(winner, 570)
    assert await history(winner) == [("welcome", 500), ("stake", -70), ("winnings", 140)]
    assert await history(loser) == [("welcome", 500), ("stake", -70)]


async def test_the_payout_arrives_after_the_database_drops_as_the_match_ends(stack, connect):
    winner, loser = await connect(stack), await connect(stack)
    room = await start_match("psychic", winner, loser, pace="normal")
    await stake(stack, room, winner, loser)
    for card in range(1, 4):
        await asyncio.gather(winner.move(room, bid(card)), loser.move(room, bid(card)))
    # The wallet is held still, so that the result is sure to be unpaid when Postgres dies.
    with frozen(stack.pids("wallet")[0]):
        await loser.ok("room.resign", room=room)
        assert await query(stack, "SELECT FROM wallet.holds WHERE room = $1 AND open", room) != []
        with down(stack, "postgres"):
            pass
    await balance_becomes(winner, 680)
    await settled(stack, len(stack.pids("match")))
    assert (await history(winner))[2:] == [("winnings", 140), ("victory", 10), ("daily_bonus", 100)]

    audit = await run_in_thread("wallet", "audit", "--data-dir", stack.data_dir, "--json")
    assert (audit.exit_code, json.loads(audit.stdout)["problems"]) == (0, [])
    await query(stack, "UPDATE wallet.wallets SET balance = balance + 1 WHERE user_id = $1", winner.user)
    audit = await run_in_thread("wallet", "audit", "--data-dir", stack.data_dir)
    assert audit.exit_code == 1
    assert f"player {winner.user} has a balance of 681, but entries of 680" in audit.stdout
