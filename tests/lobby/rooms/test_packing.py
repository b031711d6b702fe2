"""The streams of rooms that are over are packed, and read as they did."""

import asyncio

import asyncpg
import pytest

from hangjack_lobby.rooms.packing import ROOMS_A_PACK, pack_rooms
from tests.lobby.rooms.test_rematches import details, finished_match
from tests.ops.conftest import new_database  # noqa: F401
from tests.ops.stores import running_store
from tests.support.sockets import database, query
from tests.support.waiting import async_wait_until

ADD_ROOMS = """
WITH made AS (INSERT INTO rooms (room, code, active) SELECT room, room, $2 FROM unnest($1::text[]) AS room)
INSERT INTO live_events (room, seq, at, type, version, data)
SELECT room, seq, clock_timestamp(), 'type-' || seq, seq,
    format(E'{"stake": %s,\\n\\t"lounge": "%s", "odd": "\\\\\\\\"}', place, room)::json
FROM unnest($1::text[]) WITH ORDINALITY AS each (room, place), generate_series(1, 1 + place % 4) AS seq
"""
LIVE = "SELECT DISTINCT room FROM live_events ORDER BY 1"


@pytest.fixture
async def db(new_database):  # noqa: F811
    async with running_store(await new_database(), "lobby") as store:
        yield store.database


async def answers(db):
    read = ("room_events", "analytics_parts.stakes", "read_rooms(ARRAY(SELECT room FROM rooms))")
    return [await db.fetch(f"SELECT row::text FROM {rows} AS row ORDER BY 1") for rows in read]


async def test_only_rooms_that_are_over_are_packed_and_each_reads_as_it_did(db):
    await db.fetch(ADD_ROOMS, [f"room-{number}" for number in range(2 * ROOMS_A_PACK + 1)], False)
    await db.fetch(ADD_ROOMS, ["a-live-room", "room-3-live"], True)
    before = await answers(db)
    await pack_rooms(db)
    assert await db.fetch(LIVE) == [("a-live-room",), ("room-3-live",)]
    assert await db.fetch("SELECT count(*) FROM packs") == [(3,)]
    assert await answers(db) == before


async def test_a_first_event_that_postgres_cannot_parse_is_packed_too(db):
    odd = '{"stake": 5, "name": "\\u0000"}'
    await db.fetch("INSERT INTO rooms (room, code, active) VALUES ('odd', 'A', false)")
    await db.fetch("INSERT INTO live_events VALUES ('odd', 1, now(), 'created', 1, $1)", odd)
    await pack_rooms(db)
    assert await db.fetch("SELECT data, stake FROM room_events JOIN packed_rooms USING (room)") == [(odd, 5)]


async def test_a_lobby_that_dies_while_packing_holds_up_no_room_and_loses_nothing(db):
    await db.fetch(ADD_ROOMS, ["one", "two"], False)
    before = await answers(db)
    async with db.connection() as dying:
        await dying.execute("BEGIN; SELECT pack_rooms('', 1)")
        await pack_rooms(db)
        assert await db.fetch("SELECT count(*) FROM lock_rooms('{one}')") == [(2,)]
        assert await db.fetch(LIVE) == [("one",), ("two",)]
        dying.terminate()

    async def is_packed():
        await pack_rooms(db)
        return not await db.fetch(LIVE)

    await async_wait_until(is_packed)
    assert await answers(db) == before


async def test_nothing_but_packing_changes_a_stream(db):
    for table, column in (("live_events", "seq"), ("packs", "seqs"), ("packed_rooms", "pack")):
        for change in (f"DELETE FROM {table}", f"UPDATE {table} SET {column} = NULL", f"TRUNCATE {table}"):
            await db.fetch(ADD_ROOMS, [change], False)
            async with db.connection() as connection:
                with pytest.raises(asyncpg.RaiseError, match="append-only"):
                    await connection.execute(f"SELECT pack_rooms('', 1); {change}")


async def test_a_packed_room_is_shown_and_gets_one_rematch(stack, connect):
    people = first, second = await connect(stack), await connect(stack)
    room = await finished_match(first, second)

    async def is_packed():
        async with database(stack) as db:
            await db.execute("SELECT lobby.pack_rooms('', 1000)")
        return not await query(stack, "SELECT FROM lobby.live_events WHERE room = $1", room)

    await async_wait_until(is_packed)
    assert (await details(first, room))["status"] == "finished"
    one, other = await asyncio.gather(*(person.ok("room.rematch", room=room) for person in people))
    assert one["room"] == other["room"]

    await async_wait_until(is_packed)
    assert (await details(second, room))["rematch"] == one["room"]
    stream = await query(stack, "SELECT seq, type FROM lobby.room_events WHERE room = $1 ORDER BY seq", room)
    assert stream[-2:] == [(len(stream) - 1, "finished"), (len(stream), "rematch_opened")]
