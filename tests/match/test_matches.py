"""Whole matches, and the moves that must not count, over real sockets."""

import asyncio
import hashlib
import random
import re
from contextlib import AsyncExitStack

import asyncpg
import pytest

from hangjack_client import Client
from hangjack_events.requests.rooms import RoomChanged
from hangjack_games.chance import Chance
from hangjack_games.registry import GAMES
from tests.support.checkout import ROOT
from tests.support.sockets import bid, logged_moves, query, start_match
from tests.support.waiting import async_wait_until

CLIENT_DOC = (ROOT / "docs/programmers/client.md").read_text()


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.id)
async def test_people_play_a_whole_match_and_a_spectator_sees_its_end(stack, game):
    rng = random.Random(1)
    async with AsyncExitStack() as clients:
        watcher, host, *guests = [
            await clients.enter_async_context(Client(stack.url)) for _ in range(game.seat_counts[0] + 1)
        ]
        seated = await host.create_room(game.id, pace="instant")
        for guest in guests:
            await guest.join_room(seated.code)
        await watcher.watch(seated.room)
        await host.start(seated.room)
        *finals, watched = await asyncio.gather(
            *(
                client.play(seated.room, lambda update: rng.choice(update.legal))
                for client in [host, *guests, watcher]
            )
        )

    assert [final.seat for final in finals] == list(range(len(finals)))
    assert watched.seat is None
    assert all((final.seq, final.result) == (watched.seq, watched.result) for final in finals)
    assert watched.result.reason != "abandoned"
    assert hashlib.sha256(bytes.fromhex(watched.result.seed)).hexdigest() == seated.commitment
    log = await query(stack, "SELECT seq FROM match.events WHERE room = $1 ORDER BY seq", seated.room)
    assert [row["seq"] for row in log] == list(range(1, watched.seq + 1))


async def test_the_documented_bot_plays_a_match(stack, capsys):
    [example, *_] = re.findall(r"```python\n(.*?)```", CLIENT_DOC, re.DOTALL)
    program = {"__name__": "example"}
    exec(example.replace("http://127.0.0.1:8000", stack.url), program)
    await program["main"]()
    assert re.fullmatch(r"(won|draw) \[\d+, \d+\]\n", capsys.readouterr().out)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
async def test_a_bot_of_each_level_plays_its_seat(stack, connect, level):
    person = await connect(stack)
    room = (await person.ok("room.create", game="psychic", options={"pace": "instant"}))["room"]
    await person.ok("room.add_bot", room=room, level=level)
    await person.ok("room.start", room=room)
    final = await person.play_to_end(room)
    assert final["seats"][1]["bot"] == level
    assert [move["by"] for move in await logged_moves(stack, room) if move["seat"] == 1] == ["bot"] * 13


async def test_the_shuffle_follows_from_the_seed_and_the_entropies(stack, connect):
    first, second = await connect(stack), await connect(stack)
    created = await first.ok("room.create", game="psychic", options={"pace": "instant"})
    room, entropy = created["room"], "AB" * 32
    await second.ok("room.join", code=created["code"])
    assert (
        await second.refused("room.entropy", room=room, commitment="0" * 64, entropy=entropy)
        == "wrong_commitment"
    )
    await second.ok("room.entropy", room=room, commitment=created["commitment"], entropy=entropy)
    await first.ok("room.start", room=room)
    final, _ = await asyncio.gather(first.play_to_end(room), second.play_to_end(room))

    prizes = {u["view"]["round"]: u["view"]["prize"] for u in first.updates(room) if u["legal"]}
    chance = Chance(bytes.fromhex(final["result"]["seed"]), room, (None, entropy.lower()))
    assert tuple(prizes.values()) == chance.stream("prizes").shuffled(range(1, 14))


async def test_two_bids_from_the_same_frame_both_count_once(stack, connect):
    first, second = await connect(stack), await connect(stack)
    room = await start_match("psychic", first, second)
    await asyncio.gather(first.move(room, bid(3)), second.move(room, bid(9)))
    await first.update(room, lambda update: update["view"]["round"] == 1)
    assert sorted(move["move"]["card"] for move in await logged_moves(stack, room)) == [3, 9]


async def test_of_several_clicks_on_one_step_one_lands(stack, connect):
    person = await connect(stack)
    room = await start_match("psychic", person, bots=1)
    step = (await person.update(room, lambda update: update["legal"]))["step"]
    answers = await asyncio.gather(
        *(person.ask("move", room=room, step=step, move=bid(card)) for card in range(1, 6))
    )
    assert [answer.get("code") for answer in answers] == [None] + ["stale_step"] * 4
    assert [move["move"] for move in await logged_moves(stack, room) if move["seat"] == 0] == [bid(1)]


