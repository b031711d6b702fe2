"""Every log that the lobby begins gets a room, or is voided."""

import asyncio

from hangjack_lobby.rooms.rematch import MAX_REMATCHES_OPENED
from tests.support.sockets import query, start_match
from tests.support.waiting import async_wait_until


async def unused_logs(stack):
    rows = await query(
        stack, "SELECT room FROM match.rooms WHERE status = 'open' EXCEPT SELECT room FROM lobby.rooms"
    )
    return set(rows)


async def test_repeats_and_shared_rematches_leave_no_log_open(stack, connect):
    earlier = await unused_logs(stack)
    ann, bob = await connect(stack), await connect(stack)
    tabs = [ann, await connect(stack, like=ann)]
    made = await asyncio.gather(*(tab.ok("room.create", game="psychic", id="same") for tab in tabs))
    assert made[0] == made[1] == await ann.ok("room.create", game="psychic", id="same")

    room = await start_match("psychic", ann, bob)
    await bob.ok("room.resign", room=room)
    rematches = await asyncio.gather(*(tab.ok("room.rematch", room=room) for tab in tabs))
    assert rematches[0]["room"] == rematches[1]["room"] == (await bob.ok("room.rematch", room=room))["room"]

    async def none_is_left():
        return await unused_logs(stack) <= earlier

    await async_wait_until(none_is_left)


async def test_a_rematch_cannot_be_opened_and_left_for_ever(stack, connect):
    ann, bob = await connect(stack), await connect(stack)
    room = await start_match("psychic", ann, bob)
    await bob.ok("room.resign", room=room)
    for _ in range(MAX_REMATCHES_OPENED):
        await ann.ok("room.leave", room=(await ann.ok("room.rematch", room=room))["room"])
    assert await ann.refused("room.rematch", room=room) == "limit_reached"
