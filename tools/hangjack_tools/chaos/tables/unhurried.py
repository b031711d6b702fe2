"""One person and computers at the normal pace, where the worker's own timers move the match on."""

import asyncio
from contextlib import suppress

from hangjack_client import Client, Refusal
from hangjack_tools.chaos.table import Table

WEIGHT = 2


async def play(table: Table) -> None:
    bots = table.rng.choice(table.game.seat_counts) - 1
    room, [person] = await table.seat(1, bots, pace="normal", turn_seconds=table.some_clock())
    await person.start(room)
    async with asyncio.TaskGroup() as group:
        resigning = group.create_task(_resign_at_closing(table, person, room))
        await table.play(room, person)
        resigning.cancel()


async def _resign_at_closing(table: Table, person: Client, room: str) -> None:
    await table.run.closing.wait()
    while room not in table.evidence.live_rooms:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    with suppress(Refusal):  # The match may have just ended.
        await person.resign(room)
