"""Who may see a replay, and that it is what was played."""

import pytest

from hangjack_events.match_log import MatchLog
from tests.support.sockets import bid, start_match

PATHS = ("", "/frames", "/log")


@pytest.fixture
def get(http, stack):
    async def fetch(path, caller=None, **query):
        headers = {"Authorization": f"Bearer {caller.token}"} if caller else {}
        async with http.get(f"{stack.url}/api/v1/replay{path}", params=query, headers=headers) as response:
            return await response.json()

    return fetch


async def codes(get, caller, room):
    return {(await get(path, caller, room=room)).get("code") for path in PATHS}


async def test_a_replay_opens_only_at_the_end_and_shows_what_each_seat_saw(stack, connect, get):
    asha, kern = await connect(stack), await connect(stack)
    waiting = (await asha.ok("room.create", game="psychic"))["room"]
    room = await start_match("psychic", asha, kern)
    await kern.move(room, bid(9))
    for caller in (asha, kern, None):
        assert await codes(get, caller, room) == await codes(get, caller, waiting) == {"not_finished"}
    assert await codes(get, asha, "unknown") == {"not_found"}
    assert await codes(get, asha, "a.b") == {"bad_request"}

    await asha.move(room, bid(2))
    await asha.ok("room.resign", room=room)
    ending = await kern.update(room, lambda update: update["result"])
    replay = await get("", kern, room=room)
    assert (replay["own_seat"], replay["result"], replay["chapters"]) == (1, ending["result"], [0, 3])
    for seat, player in enumerate((asha, kern)):
        frames = (await get("/frames", room=room, seat=seat))["frames"]
        assert len(frames) == replay["frame_count"]
        replayed = {frame["update"]["seq"]: frame["update"]["view"] for frame in frames}
        assert {update["seq"]: update["view"] for update in player.updates(room)}.items() <= replayed.items()
        assert frames[1]["update"]["view"]["bid"] == (9 if player is kern else None)
        assert {"kind": "face_down", "seat": 1, "cards": [9]} in frames[1]["piles"]
    assert frames[2]["update"]["view"]["phase"] == "reveal", "the pause that an instant match skipped"
    assert await get("/frames", room=room, start=99) == {"frames": []}
    assert (await get("/frames", room=room, seat=2))["message"] == "This match has seats 0 to 1."

    page = await get("/log", room=room)
    assert page["next"] is None
    assert [entry.seq for entry in MatchLog(**page["log"]).events] == [*range(1, ending["seq"] + 1)]
    assert "receipt" not in page["log"]["events"][4]


@pytest.mark.parametrize("option", ["public_replay", "spectators"])
async def test_the_host_can_keep_a_replay_to_those_who_played(stack, connect, get, option):
    host, guest, stranger = [await connect(stack) for _ in range(3)]
    room = await start_match("psychic", host, guest, **{option: False})
    await host.ok("room.resign", room=room)

    assert await codes(get, host, room) == await codes(get, guest, room) == {None}
    assert await codes(get, stranger, room) == await codes(get, None, room) == {"forbidden"}
    assert await stranger.refused("room.watch", room=room) in ("forbidden", "no_spectators")
    assert not stranger.updates(room)
