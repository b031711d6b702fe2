"""People who lose their connection, on a stack that waits only seconds for them."""

import asyncio
import re
from urllib.request import urlopen

import pytest

from hangjack_ops.launcher.folder import DataFolder
from tests.clubs.tournaments.steps import balance, balance_becomes
from tests.match.test_absence import outcome
from tests.support.sockets import bid, logged_moves, query, staked_match, start_match
from tests.support.waiting import async_wait_until

ENDED = "SELECT FROM match.rooms WHERE room = $1 AND status = 'over'"
ABANDONED = {"reason": "abandoned", "winners": [], "resigned": []}


@pytest.fixture(scope="module")
def impatient(start_stack):
    return start_stack(
        env={
            "HANGJACK_AWAY_SECONDS": "1",
            "HANGJACK_DESERTED_SECONDS": "3",
            "HANGJACK_ROOM_EXPIRY_SECONDS": "5",
            "HANGJACK_HEARTBEAT_SECONDS": "1",
            "HANGJACK_SEARCH_PROCESSES": "0",
        }
    )


def has_no_live_room(stack):
    """Scraping every process, again and again, would cost more than the rest of this file."""
    [worker] = [one for one in DataFolder(stack.data_dir).stack_record().alive() if one.role == "match"]
    with urlopen(worker.metrics_url, timeout=30) as response:
        [count] = re.findall(rb"^hangjack_live_rooms\b\S* (\S+)$", response.read(), re.MULTILINE)
    return float(count) == 0


async def test_nobody_can_take_an_absent_players_seat_and_they_can_return(impatient, connect):
    absent, present, thief = [await connect(impatient) for _ in range(3)]
    room = await start_match("psychic", absent, present)
    code, step = (
        (await present.ok("room.get", room=room))["details"]["code"],
        (await absent.update(room))["step"],
    )
    await absent.close()
    await present.update(room, lambda update: update["seats"][0]["away"])

    assert await thief.refused("room.join", code=code, seat=0) == "already_started"
    assert await thief.refused("move", room=room, step=step, move=bid(1)) == "not_seated"
    await thief.ok("room.watch", room=room)
    assert (await thief.update(room))["seat"] is None

    # The room has no clock, but someone who is away cannot hold up the others for ever.
    await present.move(room)
    await present.update(room, lambda update: update["seats"][0]["held"])
    back = await connect(impatient, like=absent)
    await back.ok("room.watch", room=room)
    update = await back.update(room)
    assert (update["seat"], update["seats"][0]["away"], update["seats"][0]["held"]) == (0, False, False)
    await back.ok("room.resign", room=room)


async def test_a_hard_computer_with_no_time_to_search_is_named_in_the_result(impatient, connect):
    person = await connect(impatient)
    room = (await person.ok("room.create", game="psychic", options={"pace": "instant"}))["room"]
    await person.ok("room.add_bot", room=room, level="hard")
    await person.ok("room.start", room=room)
    assert (await person.play_to_end(room))["result"]["weakened"] == [1]


async def test_what_nobody_attends_ends_by_itself(impatient, connect):
    async def silent_player_is_marked_away_and_cut_off():
        silent, other = await connect(impatient, autoping=False), await connect(impatient)
        room = await start_match("psychic", silent, other)
        await other.update(room, lambda update: update["seats"][0]["away"])
        await silent.reader
        await other.ok("room.resign", room=room)

    async def deserted_match_is_void():
        people = [await connect(impatient) for _ in range(2)]
        room = await start_match("psychic", *people)
        await asyncio.gather(*(person.close() for person in people))
        assert outcome(await result_of(room, people[0])) == {**ABANDONED, "left": []}

    async def lone_match_waits_out_of_memory_and_is_then_forfeited():
        person = await connect(impatient)
        room = await start_match("psychic", person, bots=1, turn_seconds=1)
        await person.close()
        await async_wait_until(lambda: query(impatient, "SELECT FROM match.unattended WHERE room = $1", room))
        await async_wait_until(lambda: has_no_live_room(impatient), 60)
        assert not await query(impatient, ENDED, room)
        # A week goes by.
        await query(impatient, "UPDATE match.uptime SET seconds = seconds + 7 * 24 * 3600")
        assert outcome(await result_of(room, person)) == {**ABANDONED, "left": [0]}
        assert {move["seat"] for move in await logged_moves(impatient, room)} == {1}
        await async_wait_until(
            lambda: query(impatient, "SELECT WHERE NOT EXISTS (SELECT FROM match.unattended)")
        )

    async def result_of(room, person):
        await async_wait_until(lambda: query(impatient, ENDED, room), 60)
        back = await connect(impatient, like=person)
        await back.ok("room.watch", room=room)
        return await back.update(room)

    async def idle_room_expires():
        host = await connect(impatient)
        created = await host.ok("room.create", game="psychic")
        await host.frame(
            lambda frame: frame["type"] == "room.changed" and frame["details"]["status"] == "closed"
        )
        assert await host.refused("room.join", code=created["code"]) == "no_such_room"

    # Each takes seconds of waiting, so they wait together.
    await asyncio.gather(
        silent_player_is_marked_away_and_cut_off(),
        deserted_match_is_void(),
        lone_match_waits_out_of_memory_and_is_then_forfeited(),
        idle_room_expires(),
    )


async def test_an_outage_uses_up_nobody_s_time_and_refunds_those_who_never_return(impatient, connect):
    people = [await connect(impatient) for _ in range(4)]
    at_first = await balance(people[0])
    resumed, deserted = [await staked_match(*pair) for pair in (people[:2], people[2:])]
    impatient.stop()
    impatient.start()
    for person in people[:2]:
        await (await connect(impatient, like=person)).ok("room.watch", room=resumed)
    await async_wait_until(lambda: query(impatient, ENDED, deserted))
    assert not await query(impatient, ENDED, resumed)
    for person in people[2:]:
        await balance_becomes(await connect(impatient, like=person), at_first)