async def test_a_repeated_move_gets_its_first_answer_on_any_connection(stack, connect):
    person = await connect(stack)
    room = await start_match("psychic", person, bots=1)
    request = {"room": room, "step": (await person.update(room))["step"], "move": bid(4), "id": "mine"}
    first = await person.ok("move", **request)
    await person.play_to_end(room)

    assert await (await connect(stack, like=person)).ok("move", **request) == first
    assert await person.refused("move", **{**request, "step": request["step"] + 2}) == "id_reused"
    assert len(await logged_moves(stack, room)) == 26


async def test_a_refused_move_says_why_to_its_sender_alone(stack, connect):
    people = [await connect(stack) for _ in range(4)]
    stranger = await connect(stack)
    room = await start_match("all_fours", *people)
    updates = [await person.update(room) for person in people]
    due = updates[0]["to_move"][0]
    other = (due + 1) % 4

    early = await people[other].ask("move", room=room, step=updates[other]["step"], move={"type": "stand"})
    assert (early["code"], early["retryable"]) == ("not_your_turn", False)
    mover = {"room": room, "step": updates[due]["step"]}
    wrong = await people[due].ask("move", **mover, move={"type": "run"})
    assert (wrong["code"], "stand" in wrong["message"]) == ("illegal_move", True)
    assert await people[due].refused("move", **mover, move={"type": "play", "card": 7}) == "bad_request"
    assert await stranger.refused("move", **mover, move={"type": "stand"}) == "not_seated"
    assert await stranger.refused("move", room="nowhere", step=0, move={"type": "stand"}) == "no_such_room"

    assert await logged_moves(stack, room) == []
    errors = [sum(frame["type"] == "error" for frame in person.frames) for person in people]
    assert errors == [{due: 2, other: 1}.get(seat, 0) for seat in range(4)]


async def test_every_connection_of_a_player_shows_the_same_seat(stack, connect):
    phone = await connect(stack)
    laptop = await connect(stack, like=phone)
    room = await start_match("psychic", phone, bots=1)
    await laptop.move(room, bid(2))
    seen = [
        await socket.update(room, lambda update: update["view"]["round"] == 1) for socket in (phone, laptop)
    ]
    assert [(update["seat"], 2 in update["view"]["hand"]) for update in seen] == [(0, False)] * 2


async def test_on_one_screen_updates_and_moves_belong_to_the_seat_due_to_act(stack, connect):
    person = await connect(stack)
    room = await start_match("castle_duel", person, same_screen=True)
    first = await person.update(room, lambda update: update["legal"])
    await person.move(room)
    assert await person.refused("move", room=room, step=first["step"], move=first["legal"][0]) == "stale_step"
    await person.play_to_end(room)
    turns = [update for update in person.updates(room) if update["legal"]]
    assert {update["seat"] for update in turns} == {0, 1}
    assert all(update["to_move"] == [update["seat"]] and update["time_left_ms"] is None for update in turns)


async def test_at_normal_pace_the_table_pauses_and_moves_on_by_itself(stack, connect):
    first, second = await connect(stack), await connect(stack)
    room = await start_match("psychic", first, second, pace="normal", turn_seconds=30)
    await first.move(room)
    await second.move(room)
    await first.update(room, lambda update: update["view"]["round"] == 1 and update["legal"])
    reveal, following = [update for update in first.updates(room) if update["view"]["round"] == 1][:2]
    assert (reveal["to_move"], reveal["time_left_ms"]) == ([], None)
    assert following["time_left_ms"] == 30_000


async def test_the_database_refuses_to_rewrite_a_log(stack, connect):
    room = await start_match("psychic", await connect(stack), bots=1)
    with pytest.raises(asyncpg.RaiseError, match="append-only"):
        await query(stack, "DELETE FROM match.events WHERE room = $1", room)


async def test_the_result_is_published_once_and_without_the_seed(stack, connect):
    person = await connect(stack)
    room = await start_match("psychic", person, bots=1)
    final = await person.play_to_end(room)

    async def finished():
        return (await person.ok("room.get", room=room))["details"]["status"] == "finished"

    await async_wait_until(finished)
    published = await query(
        stack, "SELECT type, data FROM match.outbox WHERE data->>'room' = $1 ORDER BY position", room
    )
    assert [row["type"] for row in published] == ["match.started", "match.ended"]
    assert not any(final["result"]["seed"] in row["data"] for row in published)


async def test_the_python_client_hands_on_other_frames(stack):
    async with Client(stack.url) as host, Client(stack.url) as guest:
        seated = await host.create_room("psychic")
        await guest.join_room(seated.code)
        assert (await host.next_frame(RoomChanged)).details.room == seated.room
