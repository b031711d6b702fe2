"""A packed log gives every answer that its parts gave."""

import json
from random import Random
from zlib import crc32

import asyncpg
import pytest

from hangjack_engine.stored_rules import parse_rules
from hangjack_engine.verification import verify
from hangjack_events.match_log import MatchLog
from hangjack_games.registry import GAMES
from hangjack_match.storage.loader import LOGS, StoredLog, read_logs
from hangjack_match.storage.packing import pack_logs
from hangjack_match.storage.rule_sets import STORE_RULES, RuleNames
from tests.match.replays.logs import finished_log
from tests.ops.conftest import new_database  # noqa: F401
from tests.ops.stores import running_store
from tests.support.sockets import bid, database, query, start_match
from tests.support.waiting import async_wait_until

LOG = "SELECT * FROM match.events WHERE room = $1 ORDER BY seq"
WHERE_STORED = """
SELECT ARRAY(SELECT DISTINCT room FROM live_parts ORDER BY 1), ARRAY(SELECT room FROM packed_logs ORDER BY 1)
"""


@pytest.fixture
async def store(new_database):  # noqa: F811
    async with running_store(await new_database(), "match") as store:
        yield store


async def add_room(db, room, status, entries=None, **layout):
    await db.fetch("INSERT INTO rooms VALUES ($1, 0, '', 'live', 'psychic')", room)
    await db.fetch(
        "INSERT INTO events (room, seq, type, version, data, cause)"
        " SELECT $1, seq, type, version, data, cause FROM json_populate_recordset(null::events, $2)",
        *(room, json.dumps(entries or finished_log("psychic"), **layout or {"indent": "\t"})),
    )
    await db.fetch("UPDATE rooms SET status = $2 WHERE room = $1", room, status)


async def test_a_worker_packs_a_match_soon_after_its_end_and_its_receipts_stay(stack, connect):
    person = await connect(stack)
    room = await start_match("psychic", person, await connect(stack))
    await person.move(room, bid(1))
    before = await query(stack, LOG, room)
    [(moved, receipt)] = [(row["seq"], json.loads(row["receipt"])) for row in before if row["receipt"]]
    assert (receipt["user"], receipt["seq"]) == (person.user, moved)
    await person.ok("room.resign", room=room, id="resigning")
    await async_wait_until(lambda: query(stack, "SELECT FROM match.packed_logs WHERE room = $1", room))

    assert not await query(stack, "SELECT FROM match.live_parts WHERE room = $1", room)
    after = await query(stack, LOG, room)
    assert after[: len(before)] == before
    async with database(stack) as db:
        await db.execute("SET search_path = match")
        loaded = StoredLog.of(await db.fetchrow(LOGS, [room])).fold(room)
    assert receipt["crc"] is None  # The move beside it gives that.
    crc = crc32(b'{"type":"bid","card":1}')
    assert loaded.receipts.get((person.user, receipt["id"])) == (receipt["step"], moved, crc)
    assert loaded.receipts.get((person.user, "resigning"))[2] == crc32(b"resign")
    events = [
        {**row, "data": json.loads(row["data"]), "cause": json.loads(row["cause"] or "null")} for row in after
    ]
    assert verify(MatchLog(room=room, game="psychic", events=events)).ok


async def test_only_ended_rooms_are_packed_and_each_reads_as_it_did(store):
    db, whole = store.database, finished_log("psychic")
    await add_room(db, "live", "live", whole[:5])
    await add_room(db, "over", "over")
    await add_room(db, "gap", "over", whole[:3] + whole[4:])
    await add_room(db, "void", "void", whole[:1])
    await db.fetch("INSERT INTO sealed_rooms VALUES ('sealed', 'set')")
    await add_room(db, "sealed", "over")
    rooms = ["gap", "live", "over", "sealed", "void"]

    async def answers():
        views = ("events", "starts", "last_entries", "analytics.events")
        rows = [await db.fetch(f"SELECT row::text FROM {view} AS row ORDER BY 1") for view in views]
        return rows, await read_logs(db, rooms)

    before = await answers()
    assert [await pack_logs(db), await pack_logs(db)] == [4, 0]
    assert await db.fetch(WHERE_STORED) == [(["live"], ["gap", "over", "sealed", "void"])]
    assert await answers() == before
    assert before[1]["over"].fold("over").stage == "over"
    with pytest.raises(ValueError, match="lost an entry"):
        before[1]["gap"].fold("gap")

    shown = "SELECT count(*) FROM analytics.events WHERE room = 'sealed'"
    assert await db.fetch(shown) == [(0,)]
    await db.fetch("SELECT index_finished('sealed')")
    assert await db.fetch(shown) == [(len(whole),)]


