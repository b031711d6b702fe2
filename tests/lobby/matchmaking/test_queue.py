"""The queue, on a stack of its own with two lobby replicas."""

import asyncio
import os
import signal
from contextlib import ExitStack, asynccontextmanager

import asyncpg
import pytest

from hangjack_client import Client
from hangjack_events.requests.queue import GetQueue
from hangjack_events.requests.rooms import SendEntropy
from hangjack_ops.launcher.network import answers_ready, reserve_port
from tests.stack.resilience.faults import extra, frozen
from tests.support.sockets import database, query, start_match
from tests.support.waiting import async_wait_until, wait_until

SETTINGS = {"HANGJACK_COMPUTER_OFFER_SECONDS": "2", "HANGJACK_MATCHMADE_PACE": "instant"}
USE_UP = "INSERT INTO wallet.allowances VALUES ($1, (now() AT TIME ZONE 'UTC')::date, $2, 1000)"
NEWS_IS_IN = """
SELECT FROM lobby.consumer_cursors AS cursor WHERE source = 'match'
    AND NOT EXISTS (SELECT FROM match.outbox WHERE position IS NULL OR position > cursor.position)
"""


@pytest.fixture(scope="module")
def stack(start_stack):
    stack = start_stack(env=SETTINGS)
    with ExitStack() as resources:
        port = reserve_port(resources)
        probe = {"HANGJACK_HEALTH_HOST": "127.0.0.1", "HANGJACK_HEALTH_PORT": str(port)}
        stack.second_lobby = resources.enter_context(extra(stack, "lobby", **probe))
        wait_until(lambda: answers_ready("127.0.0.1", port), 60, what="the second lobby")
        yield stack


@pytest.fixture
async def people(stack, connect):
    await query(stack, "DELETE FROM lobby.tickets")
    return lambda count: asyncio.gather(*(connect(stack) for _ in range(count)))


async def placed(person, since=0):
    return (await person.frame(lambda f: f["type"] == "queue.changed" and f["match"], since=since))["match"]


async def ended(person):
    return (await person.frame(lambda f: f["type"] == "queue.changed" and f["ended"]))["ended"]["code"]


async def start_at_once(*people):
    matches = [await placed(person) for person in people]
    assert all(match == matches[0] for match in matches)
    for person in people:
        await person.ask("room.entropy", **matches[0], entropy="ab" * 32)
    return await people[0].update(matches[0]["room"])


async def comes_to_have(person, coins):
    async def has():
        return (await person.ok("wallet.get"))["balance"] == coins

    await async_wait_until(has, what=f"a balance of {coins}")


async def spend_some(person):
    items = (await person.ok("shop.list"))["items"]
    await person.ok("shop.buy", item=min((i for i in items if i["price"]), key=lambda i: i["price"])["id"])


@asynccontextmanager
async def seating_held_up(stack):
    """Stakes can be held, but no room can open."""
    async with database(stack) as db, db.transaction():
        await db.execute("LOCK lobby.rooms IN EXCLUSIVE MODE")
        yield


async def test_programs_that_only_join_get_a_public_match_and_may_queue_again_at_its_end(people):
    ann, bob, watcher = await people(3)
    for person in (ann, bob):
        await person.ok("queue.join", game="psychic", id="first")
    room = (await ann.frame(lambda frame: frame["type"] == "update"))["room"]
    assert await ann.refused("queue.join", game="castle_duel") == "in_match"
    assert (await ann.ok("queue.join", game="psychic", id="first"))["ticket"]["status"] == "searching"
    [live] = [live for live in (await watcher.ok("room.live"))["rooms"] if live["room"] == room]
    assert (live["kind"], live["code"]) == ("matchmade", None)

    await asyncio.gather(ann.play_to_end(room), bob.play_to_end(room))
    await ann.ok("queue.join", game="psychic")
    assert room not in [live["room"] for live in (await watcher.ok("room.live"))["rooms"]]


async def test_one_who_leaves_a_match_may_queue_again_but_the_database_refuses_a_second_seat(stack, people):
    ann, bob = await people(2)
    for person in (ann, bob):
        await person.ok("queue.join", game="psychic")
    room = (await start_at_once(ann, bob))["room"]
    await ann.ok("room.leave", room=room)
    await ann.ok("queue.join", game="psychic")
    with pytest.raises(asyncpg.UniqueViolationError):
        await query(stack, "INSERT INTO lobby.matchmade_seats VALUES ($1, $2)", bob.user, room)


