"""Two lobbies take the same step, and each asks a worker for a room. One of the two is spare."""

import asyncio
from random import Random

from hangjack_events.requests.match import Committed, OpenRoom
from hangjack_lobby.rooms.streams import RoomWriter
from hangjack_lobby.tournaments import entering, knockout, streams
from hangjack_lobby.tournaments.runner import TournamentRunner
from hangjack_lobby.tournaments.terms import Terms
from tests.runtime.conftest import database_url, jetstream, open_store  # noqa: F401


async def final_with_both_present(store, runner):
    async with store.transaction() as tx:
        cup = await streams.announce(tx.db, Terms(name="Cup", game="psychic", size=2, fee=0, prizes=(100,)))
        async with runner.changing(tx, cup) as (tournament, now):
            for user in ("ann", "bob"):
                entering.enter(tournament, user, user, now)
                entering.note_fee(tournament, user, reserved=True)
            entering.start(tournament, {"ann": 1, "bob": 0}, Random(1))
            knockout.advance(tournament, now)
            for user in ("ann", "bob"):
                knockout.check_in(tournament, user)
    return cup


async def test_the_room_that_no_pairing_takes_is_closed(open_store, monkeypatch):  # noqa: F811
    store, opened, both_have_asked = await open_store("lobby"), [], asyncio.Barrier(2)
    runners = [TournamentRunner(store, RoomWriter(60)) for _ in range(2)]
    cup = await final_with_both_present(store, runners[0])

    async def slow_worker(call: OpenRoom):
        opened.append(call.room)
        await both_have_asked.wait()
        return Committed(commitment="0" * 64)

    monkeypatch.setattr(store.service.calls, "ask", slow_worker)
    for runner in runners:
        runner._in_progress.add(cup)
    await asyncio.gather(*(runner._run_due_steps(cup) for runner in runners))

    [(played,)] = await store.database.fetch("SELECT room FROM tournament_rooms")
    [(closed,)] = await store.database.fetch(
        "SELECT data->>'room' FROM outbox WHERE type = 'lobby.room_closed'"
    )
    assert sorted([played, closed]) == sorted(opened)
    assert await store.database.fetch("SELECT room FROM rooms") == [(played,)]
