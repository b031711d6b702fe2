"""One private stack is backed up in mid-play, restored, examined and then sent mangled input."""

import asyncio
import json
import shutil
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from aiohttp import ClientSession, DummyCookieJar

from hangjack_events.catalogue import REQUESTS
from hangjack_ops.coin_audit import coin_problems
from hangjack_ops.launcher.folder import DataFolder
from tests.clubs.tournaments.steps import announce, balance, balance_becomes, details_when, take_seat
from tests.players.steps import Api
from tests.stack.fuzzing.changes import Changes
from tests.stack.fuzzing.fuzzer import Fuzzer
from tests.stack.fuzzing.senders import HttpSender, SocketSender
from tests.stack.fuzzing.world import World
from tests.support.command import hangjack
from tests.support.facebook import Facebook
from tests.support.in_process import run_in_thread
from tests.support.paypal import PayPal
from tests.support.sockets import bid, database, query, start_match
from tests.support.stripe import Stripe
from tests.support.waiting import async_wait_until

FINISHED = "SELECT e.* FROM match.events AS e WHERE room = $1 ORDER BY seq"


@pytest.fixture(scope="module")
def stripe():
    with Stripe() as stripe:
        yield stripe


@pytest.fixture(scope="module")
def own_stack(start_stack, stripe):
    with Facebook() as facebook, PayPal() as paypal:
        providers = facebook.settings | stripe.settings | paypal.settings
        yield start_stack(env={"HANGJACK_MATCHMADE_PACE": "instant", **providers}, quick_hashes=True)


