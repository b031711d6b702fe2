"""Reports and mutes, when people erase their accounts, log in or are muted twice."""

import json

from tests.chat.steps import history, say
from tests.players.steps import PASSWORD
from tests.stack.admin.steps import command, reported_message, set_admin
from tests.support.sockets import query, start_match
from tests.support.waiting import async_wait_until


async def report_of(admin, message):
    [report] = [one for one in (await admin.ok("admin.reports"))["messages"] if one["message"] == message]
    return report


async def erase(api, stack, person):
    assert (await api.post("account/erase", person.token))["status"] == 200
    known = "SELECT FROM chat.erased_users WHERE user_id = $1"
    await async_wait_until(lambda: query(stack, known, person.user))


async def test_a_report_outlives_both_accounts_without_the_erased_words(api, stack, connect, admin):
    rogue, reporter, friend = [await connect(stack) for _ in range(3)]
    room = await start_match("ascent", rogue, reporter, friend)
    hello = await say(friend, room, "Hello.")
    message = await reported_message(rogue, reporter, room, "zugzwang to you")
    last = await say(rogue, room, "zugzwang again")
    await reporter.ok("chat.read", message=last["message"])
    await friend.ok("chat.mute", user=rogue.user)

    await erase(api, stack, rogue)
    await reporter.frame(lambda frame: frame == {"type": "chat.changed", "room": room})
    seen = await reporter.ok("chat.history", room=room)
    assert (seen["lines"], seen["read"]) == ([hello], {"table": hello["message"]})
    assert (await friend.ok("chat.history", room=room))["muted"] == []
    for table in ("messages", "handled_requests"):
        assert not await query(stack, f"SELECT FROM chat.{table} AS row WHERE row::text LIKE '%zugzwang%'")

    await erase(api, stack, reporter)
    report = await report_of(admin, message)
    assert (report["text"], report["sender_erased"], report["room"]) == ("", True, room)
    assert [(one["reporter"], one["reason"]) for one in report["complaints"]] == [(reporter.user, "abuse")]
    assert f"in {room}\n  The sender has erased" in (await command(stack, "chat", "reports")).stdout
    await admin.ok("admin.resolve_reports", message=message, verdict="upheld")


async def test_an_upheld_message_leaves_open_pages_and_is_not_shown_to_a_newcomer(stack, connect, admin):
    host, guest, late = [await connect(stack) for _ in range(3)]
    created = await host.ok("room.create", game="ascent")
    await guest.ok("room.join", code=created["code"])
    message = await reported_message(host, guest, created["room"])
    await admin.ok("admin.resolve_reports", message=message, verdict="upheld")
    await guest.frame(lambda frame: frame["type"] == "chat.changed")
    await late.ok("room.join", code=created["code"])
    assert await history(guest, created["room"]) == await history(late, created["room"]) == []


async def test_the_longer_mute_stands_and_is_shown(stack, connect, admin):
    ann, bob = await connect(stack), await connect(stack)
    room = await start_match("psychic", ann, bob)
    message = await reported_message(ann, bob, room)
    await admin.ok("admin.mute", user=ann.user, minutes=60, reason="Rude.")
    year = await admin.ok("admin.mute", user=ann.user, minutes=365 * 24 * 60, reason="Threats.")
    day = await admin.ok("admin.mute", user=ann.user, minutes=24 * 60, reason="Spam.")
    assert (year["changed"], day["changed"]) == (True, False)
    assert day["mute"] == year["mute"] == (await report_of(admin, message))["sender_mute"]

    until = f"{year['mute']['until'][:19]}Z"
    told = await command(stack, "chat", "mute", ann.user, "--for", "7d", "--reason", "Spam.")
    assert f"is already muted until {until}, which stands" in told.stdout
    listed = json.loads((await command(stack, "chat", "reports", "--json")).stdout)
    assert [one["muted_until"] for one in listed if one["message"] == message] == [until]
    refusal = await ann.ask("chat.send", room=room, channel="table", text="Hello?")
    assert refusal["message"] == "You are muted for 365 days. The reason given: Threats."
    await command(stack, "chat", "unmute", ann.user)
    await say(ann, room, "Sorry.")


async def test_mutes_follow_a_guest_into_the_account_that_they_log_in_to(api, stack, connect, admin):
    account, guest = await api.register(), await connect(stack)
    player = await connect(stack, like=account)
    await guest.ok("chat.mute", user="pest")
    muted = await admin.ok("admin.mute", user=guest.user, minutes=60, reason="Rude.")
    await api.post("auth/login", guest.token, username=account.username, password=PASSWORD)
    await player.frame(lambda frame: frame["type"] == "chat.changed")
    assert (await admin.ok("admin.chat_standing", user=account.user))["mute"] == muted["mute"]
    assert (await player.ok("chat.history", room="any"))["muted"] == ["pest"]


async def test_an_admin_opens_a_private_replay_only_after_the_end_and_is_logged(api, stack, connect, admin):
    ann, bob = await connect(stack), await connect(stack)
    room = await start_match("psychic", ann, bob, spectators=False)

    async def codes():
        paths = ("replay/log", "replay/frames", "replay")
        return {(await api.get(path, admin.token, room=room)).get("code") for path in paths}

    async def logged():
        entries = await query(
            stack, "SELECT action, admin, users FROM match.audit_log WHERE target = $1", room
        )
        return [tuple(entry) for entry in entries]

    assert (await codes(), await logged()) == ({"not_finished"}, [])
    await ann.ok("room.resign", room=room)
    assert await codes() == {None}
    assert await logged() == [("open_replay", admin.user, sorted([ann.user, bob.user]))]
    assert (await api.get("replay", admin.token, room=room))["as_admin"]
    await set_admin(stack, admin.user, admin=False)
    assert await codes() == {"forbidden"}