async def test_a_seat_that_was_left_can_be_taken_back_only_until_one_is_paired_again(stack, people):
    ann, bob, cat = await people(3)
    for person in (ann, bob):
        await person.ok("queue.join", game="psychic")
    old = (await start_at_once(ann, bob))["room"]

    async def leave_and_wait_for_the_news():
        await ann.ok("room.leave", room=old)
        await async_wait_until(lambda: query(stack, NEWS_IS_IN))

    await leave_and_wait_for_the_news()
    await ann.ok("room.watch", room=old)
    await async_wait_until(
        lambda: query(stack, "SELECT FROM lobby.matchmade_seats WHERE user_id = $1", ann.user)
    )
    await leave_and_wait_for_the_news()
    for person in (ann, cat):
        await person.ok("queue.join", game="psychic")
    await placed(cat)

    await ann.ok("room.watch", room=old)

    async def is_held_again():
        sql = "SELECT type FROM match.events WHERE room = $1 AND type ~ '^seat.(held|returned)' ORDER BY seq"
        changes = [name for (name,) in await query(stack, sql, old)]
        return changes == ["seat.held", "seat.returned"] * 2 + ["seat.held"]

    await async_wait_until(is_held_again)


async def test_a_crowd_that_joins_twice_through_two_replicas_gets_one_match_each(stack, people):
    crowd = await people(12)
    await asyncio.gather(*(person.ask("queue.join", game="all_fours") for person in crowd * 2))
    rooms = [(await placed(person))["room"] for person in crowd]
    assert sorted(map(rooms.count, set(rooms))) == [4, 4, 4]
    for person in crowd:
        assert len((await person.ok("room.mine"))["rooms"]) == 1
    assert not await query(stack, "SELECT FROM lobby.tickets")


async def test_partners_sit_on_one_side_once_the_invitation_is_accepted(people):
    ann, bob, cat, dan = await people(4)
    assert (await ann.ok("queue.join", game="all_fours", partner=bob.user))["ticket"]["status"] == "inviting"
    for stranger in (cat, dan):
        await stranger.ok("queue.join", game="all_fours")
    [invitation] = (await bob.ok("invitation.list"))["invitations"]
    await bob.ok("queue.join", game=invitation["game"], partner=invitation["sender"])
    seats = [seat["user"] for seat in (await start_at_once(ann, bob, cat, dan))["seats"]]
    assert abs(seats.index(ann.user) - seats.index(bob.user)) == 2


async def test_a_party_that_fills_the_table_gets_a_match_or_a_clear_refusal(people):
    ann, bob = await people(2)
    assert await ann.refused("queue.join", game="psychic", partner=bob.user) == "no_partners"
    await ann.ok("queue.join", game="ascent", partner=bob.user)
    await bob.ok("queue.join", game="ascent", partner=ann.user)
    assert len((await start_at_once(ann, bob))["seats"]) == 2


async def test_a_partner_who_declines_or_cancels_ends_the_other_ticket(people):
    ann, bob, cat = await people(3)
    await ann.ok("queue.join", game="all_fours", partner=bob.user)
    await bob.ok("invitation.decline", sender=ann.user)
    assert await ended(ann) == "declined"
    await cat.ok("queue.join", game="all_fours", partner=bob.user)
    await bob.ok("queue.join", game="all_fours", partner=cat.user)
    assert (await bob.ok("queue.cancel"))["ticket"] is None
    assert await ended(cat) == "partner_left"


async def test_a_block_made_while_waiting_keeps_two_apart_and_stops_invitations(people):
    ann, bob, cat = await people(3)
    await ann.ok("queue.join", game="psychic")
    await ann.ok("user.block", user=bob.user)
    room = (await bob.ok("room.create", game="psychic"))["room"]
    assert await bob.refused("invitation.send", room=room, user=ann.user) == "cannot_invite"
    assert await bob.refused("queue.join", game="all_fours", partner=ann.user) == "cannot_invite"
    for person in (bob, cat):
        await person.ok("queue.join", game="psychic")
    await start_at_once(ann, cat)
    assert (await bob.ok("queue.get"))["ticket"]["status"] == "searching"


