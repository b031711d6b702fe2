"""Nothing hidden leaves the server while a match is live."""

import json
import re

from tests.support.sockets import bid, query, start_match


async def test_the_seed_is_in_no_frame_until_the_last(stack, connect):
    person, watcher = await connect(stack), await connect(stack)
    room = await start_match("psychic", person, bots=1)
    await watcher.ok("room.watch", room=room)
    await person.ok("room.get", room=room)
    seed = (await person.play_to_end(room))["result"]["seed"]
    await watcher.update(room, lambda update: update["result"])
    for socket in (person, watcher):
        assert {json.loads(text)["result"]["seed"] for text in socket.texts if seed in text} == {seed}
    assert seed not in stack.log.read_text()


async def test_a_sealed_bid_changes_nothing_sent_to_others_live_or_on_request(stack, connect):
    async def seen_after_bidding(card):
        bidder, opponent, watcher = [await connect(stack) for _ in range(3)]
        room = await start_match("psychic", bidder, opponent)
        await watcher.ok("room.watch", room=room)
        seq = (await bidder.move(room, bid(card)))["seq"]
        seen = []
        for socket in (opponent, watcher):
            live = await socket.update(room, lambda update: update["seq"] == seq)
            await socket.ok("room.watch", room=room)
            asked = await socket.update(room, lambda update, live=live: update is not live)
            # The room, its people and its first prize differ by chance, whatever is bid.
            for update in (live, asked):
                view = {name: value for name, value in update["view"].items() if not name.startswith("prize")}
                seen.append({**update, "room": None, "seats": None, "view": view})
        return seen

    assert await seen_after_bidding(1) == await seen_after_bidding(13)


async def test_all_fours_shows_a_hand_to_its_holder_alone_and_only_once_they_may_look(stack, connect):
    people = [await connect(stack) for _ in range(4)]
    watcher = await connect(stack)
    room = await start_match("all_fours", *people)
    for socket in (*people, watcher):
        await socket.ok("room.watch", room=room)
    [dealt] = await query(stack, "SELECT data FROM match.events WHERE room = $1 AND type = 'dealt'", room)
    view = (await watcher.update(room))["view"]
    may_look = {view["dealer"], (view["dealer"] + 1) % 4}
    assert len(_cards_in(dealt["data"])) == 52

    kick = _cards_in(json.dumps(view["kicks"]))
    assert _cards_in("".join(watcher.texts)) == kick
    for seat, person in enumerate(people):
        hand = (await person.update(room))["view"]["hand"]
        assert len(hand) == (6 if seat in may_look else 0)
        assert _cards_in("".join(person.texts)) == kick | set(hand)


async def test_a_host_can_forbid_spectators_even_those_who_came_early(stack, connect):
    host, early, late = [await connect(stack) for _ in range(3)]
    room = (await host.ok("room.create", game="psychic", options={"pace": "instant", "spectators": False}))[
        "room"
    ]
    await early.ok("room.watch", room=room)
    await host.ok("room.add_bot", room=room)
    await host.ok("room.start", room=room)
    await host.move(room)
    assert await late.refused("room.watch", room=room) == "no_spectators"
    await host.play_to_end(room)
    assert await early.refused("room.watch", room=room) == "no_spectators"
    assert early.updates(room) == late.updates(room) == []


def _cards_in(text):
    return set(re.findall(r'"([2-9TJQKA][SHDC])"', text))
