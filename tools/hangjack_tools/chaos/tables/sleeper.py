"""One person never moves, so the match ends only if clocks and stand-in bots outlive their worker."""

import asyncio

from hangjack_client import Client
from hangjack_tools.chaos.table import Table

WEIGHT = 1


async def play(table: Table) -> None:
    seats = max(2, min(table.game.seat_counts))
    turn_seconds = table.run.plan.turn_seconds
    room, [player, sleeper] = await table.seat(2, seats - 2, pace="instant", turn_seconds=turn_seconds)
    table.evidence.rooms[room].absent.add(sleeper.user.id)
    await player.start(room)
    async with asyncio.TaskGroup() as group:
        group.create_task(_sleep_through(sleeper, room))
        await table.play(room, player)


async def _sleep_through(sleeper: Client, room: str) -> None:
    async for _ in sleeper.updates(room):
        pass