async def called_back(stack, person):
    sql = "SELECT FROM lobby.tickets WHERE user_id = $1 AND called"
    await async_wait_until(lambda: query(stack, sql, person.user), what="a call to come back")


async def stay_away(stack, person, seconds):
    sql = "UPDATE lobby.tickets SET offline_since = now() - make_interval(secs => $2) WHERE user_id = $1"
    await query(stack, sql, person.user, seconds)


@pytest.mark.parametrize("socket", ["closed", "open"])
async def test_a_phone_in_another_app_keeps_its_place_and_is_paired_only_once_back(
    stack, connect, people, socket
):
    ann, bob = await people(2)
    lounge = {"game": "castle_duel", "lounge": "rum_shop"}
    await ann.ok("queue.join", **lounge)
    await (ann.close() if socket == "closed" else ann.ok("page.visibility", hidden=True))
    await stay_away(stack, ann, 70)
    await bob.ok("queue.join", **lounge)
    await called_back(stack, ann)
    assert (await bob.ok("room.mine"))["rooms"] == []
    assert await query(stack, "SELECT FROM wallet.holds WHERE $1 = ANY(users)", ann.user) == []

    if socket == "closed":
        ann = await connect(stack, like=ann)
    else:
        await ann.ok("page.visibility", hidden=False)
    assert await placed(ann) == await placed(bob)


async def test_a_phone_that_went_without_a_word_risks_no_stake_and_keeps_its_place(stack, people):
    ann, bob, cat = await people(3)
    lounge = {"game": "castle_duel", "lounge": "rum_shop"}
    await ann.ok("queue.join", **lounge, confirms=True)
    await bob.ok("queue.join", **lounge)
    await ann.frame(lambda frame: frame["type"] == "queue.changed" and frame["ticket"]["must_confirm"])
    with frozen(*stack.pids("players")):  # Calling the table off needs no other service.
        await query(stack, "UPDATE lobby.pairings SET created_at = now() - interval '5s', due_at = now()")
        await called_back(stack, ann)
    assert await query(stack, "SELECT FROM wallet.holds WHERE $1 = ANY(users)", ann.user) == []
    await cat.ok("queue.join", **lounge)
    assert await placed(bob) == await placed(cat)

    async def confirms_and_is_placed():
        await ann.ok("queue.confirm")
        return (await ann.ok("queue.get"))["match"]

    async with Client(stack.url) as client:
        rival = asyncio.create_task(client.queue(**lounge))
        assert (await async_wait_until(confirms_and_is_placed))["room"] == (await rival).room


async def test_a_ticket_ends_after_minutes_offline_or_half_an_hour_hidden(stack, people):
    offline, hidden, forgotten = everyone = await people(3)
    for person in everyone:
        await person.ok("page.visibility", hidden=True)
        await person.ok("queue.join", game="all_fours")
    await offline.close()
    for person, seconds in ((hidden, 125), (offline, 125), (forgotten, 1805)):
        await stay_away(stack, person, seconds)
    assert await ended(forgotten) == "disconnected"

    async def only_the_hidden_one_is_left():
        return await query(stack, "SELECT user_id FROM lobby.tickets") == [(hidden.user,)]

    await async_wait_until(only_the_hidden_one_is_left)


async def test_a_partner_can_accept_while_the_one_who_asked_is_offline(stack, people):
    ann, bob = await people(2)
    await ann.ok("page.visibility", hidden=True)
    await ann.ok("queue.join", game="all_fours", partner=bob.user)
    await ann.close()
    await stay_away(stack, ann, 30)
    ticket = (await bob.ok("queue.join", game="all_fours", partner=ann.user))["ticket"]
    assert (ticket["status"], ticket["partner_away"]) == ("searching", True)


