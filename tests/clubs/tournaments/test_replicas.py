"""Two replicas race to open a table, and then everything is restarted in the middle of its match."""

import asyncio
import os
import signal
import subprocess
from contextlib import contextmanager

from hangjack_clubs.tournaments.rules import entering
from hangjack_clubs.tournaments.storage import streams
from hangjack_ops.launcher.scratch import environment_without_settings
from hangjack_ops.launcher.stack import HANGJACK
from tests.clubs.tournaments.steps import (
    announce,
    balance,
    balance_becomes,
    details_when,
    resign_a_real_match,
)
from tests.support.sockets import database, query
from tests.support.waiting import async_wait_until

CLAIM = "SELECT due_at FROM clubs.tournaments WHERE tournament = $1 AND due_at > now()"


@contextmanager
def second_replica(stack):
    urls = {"HANGJACK_DATABASE_URL": stack.database_url, "HANGJACK_NATS_URL": stack.nats_url}
    command, env = [*HANGJACK, "serve", "clubs"], environment_without_settings() | urls
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as replica:
        try:
            assert any(b"started" in line for line in replica.stdout)
            yield
        finally:
            replica.kill()


@contextmanager
def frozen(pids):
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


async def until_claimed_twice(stack, cup):
    claims = set()
    async with database(stack) as db:

        async def claimed_twice():
            claims.update(row[0] for row in await db.fetch(CLAIM, cup))
            return len(claims) >= 2

        await async_wait_until(claimed_twice)


async def apply_and_crash(stack, cup, user):
    """What a replica leaves if it dies before it has asked the wallet for the fee."""
    async with database(stack) as db, db.transaction():
        await db.execute("SET LOCAL search_path = clubs")
        tournament, now = await streams.lock(db, cup), await streams.clock(db)
        entering.enter(tournament, "key", user, now)
        await streams.save(db, tournament, now)


async def test_two_replicas_open_one_match_a_pairing_and_a_restart_loses_nothing(start_stack, connect):
    stack = await asyncio.to_thread(start_stack)
    with second_replica(stack):
        cup, winner, loser = await announce(stack, size=2), await connect(stack), await connect(stack)
        for person in (winner, loser):
            await person.ok("tournament.enter", tournament=cup)
        await details_when(winner, cup, lambda now: now["you"]["call"])
        await winner.ok("tournament.check_in", tournament=cup)
        # One replica waits for a room until its claim runs out, and then the other takes the same step.
        with frozen(stack.pids("match")):
            await loser.ok("tournament.check_in", tournament=cup)
            await until_claimed_twice(stack, cup)
        room = (await details_when(loser, cup, lambda now: now["you"]["call"]["room"]))["you"]["call"]["room"]
        await loser.update(room)
    assert await query(stack, "SELECT room FROM lobby.rooms") == [(room,)]

    before = await balance(loser)
    await apply_and_crash(stack, await announce(stack, fee=7, wait_seconds=3600), loser.user)
    await asyncio.to_thread(stack.stop)
    await asyncio.to_thread(stack.start)
    winner, loser = await connect(stack, like=winner), await connect(stack, like=loser)
    await balance_becomes(loser, before - 7)
    for person in (winner, loser):
        await person.ok("room.watch", room=room)
    await resign_a_real_match(room, winner, loser)
    details = await details_when(winner, cup, lambda now: now["you"]["prize"] is not None)
    assert (details["you"]["stage"], details["you"]["prize"]) == ("champion", 140)
    assert details["rounds"][0][0]["rooms"] == [room]
