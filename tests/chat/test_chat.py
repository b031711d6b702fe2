import json

import pytest

from hangjack_chat.messages import check_text
from hangjack_events.errors import Refusal
from tests.chat.steps import history, say
from tests.support.in_process import run_in_thread
from tests.support.sockets import query, start_match
from tests.support.waiting import async_wait_until


def heard(socket):
    return [frame["text"] for frame in socket.frames if frame["type"] == "chat.message"]


async def hears(socket, text):
    return await socket.frame(lambda frame: frame["type"] == "chat.message" and frame["text"] == text)


@pytest.fixture
async def pair(stack, connect):
    first, second = await connect(stack), await connect(stack)
    return first, second, await start_match("psychic", first, second)


async def test_the_table_talks_from_the_moment_of_joining_through_the_start(stack, connect):
    host, guest, removed = [await connect(stack) for _ in range(3)]
    created = await host.ok("room.create", game="ascent")
    room = created["room"]
    for person in (guest, removed):
        await person.ok("room.join", code=created["code"])
    await say(removed, room, "hello")
    assert await guest.refused("chat.send", room=room, channel="team", text="early") == "not_started"
    await host.ok("room.clear_seat", room=room, seat=2)
    await say(host, room, "without you")
    await host.ok("room.start", room=room)
    await say(host, room, "go", "team")

    last = await hears(guest, "go")
    assert (last["room"], last["channel"], last["from"]) == (room, "team", host.user)
    assert (heard(guest), heard(host)) == (["hello", "without you", "go"], ["hello"])
    assert (await history(removed, room), heard(removed)) == (["hello"], [])


async def test_a_newcomer_reads_what_the_waiting_room_said_but_no_team_chat(stack, connect):
    host, early, late, stranger = [await connect(stack) for _ in range(4)]
    created = await host.ok("room.create", game="all_fours")
    room = created["room"]
    first = await say(host, room, "back in five")
    assert await history(early, room) == []
    await early.ok("room.join", code=created["code"], seat=2)
    assert await history(early, room) == await history(early, room) == ["back in five"]
    await early.ok("chat.report", message=first["message"])

    await say(early, room, "not for the blocked")
    await early.ok("user.block", user=late.user)
    await late.ok("room.join", code=created["code"], seat=1)
    await host.ok("room.add_bot", room=room)
    assert await early.refused("chat.send", room=room, channel="team", text="partner?") == "not_started"
    await early.ok("room.swap", room=room, seat=2, other=3)
    await host.ok("room.start", room=room)
    await say(host, room, "for my side", "team")
    assert await history(late, room) == ["back in five"]
    assert await history(early, room) == ["back in five", "not for the blocked"]
    assert await history(stranger, room) == []


async def test_team_messages_reach_no_opponent_or_spectator_live_or_in_history(stack, connect):
    north, west, south, east, watcher = [await connect(stack) for _ in range(5)]
    room = await start_match("all_fours", north, west, south, east)
    await watcher.ok("room.watch", room=room)
    await async_wait_until(lambda: query(stack, "SELECT FROM chat.tables WHERE room = $1", room))
    secret = await say(north, room, "I have the jack", "team")
    await say(north, room, "Good luck")
    for person in (west, south, east):
        await hears(person, "Good luck")

    assert (
        heard(south)
        == await history(await connect(stack, like=south), room)
        == ["I have the jack", "Good luck"]
    )
    for opponent in (west, east):
        assert heard(opponent) == await history(opponent, room) == ["Good luck"]
        assert await opponent.refused("chat.report", message=secret["message"]) == "not_found"
    assert heard(watcher) == await history(watcher, room) == []
    for channel in ("table", "team"):
        assert await watcher.refused("chat.send", room=room, channel=channel, text="psst") == "not_seated"


async def test_text_arrives_as_typed_and_a_repeat_arrives_once(pair):
    first, second, room = pair
    texts = ["<img src=x onerror=alert(1)> '); DROP TABLE messages;--", " مرحبا\t你好\n👩‍👩‍👧 ", "🃏" * 500]
    assert await first.refused("chat.send", room=room, channel="table", text="x" * 501) == "too_long"
    for number, text in enumerate(texts):
        assert await say(first, room, text, id=f"m{number}") == await say(first, room, text, id=f"m{number}")
    await hears(second, texts[-1])
    assert heard(second) == await history(second, room) == texts


@pytest.mark.parametrize(
    ("text", "reason"), [("x" * 501, "at most 500"), (" \n", "empty"), ("a\0b", "control")], ids=len
)
def test_a_bad_message_is_refused_with_the_reason(text, reason):
    with pytest.raises(Refusal, match=reason):
        check_text(text)


async def test_read_marks_follow_the_user_and_never_go_back(stack, connect, pair):
    first, second, room = pair
    older, newer = [(await say(first, room, text))["message"] for text in ("one", "two")]
    for message in (newer, older):
        await second.ok("chat.read", message=message)
    assert (await (await connect(stack, like=second)).ok("chat.history", room=room))["read"] == {
        "table": newer
    }


async def test_a_muted_sender_is_unheard_until_unmuted_and_a_block_works_both_ways(pair):
    first, second, room = pair
    await second.ok("chat.mute", user=first.user)
    await say(first, room, "muted")
    assert await history(second, room) == []
    await second.ok("chat.mute", user=first.user, muted=False)
    await say(first, room, "unmuted")
    await hears(second, "unmuted")
    assert (heard(second), await history(second, room)) == (["unmuted"], ["muted", "unmuted"])

    await second.ok("user.block", user=first.user)
    await say(first, room, "from the blocked")
    await say(second, room, "from the blocker")
    assert await history(second, room) == ["from the blocker"]
    assert "from the blocker" not in await history(first, room)
    assert (heard(first), heard(second)) == ([], ["unmuted"])


async def test_blocking_someone_does_not_take_away_what_they_might_report(pair):
    first, second, room = pair
    await say(first, room, "rude")
    await first.ok("user.block", user=second.user)
    assert await history(second, room) == ["rude"]


async def test_chat_closes_an_hour_after_the_match_and_stays_closed_once_that_is_pruned(stack, pair):
    first, second, room = pair
    await second.ok("room.resign", room=room)
    await first.frame(lambda f: f["type"] == "room.changed" and f["details"]["status"] == "finished")
    known = "SELECT FROM chat.tables JOIN chat.ended_matches USING (room) WHERE room = $1"
    await async_wait_until(lambda: query(stack, known, room))
    await say(first, room, "Good game")

    for ageing in (
        "UPDATE chat.ended_matches SET at = at - interval '61 minutes' WHERE room = $1",
        "DELETE FROM chat.tables WHERE room = $1",
        "DELETE FROM chat.ended_matches WHERE room = $1",
    ):
        await query(stack, ageing, room)
        assert await first.refused("chat.send", room=room, channel="table", text="Hello?") == "room_closed"


async def test_the_operator_sees_a_report(stack, pair):
    first, second, room = pair
    line = await say(first, room, "[red]rude\u202e")
    await second.ok("chat.report", message=line["message"], reason="abuse")
    listed = json.loads(
        (await run_in_thread("chat", "reports", "--json", f"--data-dir={stack.data_dir}")).stdout
    )
    [report] = [report for report in listed if report["message"] == line["message"]]
    assert (
        report.items()
        >= {"text": line["text"], "sender": first.user, "reporter": second.user, "reason": "abuse"}.items()
    )