async def test_computers_are_offered_after_a_wait_and_labelled(stack, people):
    [ann] = await people(1)
    assert await ann.refused("queue.accept_computers") == "not_queued"
    await ann.ok("queue.join", game="psychic")
    await query(stack, "UPDATE lobby.tickets SET joined_at = now() + interval '1 minute'")
    assert await ann.refused("queue.accept_computers") == "too_soon"
    await ann.ok("queue.cancel")
    async with Client(stack.url) as client:
        room = (await client.queue("psychic", accept_computers=True)).room
        first = await anext(client.updates(room))
    assert [(seat.user, seat.bot) for seat in first.seats] == [(client.user.id, None), (None, "normal")]


async def test_a_match_that_waits_is_not_listed_as_live_and_its_player_is_led_back(stack, connect, people):
    ann, watcher = await people(2)
    await ann.ok("queue.join", game="psychic", lounge="rum_shop")
    await query(stack, "UPDATE lobby.tickets SET joined_at = now() - interval '1 minute'")
    await ann.ok("queue.accept_computers")
    room = (await start_at_once(ann))["room"]

    async def comes_to_be(*, listed):
        async def is_so():
            return listed == (room in [live["room"] for live in (await watcher.ok("room.live"))["rooms"]])

        await async_wait_until(is_so, what="the list of live matches to change")

    await comes_to_be(listed=True)
    await ann.close()
    await comes_to_be(listed=False)
    ann = await connect(stack, like=ann)
    assert await ann.refused("queue.join", game="all_fours") == "in_match"
    assert (await ann.ok("queue.get"))["match"]["room"] == room
    await ann.ok("room.watch", room=room)
    await comes_to_be(listed=True)
    await ann.ok("room.leave", room=room)
    await ann.ok("queue.join", game="all_fours")


async def test_anyone_is_told_how_many_are_searching_in_each_queue(people):
    ann, bob, cat, away, onlooker = await people(5)
    for person, lounge in ((ann, None), (bob, None), (cat, "rum_shop"), (away, "rum_shop")):
        await person.ok("queue.join", game="all_fours", lounge=lounge)
    await away.close()

    async def is_counted():
        return (await onlooker.ok("queue.count"))["queues"] == [
            {"game": "all_fours", "lounge": "rum_shop", "waiting": 1},
            {"game": "all_fours", "lounge": None, "waiting": 2},
        ]

    await async_wait_until(is_counted)


async def test_two_who_accept_computers_one_after_the_other_share_a_table(stack, people):
    ann, bob = await people(2)
    await ann.ok("queue.join", game="all_fours")
    assert (await bob.ok("queue.join", game="all_fours"))["ticket"]["others_waiting"] == 1
    move_join = "UPDATE lobby.tickets SET joined_at = now() + $2 * interval '1 minute' WHERE user_id = $1"
    await query(stack, move_join, ann.user, -1)
    await query(stack, move_join, bob.user, 1)
    assert (await ann.ok("queue.accept_computers"))["ticket"]["others_waiting"] == 1
    await bob.frame(lambda frame: frame["type"] == "queue.changed" and not frame["ticket"]["computers_in_ms"])
    # Several passes go by, any of which could seat her alone.
    passed = "SELECT FROM lobby.tickets WHERE computers_at < now() - interval '1 second'"
    await async_wait_until(lambda: query(stack, passed))
    await bob.ok("queue.accept_computers")
    seats = (await start_at_once(ann, bob))["seats"]
    assert {seat["user"] for seat in seats} == {ann.user, bob.user, None}


async def test_the_python_clients_withdrawal_does_not_overtake_its_join(stack, connect):
    async with Client(stack.url) as client:
        same_user = await connect(stack, like=client)
        # A join needs the players service, and a withdrawal does not.
        with frozen(*stack.pids("players")):
            waiting = asyncio.create_task(client.queue("all_fours"))
            await client.request(GetQueue())
            waiting.cancel()
            assert (await client.request(GetQueue())).ticket is None
        with pytest.raises(asyncio.CancelledError):
            await waiting
        assert await ended(same_user) == "cancelled"
        assert (await client.request(GetQueue())).ticket is None


