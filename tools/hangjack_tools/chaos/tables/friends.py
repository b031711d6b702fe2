"""People and computers in a private room at the instant pace, at times with a spectator."""

from hangjack_tools.chaos.table import Table

WEIGHT = 16
WATCHED_SHARE = 0.25


async def play(table: Table) -> None:
    seats = table.rng.choice(table.game.seat_counts)
    people = table.rng.randint(1, seats)
    room, clients = await table.seat(people, seats - people, pace="instant", turn_seconds=table.some_clock())
    if table.rng.random() < WATCHED_SHARE:
        clients.append(await table.person())
        await clients[-1].watch(room)
    await clients[0].start(room)
    await table.play(room, *clients)
