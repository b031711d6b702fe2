"""Packing the streams of rooms that are over, many to a compressed row."""

import asyncio

from hangjack_runtime.storage.database import Database

# Rooms gather for this long, since they compress only together.
PACK_INTERVAL_S = 30
# Reading one room opens its whole pack, and a larger one saves little more.
ROOMS_A_PACK = 32
# This keeps an upgrade's backlog to a part of one connection's time.
PAUSE_S = 0.01


async def pack_rooms(database: Database) -> None:
    """Each pack is one statement, so a reader or a crash sees all of it or none."""
    after = ""
    while after is not None:
        [(after,)] = await database.fetch("SELECT pack_rooms($1, $2)", after, ROOMS_A_PACK)
        await asyncio.sleep(PAUSE_S)