@pytest.mark.parametrize("slow", [GetQueue, SendEntropy], ids=["before it knows", "as it sits down"])
async def test_the_python_client_leaves_a_match_made_as_it_withdraws(stack, connect, people, slow):
    [rival], is_held_up = await people(1), asyncio.Event()

    class HeldUp(Client):
        async def request(self, request):
            if isinstance(request, slow):
                is_held_up.set()
                await asyncio.Future()
            return await super().request(request)

    async with HeldUp(stack.url) as client:
        same_user = await connect(stack, like=client)
        waiting = asyncio.create_task(client.queue("psychic"))
        await rival.ok("queue.join", game="psychic")
        await placed(rival)
        await async_wait_until(is_held_up.is_set)
        waiting.cancel()
        room = (await start_at_once(rival, same_user))["room"]
        with pytest.raises(asyncio.CancelledError):
            await waiting
        assert (await same_user.ok("queue.get"))["match"] is None
        update = await rival.update(room, lambda update: any(seat["held"] for seat in update["seats"]))
        assert [seat["user"] for seat in update["seats"] if seat["held"]] == [client.user.id]
    await rival.ok("room.resign", room=room)


async def test_being_paired_gives_up_a_private_room_that_has_not_started(people):
    host, guest, stranger = await people(3)
    private = await host.ok("room.create", game="psychic")
    await guest.ok("room.join", code=private["code"])
    for person in (host, stranger):
        await person.ok("queue.join", game="psychic")
    await placed(host)
    assert await host.refused("room.start", room=private["room"]) == "not_seated"
    assert (await guest.ok("room.get", room=private["room"]))["details"]["host"] == guest.user


async def test_a_private_match_that_starts_ends_its_peoples_tickets(people):
    host, guest = await people(2)
    await guest.ok("queue.join", game="all_fours")
    await start_match("psychic", host, guest)
    assert await ended(guest) == "in_match"
    assert await guest.refused("queue.join", game="all_fours") == "in_match"


async def test_an_invitation_to_a_room_gives_its_code_until_it_is_used(people):
    ann, bob, outsider = await people(3)
    private = await ann.ok("room.create", game="all_fours")
    assert await outsider.refused("invitation.send", room=private["room"], user=bob.user) == "not_seated"
    await ann.ok("invitation.send", room=private["room"], user=bob.user)
    await bob.frame(lambda frame: frame["type"] == "invitation.changed")
    [invitation] = (await bob.ok("invitation.list"))["invitations"]
    assert (await bob.ok("room.join", code=invitation["code"]))["room"] == private["room"]
    assert (await bob.ok("invitation.list"))["invitations"] == []


async def test_a_users_download_lists_their_rooms(stack, people, http):
    [ann] = await people(1)
    room = (await ann.ok("room.create", game="psychic"))["room"]
    headers = {"Authorization": f"Bearer {ann.token}"}
    sections, query_string = {}, {}
    while query_string is not None:
        async with http.get(f"{stack.url}/api/v1/account/data", params=query_string, headers=headers) as got:
            page = await got.json()
        sections |= page["sections"]
        query_string = {"after": page["next"]} if page["next"] else None
    [rooms] = [records for name, records in sections.items() if name.endswith("rooms")]
    assert [record["room"] for record in rooms] == [room]
    assert any(name.endswith("tournaments") for name in sections)


async def test_one_who_cannot_afford_the_stake_is_told_and_the_other_keeps_their_place(stack, people):
    ann, bob, cat = await people(3)
    assert await ann.refused("queue.join", game="psychic", lounge="nowhere") == "unknown_lounge"
    assert await ann.refused("queue.join", game="ascent", lounge="rum_shop") == "no_stakes"
    lounge = {"game": "psychic", "lounge": "captains_deck"}
    await ann.ok("queue.join", **lounge)
    await spend_some(ann)
    await bob.ok("queue.join", **lounge)
    assert await ended(ann) == "not_enough_coins"
    assert await ann.refused("queue.join", **lounge) == "not_enough_coins"
    await comes_to_have(bob, 1000)

    await cat.ok("queue.join", **lounge)
    room = (await start_at_once(bob, cat))["room"]
    details = (await bob.ok("room.get", room=room))["details"]
    assert (details["stake"], details["lounge"]) == (1000, "captains_deck")
    await comes_to_have(cat, 0)

    await cat.ok("room.resign", room=room)
    seen = (
        "SELECT player, outcome, matches.stake, matches.lounge FROM analytics.queue"
        " JOIN analytics.matches USING (room) WHERE room = $1"
    )
    rows = await async_wait_until(lambda: query(stack, seen, room))
    assert set(map(tuple, rows)) == {(one.user, "matched", 1000, "captains_deck") for one in (bob, cat)}
    turned_away = await query(stack, "SELECT outcome FROM analytics.queue WHERE player = $1", ann.user)
    assert turned_away == [("not_enough_coins",)]


