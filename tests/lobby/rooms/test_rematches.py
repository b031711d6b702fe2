"""What follows a match."""

import asyncio

from tests.support.sockets import start_match


async def details(socket, room):
    return (await socket.ok("room.get", room=room))["details"]


async def invitations(socket):
    return (await socket.ok("invitation.list"))["invitations"]


async def finished_match(host, guest):
    room = await start_match("psychic", host, guest)
    await guest.ok("room.resign", room=room)
    return room


async def test_both_asking_for_a_rematch_at_once_share_one_new_room(stack, connect):
    first, second = await connect(stack), await connect(stack)
    room = await start_match("psychic", first, second)
    assert await first.refused("room.rematch", room=room) == "not_finished"
    await second.ok("room.resign", room=room)
    answers = await asyncio.gather(*(person.ok("room.rematch", room=room) for person in (first, second)))

    rematch = answers[0]["room"]
    assert [(answer["room"], answer["seat"]) for answer in answers] == [(rematch, 0), (rematch, 1)]
    assert answers[0]["commitment"] != (await details(first, room))["commitment"]
    assert [(await person.update(rematch))["seat"] for person in (first, second)] == [0, 1]


async def test_a_rematch_has_the_seats_that_the_options_last_gave_the_room(stack, connect):
    host, guest = await connect(stack), await connect(stack)
    seated = await host.ok("room.create", game="all_fours")
    room = seated["room"]
    await guest.ok("room.join", code=seated["code"], seat=2)
    await host.ok("room.configure", room=room, options={"players": 2})
    await host.ok("room.start", room=room)
    assert (await guest.update(room))["view"]["hand_sizes"] == [6, 6]
    await guest.ok("room.resign", room=room)

    rematch = (await host.ok("room.rematch", room=room))["room"]
    assert (await details(host, rematch))["expected"] == [None, guest.user]
    await host.ok("room.configure", room=rematch, options={"players": 4})
    grown = await details(host, rematch)
    assert (grown["expected"], grown["seat_counts"]) == ([None, guest.user, None, None], [4])
    await host.ok("room.leave", room=rematch)


async def test_a_rematch_keeps_a_seat_until_its_owner_declines(stack, connect):
    first, second, stranger = [await connect(stack) for _ in range(3)]
    room = await start_match("psychic", first, second)
    await second.ok("room.resign", room=room)
    assert await stranger.refused("room.rematch", room=room) == "not_seated"
    rematch = await first.ok("room.rematch", room=room)
    await second.frame(lambda frame: frame["type"] == "room.changed" and frame["details"]["rematch"])
    assert await stranger.refused("room.join", code=rematch["code"]) == "room_full"
    await second.ok("room.leave", room=rematch["room"])
    assert (await stranger.ok("room.join", code=rematch["code"]))["seat"] == 1


async def test_a_rematch_is_offered_wherever_one_is_and_a_refusal_is_told(stack, connect):
    host, guest = await connect(stack), await connect(stack)
    room = await finished_match(host, guest)
    rematch = (await guest.ok("room.rematch", room=room))["room"]
    await host.frame(lambda frame: frame["type"] == "invitation.changed")
    [invitation] = await invitations(host)
    assert (invitation["sender"], invitation["rematch_of"]) == (guest.user, room)

    await host.ok("invitation.decline", sender=guest.user)
    told = await guest.frame(lambda frame: frame["type"] == "room.changed" and frame["details"]["declined"])
    assert (told["details"]["declined"], told["details"]["host"]) == ([host.user], guest.user)
    assert await invitations(host) == []

    await guest.ok("room.leave", room=rematch)
    rematch = (await guest.ok("room.rematch", room=room))["room"]
    assert len(await invitations(host)) == 1
    await guest.ok("room.leave", room=rematch)
    assert await invitations(host) == []


async def test_a_rematch_keeps_its_host_and_a_change_must_be_accepted_as_it_stands(stack, connect):
    host, guest = await connect(stack), await connect(stack)
    room = await finished_match(host, guest)
    rematch = (await guest.ok("room.rematch", room=room))["room"]
    assert (await details(guest, rematch))["host"] == host.user
    assert await guest.refused("room.configure", room=rematch, options={"turn_seconds": 5}) == "not_host"
    await guest.ok("room.leave", room=rematch)

    rematch = (await host.ok("room.rematch", room=room))["room"]
    await host.ok("room.configure", room=rematch, options={"turn_seconds": 300})
    await guest.ok("room.rematch", room=room)
    seen = await details(guest, rematch)
    assert (seen["status"], seen["unconfirmed"]) == ("waiting", [guest.user])
    await host.ok("room.configure", room=rematch, options={"turn_seconds": 120})
    await guest.ok("room.rematch", room=room, version=seen["version"])
    assert await host.refused("room.start", room=rematch) == "not_accepted"

    await guest.ok("room.rematch", room=room, version=(await details(guest, rematch))["version"])
    await guest.update(rematch)


async def test_someone_who_has_blocked_the_asker_is_not_asked(stack, connect):
    host, guest = await connect(stack), await connect(stack)
    room = await finished_match(host, guest)
    await host.ok("user.block", user=guest.user)
    rematch = await details(guest, (await guest.ok("room.rematch", room=room))["room"])
    assert (rematch["declined"], rematch["host"]) == ([host.user], guest.user)
    assert await invitations(host) == []
