from hangjack_chat.messages import MAX_CLUB_MESSAGES
from tests.chat.steps import history, say
from tests.clubs.clubs.steps import make_club, registered
from tests.support.sockets import query, start_match
from tests.support.waiting import async_wait_until


async def test_a_club_message_reaches_those_who_are_members_then_and_want_it(http, stack, connect):
    organiser = await registered(http, stack, connect)
    reader, blocker, muter, removed, late = [await connect(stack) for _ in range(5)]
    club, link = await make_club(organiser, reader, blocker, muter, removed)
    first = await say(organiser, club, "before", "club")
    await blocker.ok("user.block", user=organiser.user)
    await muter.ok("chat.mute", user=organiser.user)
    await organiser.ok("club.remove", club=club, user=removed.user)
    await late.ok("club.join", invitation=link)
    await say(organiser, club, "after", "club")

    heard = await reader.frame(lambda frame: frame["type"] == "chat.message" and frame["text"] == "after")
    assert (heard["room"], heard["channel"]) == (club, "club")
    people = (reader, blocker, muter, removed, late)
    assert [await history(one, club) for one in people] == [
        ["before", "after"],
        [],
        [],
        ["before"],
        ["after"],
    ]
    assert await removed.refused("chat.send", room=club, channel="club", text="Hi") == "members_only"
    await removed.ok("chat.report", message=first["message"])

    await query(
        stack,
        "INSERT INTO chat.messages (room, channel, sender, text, audience)"
        " SELECT $1, 'club', 'someone', 'filler', '{}' FROM generate_series(2, $2)",
        *(club, MAX_CLUB_MESSAGES),
    )
    await say(reader, club, "newest", "club")
    assert await history(reader, club) == ["before", "newest"], "Only a reported message outlasts the limit"


async def test_team_chat_can_be_switched_off(stack, connect):
    host, other = await connect(stack), await connect(stack)
    waiting = (await host.ok("room.create", game="all_fours", options={"team_chat": False}))["room"]
    playing = await start_match("all_fours", host, other, bots=2, team_chat=False)
    await async_wait_until(lambda: query(stack, "SELECT FROM chat.tables WHERE room = $1", playing))
    for room in (waiting, playing):
        assert await host.refused("chat.send", room=room, channel="team", text="Jack?") == "team_chat_off"
        await say(host, room, "Good luck")
    assert await history(other, playing) == ["Good luck"]