async def test_any_run_of_the_abbreviated_phrases_and_their_pieces_is_written_out_as_it_was(store):
    [(phrases,)] = await store.database.fetch(
        "SELECT array_agg(written_out(chr(n))) FROM generate_series(1, 8) n"
    )
    pieces, random = [*phrases, *(one[:-1] for one in phrases), *'",0}\x1e'], Random(1)
    text = "".join(random.choices(pieces, k=5000))
    [(short, again)] = await store.database.fetch(
        "SELECT abbreviated($1), written_out(abbreviated($1))", text
    )
    assert again == text
    assert len(short) < len(text)


async def test_a_worker_that_dies_while_packing_holds_up_no_other_and_loses_nothing(store):
    db = store.database
    for room in ("earlier", "later"):
        await add_room(db, room, "over")
    before = await db.fetch(LOG, "later")
    async with db.connection() as dying:
        await dying.execute("BEGIN")
        assert await dying.fetchval("SELECT pack_logs('0')") == 1
        assert await pack_logs(db) == 1
        assert await db.fetch(WHERE_STORED) == [(["later"], ["earlier"])]
        dying.terminate()
    await async_wait_until(lambda: pack_logs(db))
    assert await db.fetch(WHERE_STORED) == [([], ["earlier", "later"])]
    assert await db.fetch(LOG, "later") == before


async def test_nothing_but_packing_changes_a_log(stack):
    async with database(stack) as db:
        for table in ("live_parts", "packed_logs", "old_entries"):
            for change in ("DELETE FROM {}", "UPDATE {} SET room = ''", "TRUNCATE {}"):
                with pytest.raises(asyncpg.RaiseError, match="append-only"):
                    await db.execute(f"SELECT match.pack_logs('0'); {change.format(f'match.{table}')}")


async def test_long_rules_are_stored_once_and_every_whole_log_has_them(store):
    db, whole, names = store.database, finished_log("castle_duel"), RuleNames()
    start, short = whole[1]["data"], {"target": 14}
    rules = start["rules"] | {"note": 'Say "rules":"sha256:0"\\1 \t é'}
    assert names.shorten(short) == short
    name = names.shorten(rules)
    await db.fetch(STORE_RULES, name, name.text)
    assert parse_rules(GAMES["castle_duel"], name) == parse_rules(GAMES["castle_duel"], rules)

    for room, logged in (("inline", rules), ("named", name)):
        entries = [whole[0], whole[1] | {"data": start | {"rules": logged}}, *whole[2:]]
        await add_room(db, room, "over", entries, separators=(",", ":"), ensure_ascii=False)
    assert await db.fetch("SELECT data->>'rules' FROM starts WHERE room = 'named'") == [(name,)]

    async def answers(room):
        views = {"events": "data::text", "analytics.events": "data::text", "analytics.commits": "entries"}
        rows = [await db.fetch(f"SELECT {views[v]} FROM {v} WHERE room = $1 ORDER BY 1", room) for v in views]
        return rows, (await read_logs(db, [room]))[room].parts

    expected = await answers("inline")
    assert await answers("named") == expected
    await pack_logs(db)
    assert await answers("named") == expected

    with pytest.raises(asyncpg.RaiseError, match="append-only"):
        await db.fetch("DELETE FROM rule_sets")


async def test_a_worker_names_the_long_rules_of_a_start(stack, connect):
    room = await start_match("ascent", await connect(stack), await connect(stack))
    [(stored,)] = await query(stack, "SELECT data->>'rules' FROM match.starts WHERE room = $1", room)
    assert stored.startswith("sha256:")
    assert "cards" in json.loads((await query(stack, LOG, room))[1]["data"])["rules"]
