"""What changes when calls queue up, and when there are many gateways."""

import asyncio
import json

import nats

from hangjack_engine.match_state import MatchState
from hangjack_events import subjects
from hangjack_events.request import Caller
from hangjack_match.rooms.updates import MAX_GATEWAYS_SHARING_FRAMES, updates_for_users
from hangjack_runtime.bus.framing import encode_call
from tests.support.sockets import bid, query, start_match


async def test_moves_that_share_a_commit_share_an_update_with_all_their_events(stack, connect):
    people = [await connect(stack), await connect(stack)]
    room = await start_match("psychic", *people)
    steps = [(await person.update(room))["step"] for person in people]
    shard = subjects.shard_of(room)
    [(owner,)] = await query(stack, "SELECT owner FROM match.shards WHERE shard = $1", shard)

    def line(seat):
        move = {"type": "move", "id": "both", "room": room, "step": steps[seat], "move": bid(seat + 1)}
        caller = Caller(user=people[seat].user).to_json()
        return b"%d\t%b" % (shard, encode_call(seat, "move", caller, json.dumps(move, indent=1).encode()))

    bus = await nats.connect(stack.nats_url)
    answers = await bus.request(subjects.worker(owner), line(0) + b"\n" + line(1), timeout=30)
    await bus.close()

    assert [json.loads(answer.split(b"\t")[1])["type"] for answer in answers.data.split(b"\n")] == [
        "ok",
        "ok",
    ]
    for update in await asyncio.gather(*(one.update(room, lambda u: u["view"]["round"]) for one in people)):
        told = [event["type"] for event in update["events"]]
        assert told == ["bid_placed", "bid_placed", "bids_revealed", "prize_turned"]


async def test_among_many_gateways_a_frame_goes_by_its_users_own_subject(stack, connect):
    person = await connect(stack)
    room = await start_match("psychic", person, await connect(stack))
    [(seed,)] = await query(stack, "SELECT seed FROM match.rooms WHERE room = $1", room)
    entries = await query(
        stack,
        "SELECT type, version, data, cause, receipt FROM match.events WHERE room = $1 ORDER BY seq",
        room,
    )
    match, many = MatchState.replay(room, seed, entries), MAX_GATEWAYS_SHARING_FRAMES + 1
    [(subject, line)] = updates_for_users(match, [person.user], (), [1234, None], many)
    assert subject == subjects.user(person.user)

    bus = await nats.connect(stack.nats_url)
    await bus.publish(subject, line)
    await bus.drain()
    assert (await person.frame(lambda frame: frame.get("time_left_ms") == 1234))["seat"] == 0


async def test_someone_who_takes_their_seat_back_is_shown_their_clock(stack, connect):
    person, other = await connect(stack), await connect(stack)
    room = await start_match("psychic", person, other, pace="normal", turn_seconds=60)
    await person.ok("room.leave", room=room)
    held = await other.update(room, lambda update: update["seats"][0]["held"])
    await person.ok("room.watch", room=room)
    await person.ok("wallet.get")
    back = [
        update
        for update in person.updates(room)
        if update["seq"] > held["seq"] and not update["seats"][0]["held"]
    ]
    assert len(back) >= 2
    assert all(bool(update["time_left_ms"]) == bool(update["legal"]) for update in back)