async def test_those_who_join_together_each_get_their_own_answer(people):
    rich, poor, lost, free, mistaken = crowd = await people(5)
    await spend_some(poor)
    wishes = {
        rich: {"game": "psychic", "lounge": "captains_deck"},
        poor: {"game": "psychic", "lounge": "captains_deck"},
        lost: {"game": "psychic", "lounge": "nowhere"},
        free: {"game": "psychic"},
        mistaken: {"game": "snap", "lounge": "captains_deck"},
    }
    answers = await asyncio.gather(*(person.ask("queue.join", **wishes[person]) for person in crowd))
    outcomes = [answer.get("code") or answer["ticket"]["stake"] for answer in answers]
    assert outcomes == [1000, "not_enough_coins", "unknown_lounge", 0, "unknown_game"]


async def test_cancelling_after_the_hold_returns_every_stake(stack, people):
    ann, bob = await people(2)
    async with seating_held_up(stack):
        for person in (ann, bob):
            await person.ok("queue.join", game="psychic", lounge="rum_shop")
        await comes_to_have(ann, 900)
        await ann.ok("queue.cancel")
    for person in (ann, bob):
        await comes_to_have(person, 1000)
    assert (await bob.ok("queue.get"))["ticket"]["status"] == "searching"


async def test_a_crash_after_the_hold_still_gives_one_match_for_one_stake(stack, people):
    ann, bob = await people(2)
    async with seating_held_up(stack):
        for person in (ann, bob):
            await person.ok("queue.join", game="psychic", lounge="rum_shop")
        await comes_to_have(ann, 900)
        stack.second_lobby.kill()
        os.kill(*stack.pids("lobby"), signal.SIGKILL)
    for person in (ann, bob):
        await person.frame(lambda frame: frame["type"] == "update", seconds=120)
        await comes_to_have(person, 900)
        assert len((await person.ok("room.mine"))["rooms"]) == 1


async def test_nobody_is_seated_at_a_stake_with_those_whom_they_can_win_nothing_from(stack, people):
    ann, bob = await people(2)
    await query(stack, USE_UP, ann.user, "computer_stakes")
    await ann.ok("queue.join", game="psychic", lounge="rum_shop")
    assert await ann.refused("queue.accept_computers") == "nothing_to_win"

    # The ticket knows nothing of this limit, so the wallet has to turn the table down.
    await query(stack, USE_UP, ann.user, "newcomers")
    await bob.ok("queue.join", game="psychic", lounge="rum_shop")
    is_waiting = "SELECT FROM lobby.tickets WHERE user_id = $1 AND avoids_newcomers AND room IS NULL"
    await async_wait_until(lambda: query(stack, is_waiting, ann.user))
    assert await query(stack, "SELECT FROM wallet.holds WHERE $1 = ANY(users)", ann.user) == []
    shown = (await ann.ok("lounge.list"))["lounges"][0]["winnings"]
    assert shown == {"people": 100, "newcomers": 0, "computers": 0}

    await query(stack, "DELETE FROM wallet.allowances WHERE user_id = $1", ann.user)
    assert await placed(ann) == await placed(bob)


async def test_the_python_client_waits_for_people_when_computers_have_nothing_to_give(stack, people):
    [bob] = await people(1)
    async with Client(stack.url) as client:
        await query(stack, USE_UP, client.user.id, "computer_stakes")
        asked, request = asyncio.Event(), client.request

        async def watched(call):
            if call.type == "queue.accept_computers":
                asked.set()
            return await request(call)

        client.request = watched
        waiting = asyncio.create_task(client.queue("psychic", "rum_shop", accept_computers=True))
        await asked.wait()
        await bob.ok("queue.join", game="psychic", lounge="rum_shop")
        assert (await waiting).room == (await placed(bob))["room"]
