"""Clocks, absence, leaving and resigning."""

import asyncio

import pytest

from tests.support.sockets import bid, logged_moves, query, start_match
from tests.support.waiting import async_wait_until


@pytest.fixture(scope="module")
def impatient(start_stack):
    return start_stack(
        env={
            "HANGJACK_AWAY_SECONDS": "1",
            "HANGJACK_DESERTED_SECONDS": "7",
            "HANGJACK_ROOM_EXPIRY_SECONDS": "5",
            "HANGJACK_HEARTBEAT_SECONDS": "1",
        }
    )


def outcome(update):
    return {name: update["result"][name] for name in ("reason", "winners", "left", "resigned")}


async def test_the_clock_plays_for_a_seat_twice_and_then_a_bot_holds_it(stack, connect):
    slow, other = await connect(stack), await connect(stack)
    room = await start_match("psychic", slow, other, turn_seconds=1)
    held = await slow.frame(
        lambda frame: frame["type"] == "update" and any(seat["held"] for seat in frame["seats"])
    )
    seat = [seat["held"] for seat in held["seats"]].index(True)
    assert [move["by"] for move in await logged_moves(stack, room) if move["seat"] == seat][:2] == [
        "clock"
    ] * 2
    # With both seats held the bots finish, and nobody is left to win.
    final = await slow.update(room, lambda update: update["result"])
    assert seat in final["result"]["left"]
    assert seat not in final["result"]["winners"]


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


async def test_a_match_that_every_person_has_left_ends_at_once(stack, connect):
    first, second = await connect(stack), await connect(stack)
    room = await start_match("all_fours", first, second, bots=2, pace="normal")
    for person in (first, second):
        await person.ok("room.leave", room=room)
    final = await first.update(room, lambda update: update["result"])
    assert outcome(final) == {"reason": "abandoned", "winners": [], "left": [0, 1], "resigned": []}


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


async def test_what_nobody_attends_ends_by_itself(impatient, connect):
    async def silent_player_is_marked_away_and_cut_off():
        silent, other = await connect(impatient, autoping=False), await connect(impatient)
        room = await start_match("psychic", silent, other)
        await other.update(room, lambda update: update["seats"][0]["away"])
        await silent.reader

    async def deserted_match_is_abandoned():
        person = await connect(impatient)
        room = await start_match("psychic", person, bots=1)
        await person.close()
        ended = "SELECT FROM match.rooms WHERE room = $1 AND status = 'over'"
        await async_wait_until(lambda: query(impatient, ended, room))
        back = await connect(impatient, like=person)
        await back.ok("room.watch", room=room)
        assert outcome(await back.update(room)) == {
            "reason": "abandoned",
            "winners": [],
            "left": [0],
            "resigned": [],
        }
        assert {move["seat"] for move in await logged_moves(impatient, room)} == {1}

    async def idle_room_expires():
        host = await connect(impatient)
        created = await host.ok("room.create", game="psychic")
        await host.frame(
            lambda frame: frame["type"] == "room.changed" and frame["details"]["status"] == "closed"
        )
        assert await host.refused("room.join", code=created["code"]) == "no_such_room"

    # Each takes seconds of waiting, so they wait together.
    await asyncio.gather(
        silent_player_is_marked_away_and_cut_off(), deserted_match_is_abandoned(), idle_room_expires()
    )
