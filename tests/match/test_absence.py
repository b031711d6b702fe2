"""Clocks, absence, leaving and resigning."""

import asyncio

import pytest

from tests.clubs.tournaments.steps import balance, balance_becomes
from tests.support.metrics import scrape, total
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


def live_rooms(stack):
    return total(scrape(stack), "hangjack_live_rooms")


def outcome(update):
    return {name: update["result"][name] for name in ("reason", "winners", "left", "resigned")}


async def test_the_clock_plays_for_a_seat_twice_and_then_a_bot_holds_it(stack, connect):
    slow, other = await connect(stack), await connect(stack)
    room = await start_match("psychic", slow, other, turn_seconds=1)
    final = await other.play_to_end(room)
    moves = [move["by"] for move in await logged_moves(stack, room) if move["seat"] == 0]
    assert moves == ["clock"] * 2 + ["bot"] * 11
    assert outcome(final) == {"reason": "won", "winners": [1], "left": [0], "resigned": []}
    assert not final["result"]["played"]


async def test_a_request_s_id_is_refused_for_another_card(stack, connect):
    person = await connect(stack)
    room = await start_match("psychic", person, bots=1)
    request = {"room": room, "id": "once", "step": (await person.update(room))["step"]}
    first = await person.ok("move", **request, move=bid(3))
    assert await person.refused("move", **request, move=bid(4)) == "id_reused"
    assert await person.ok("move", **request, move={"card": 3, "type": "bid"}) == first


async def test_a_bot_holds_a_left_seat_until_its_owner_watches_again(stack, connect):
    leaver, other = await connect(stack), await connect(stack)
    room = await start_match("psychic", leaver, other)
    await leaver.ok("room.leave", room=room)
    await other.move(room, bid(1))
    await other.update(
        room,
        lambda update: update["seats"][0]["held"] and update["to_move"] == [1] and update["view"]["round"],
    )
    await leaver.ok("room.watch", room=room)
    finals = await asyncio.gather(leaver.play_to_end(room), other.play_to_end(room))

    assert finals[0]["result"]["left"] == []
    assert [move["by"] for move in await logged_moves(stack, room) if move["seat"] == 0] == ["bot"] * 2 + [
        "person"
    ] * 11
    changes = await query(
        stack,
        "SELECT data->>'held' FROM match.outbox"
        " WHERE type LIKE '%changed_hands' AND data->>'room' = $1 ORDER BY id",
        room,
    )
    assert [row[0] for row in changes] == ["true", "false"]


async def test_a_seat_held_at_the_end_has_lost_and_its_partner_keeps_the_real_result(stack, connect):
    people = [await connect(stack) for _ in range(4)]
    room = await start_match("all_fours", *people, target=7)
    for leaver in people[2:]:
        await leaver.ok("room.leave", room=room)
    final, _ = await asyncio.gather(*(person.play_to_end(room) for person in people[:2]))
    scores = final["view"]["scores"]
    assert outcome(final) == {
        "reason": "won",
        "winners": [scores.index(max(scores))],
        "left": [2, 3],
        "resigned": [],
    }


async def test_the_only_opponent_who_left_loses_however_the_bot_played(stack, connect):
    stayer, leaver = await connect(stack), await connect(stack)
    room = await start_match("psychic", stayer, leaver)
    await leaver.ok("room.leave", room=room)
    assert outcome(await stayer.play_to_end(room)) == {
        "reason": "won",
        "winners": [0],
        "left": [1],
        "resigned": [],
    }


@pytest.mark.parametrize("then", ["room.leave", "room.claim"])
async def test_the_side_that_leaves_first_loses(stack, connect, then):
    first, second = await connect(stack), await connect(stack)
    room = await start_match("all_fours", first, second, bots=2, pace="normal")
    assert await second.refused("room.claim", room=room) == "nothing_to_claim"
    await first.ok("room.leave", room=room)
    await second.ok(then, room=room)
    final = await first.update(room, lambda update: update["result"])
    assert outcome(final) == {"reason": "won", "winners": [1, 3], "left": [0], "resigned": []}


async def test_a_side_resigns_only_if_all_its_people_agree(stack, connect):
    north, west, south = [await connect(stack) for _ in range(3)]
    room = await start_match("all_fours", north, west, south, bots=1)
    await north.ok("room.resign", room=room)
    await south.update(room, lambda update: update["seats"][0]["resigning"])
    await south.ok("room.resign", room=room, agree=False)
    seq = (await south.ok("room.resign", room=room))["seq"]
    waiting = await north.update(room, lambda update: update["seq"] >= seq)
    assert ([seat["resigning"] for seat in waiting["seats"]], waiting["result"]) == (
        [False, False, True, False],
        None,
    )

    await north.ok("room.resign", room=room)
    final = await west.update(room, lambda update: update["result"])
    assert outcome(final) == {"reason": "won", "winners": [1, 3], "left": [], "resigned": [0, 2]}
    assert await west.refused("room.resign", room=room) == "match_over"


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
        await async_wait_until(lambda: live_rooms(impatient) == 0, 60)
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
