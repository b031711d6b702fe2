"""What entrants and the operator do."""

import asyncio

from hangjack_clubs.tournaments.state import events
from hangjack_clubs.tournaments.state.terms import Terms
from hangjack_clubs.tournaments.storage import streams
from tests.support.sockets import database
from tests.support.waiting import async_wait_until

MOVES_OF_A_REAL_MATCH = 3


async def announce(stack, **terms):
    """As the command does, without the cost of starting it."""
    usual = {"name": "Test Cup", "game": "psychic", "size": 4, "fee": 100, "prizes": (70, 30)}
    async with database(stack) as db, db.transaction():
        await db.execute("SET LOCAL search_path = clubs")
        return await streams.announce(db, Terms(**usual | {"options": {"pace": "instant"}} | terms))


async def start_now(stack, tournament_id):
    """No request brings a start forward, and a test that set a near one would race it to enter."""
    async with database(stack) as db, db.transaction():
        await db.execute("SET LOCAL search_path = clubs")
        tournament, now = await streams.lock(db, tournament_id), await streams.clock(db)
        tournament.record(events.Postponed(starts_at=now))
        await streams.save(db, tournament, now)


async def details_when(person, cup, matches):
    async def found():
        details = (await person.ask("tournament.get", tournament=cup)).get("details")
        return details if details and matches(details) else None

    return await async_wait_until(found, 60, what="a change to the tournament")


async def balance(person):
    return (await person.ok("wallet.get"))["balance"]


async def balance_becomes(person, coins):
    async def is_right():
        return await balance(person) == coins

    await async_wait_until(is_right, what=f"a balance of {coins}")


async def take_seat(person, cup):
    """Answers the next call, and returns the room, or None if the tournament is over and paid."""
    details = await details_when(
        person, cup, lambda now: now["you"]["stage"] == "called" or now["you"]["prize"] is not None
    )
    if not (call := details["you"]["call"]):
        return None
    await person.ok("tournament.check_in", tournament=cup)
    details = await details_when(person, cup, lambda now: (now["you"]["call"] or {}).get("room"))
    call = details["you"]["call"]
    await person.ask("room.entropy", room=call["room"], commitment=call["commitment"], entropy="0" * 64)
    await person.ok("room.watch", room=call["room"])
    await person.update(call["room"])
    return call["room"]


async def win_by_resignation(cup, winner, loser):
    room, same = await asyncio.gather(take_seat(winner, cup), take_seat(loser, cup))
    assert room == same
    await resign_a_real_match(room, winner, loser)
    return room


async def resign_a_real_match(room, winner, loser):
    for _ in range(MOVES_OF_A_REAL_MATCH):
        await asyncio.gather(winner.move(room), loser.move(room))
    await loser.ok("room.resign", room=room)
