"""Clocks, leaving and resigning."""

import asyncio

import pytest

from tests.support.sockets import bid, logged_moves, query, start_match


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