async def run(*arguments):
    done = await asyncio.to_thread(hangjack, *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


async def staked_match(pair):
    for person in pair:
        await person.ok("queue.join", game="psychic", lounge="rum_shop")
    for person in pair:
        match = (await person.frame(lambda f: f["type"] == "queue.changed" and f["match"]))["match"]
        await person.ask("room.entropy", **match, entropy="ab" * 32)
    await pair[0].move(match["room"], bid(7))
    return match["room"]


async def test_a_backup_in_the_middle_of_staked_matches(own_stack, stripe, connect, http, tmp_path):
    stack, api = own_stack, Api(http, own_stack)
    people = [await connect(stack) for _ in range(7)]
    host, staked, entrants = people[0], [people[1:3], people[3:5]], people[5:]
    account = await api.register()
    finished = await start_match("psychic", host, bots=1)
    result = (await host.play_to_end(finished))["result"]
    waiting = await host.ok("room.create", game="psychic")
    coins = [await balance(person) for person in people]
    live = [await staked_match(pair) for pair in staked]
    cup = await announce(stack, size=2)
    for entrant in entrants:
        await entrant.ok("tournament.enter", tournament=cup)
    live += set(await asyncio.gather(*(take_seat(entrant, cup) for entrant in entrants)))
    assert [await balance(person) for person in people[1:]] == [had - 100 for had in coins[1:]]
    users, log = (
        await query(stack, "SELECT id, name FROM players.users"),
        await query(stack, FINISHED, finished),
    )

    await run("backup", tmp_path, "--data-dir", stack.data_dir)
    [backup] = tmp_path.iterdir()
    await staked[0][0].ok("room.resign", room=live[0])
    buyer = await connect(stack, like=account)
    unbought = await balance(buyer)
    stripe.pay((await buyer.ok("checkout.start", pack="purse", provider="stripe"))["url"])
    await asyncio.to_thread(stack.stop)
    shutil.rmtree(stack.data_dir)
    report = await run("restore", backup, "--data-dir", stack.data_dir)
    assert "abandoned: 3. Waiting rooms closed: 1. Tournaments cancelled: 1." in report
    assert not DataFolder(stack.data_dir).nats_store.exists()
    await asyncio.to_thread(stack.start)

    people = [await connect(stack, like=person) for person in people]
    for person, room in zip(people[1::2], live, strict=True):
        await person.ok("room.watch", room=room)
        update = await person.update(room)
        assert (update["result"]["reason"], update["legal"]) == ("abandoned", [])
        assert await person.refused("move", room=room, step=update["step"], move=bid(1)) == "match_over"
    for person, had in zip(people[1:], coins[1:], strict=True):
        await balance_becomes(person, had)
    assert (await details_when(people[5], cup, lambda _: True))["status"] == "cancelled"

    async def no_room_is_left():
        return not await query(stack, "SELECT FROM lobby.rooms WHERE active")

    await async_wait_until(no_room_is_left)
    assert await people[0].refused("room.join", code=waiting["code"]) == "no_such_room"
    assert set(await query(stack, "SELECT id, name FROM players.users")) == set(users)
    assert (await api.log_in(account.username))["user"]["id"] == account.user
    await balance_becomes(await connect(stack, like=account), unbought + 6000)
    assert await query(stack, FINISHED, finished) == log
    await people[0].ok("room.watch", room=finished)
    assert (await people[0].update(finished))["result"] == result

    room = await staked_match(people[1:3])
    await people[1].ok("room.resign", room=room)
    await balance_becomes(people[1], coins[1] - 100)

    async def every_hold_is_settled():
        return not await query(stack, "SELECT FROM wallet.holds WHERE open")

    await async_wait_until(every_hold_is_settled)
    async with database(stack) as db:
        assert [problem async for problem in coin_problems(db)] == []
    doctor = await run_in_thread("doctor", "--json", "--data-dir", stack.data_dir)
    assert doctor.exit_code == 0, doctor.output
    findings = json.loads(doctor.stdout)["findings"]
    assert [one for one in findings if one["verdict"] != "ok" and one["topic"] != "disk"] == []
    assert "All are ready." in [one["text"] for one in findings]


async def test_no_input_crashes_a_service_and_no_refusal_changes_anything(own_stack, connect, http):
    stack, api = own_stack, Api(http, own_stack)
    processes, logged = stack.pids(), stack.log.stat().st_size
    async with AsyncExitStack() as cleanup:
        db = await cleanup.enter_async_context(database(stack))
        # Unlike `http`, it keeps its connections.
        session = await cleanup.enter_async_context(ClientSession(cookie_jar=DummyCookieJar()))
        world, changes, sockets = World(stack, connect, api, db), Changes(db), {}
        await world.build()
        for role in ("admin", "player", "guest"):
            headers = {"Authorization": f"Bearer {world.people[role].token}"}
            opening = http.ws_connect(f"{stack.url}/api/v1/ws", headers=headers)
            sockets[role] = SocketSender(await cleanup.enter_async_context(opening))
        routes = {role: HttpSender(world, session, role) for role in ("player", "guest", "admin", "visitor")}
        await changes.start()
        fuzzer = Fuzzer(world, changes, sockets, routes)
        await fuzzer.run()
        print(
            fuzzer.outcomes.total(),
            fuzzer.outcomes,
            fuzzer.accepted,
            fuzzer.seconds.most_common(10),
            sep="\n",
        )
        assert not fuzzer.problems, "\n".join(map(str, fuzzer.problems.items()))
        assert fuzzer.outcomes["ok"] > len(REQUESTS)
        assert len(+fuzzer.accepted) == len(sockets) + len(routes)
        assert [problem async for problem in coin_problems(db)] == []
        assert stack.pids() == processes
        assert b'"level": "error"' not in stack.log.read_bytes()[logged:]

        # The check can fail: here is a request that is refused, and yet writes.
        async def leak(contract, fields):
            await sockets["admin"].send(contract, fields)
            return "bad_request"

        leaky = SimpleNamespace(send=leak, prepare=sockets["admin"].prepare)
        fuzzer = Fuzzer(world, changes, {"admin": leaky}, routes)
        await fuzzer.check("user.rename", "admin", {"name": "Leak"})
        assert "players.users" in str(fuzzer.problems)
