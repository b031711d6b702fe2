import asyncio
import json

from hangjack_events.errors import Unavailable
from hangjack_events.published.match import RoomVoided
from hangjack_ops.messaging import consumers_of
from hangjack_runtime.messaging.jetstream import STREAM
from tests.runtime.notes import notes_once_there_is, publish, take_notes
from tests.support.command import hangjack
from tests.support.in_process import run_in_thread
from tests.support.waiting import async_wait_until

INSERT = "INSERT INTO match.outbox (type, version, data) VALUES ('match.room_voided', $1, $2)"


async def test_a_late_commit_is_not_missed_and_a_rollback_stalls_nothing(open_store, db):
    source = await open_store("match")
    await take_notes(await open_store("lobby"))
    async with source.database.connection(60) as slow, slow.transaction():
        await slow.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        await slow.execute(INSERT, 1, '{"room": "late"}')
        undone = db.transaction()
        await undone.start()
        await db.execute(INSERT, 1, '{"room": "undone"}')
        await undone.rollback()
        await publish(source, "prompt")
        assert await notes_once_there_is(db, "prompt") == ["prompt"]
    source.relay.wake()

    assert await notes_once_there_is(db, "late") == ["prompt", "late"]
    rows = await db.fetch("SELECT id, position FROM match.outbox ORDER BY position")
    assert [tuple(row) for row in rows] == [(3, 1), (1, 2)]


async def test_events_that_the_stream_lost_come_from_the_outbox(open_store, db, jetstream):
    source = await open_store("match")
    await publish(source, "first", "second")
    await source.jetstream.ensure()

    async def is_in_the_stream():
        return (await jetstream.stream_info(STREAM)).state.messages

    await async_wait_until(is_in_the_stream)
    await jetstream.delete_stream(STREAM)
    await take_notes(await open_store("lobby"))

    assert await notes_once_there_is(db, "second") == ["first", "second"]


async def test_an_old_version_is_upgraded_on_read(open_store, db, monkeypatch):
    monkeypatch.setattr(RoomVoided, "version", 2)
    monkeypatch.setattr(RoomVoided, "upgrade", lambda data, version: {"room": f"{data['table']}-v{version}"})
    source = await open_store("match")
    await take_notes(await open_store("lobby"))
    await db.execute(INSERT, 1, '{"table": "old"}')
    await publish(source, "new")

    assert await notes_once_there_is(db, "new") == ["old-v1", "new"]


async def test_a_failing_event_is_parked_and_the_operator_retries_it(open_store, db, database_url, tmp_path):
    faults = ["the first fault"]

    def fail_on_poison(rooms):
        if "poison" in rooms and faults:
            raise ValueError(faults[0])

    async def events(*arguments):
        return await run_in_thread("events", *arguments, url=database_url)

    source = await open_store("match")
    for _ in range(2):
        await take_notes(await open_store("lobby"), fail_on_poison)
    await publish(source, "before", "poison", "after")
    assert await notes_once_there_is(db, "after") == ["before", "after"]

    listed, wrong = await events("parked"), await events("retry", "lobby.notes", 3)
    # In this process, a replica's log could come into the JSON.
    env = {"HANGJACK_DATABASE_URL": database_url, "HANGJACK_DATA_DIR": str(tmp_path)}
    lag = await asyncio.to_thread(hangjack, "events", "lag", "--json", env=env)
    assert "lobby.notes 2: match.room_voided" in listed.stdout
    assert "ValueError('the first fault')" in listed.stdout
    [state] = json.loads(lag.stdout)
    assert (state["consumer"], state["position"], state["behind"], state["parked"]) == ("notes", 3, 0, 1)
    assert wrong.exit_code == 1
    assert "'lobby.notes' has no parked event at 3" in wrong.stderr

    faults[0] = "the second fault"
    assert "Marked 1" in (await events("retry")).stdout
    await async_wait_until(
        lambda: db.fetchval("SELECT error LIKE '%second%' AND NOT retry FROM lobby.parked_events")
    )

    faults.clear()
    assert "Marked 1" in (await events("retry", "lobby.notes", 2)).stdout
    assert await notes_once_there_is(db, "poison") == ["before", "after", "poison"]
    assert await db.fetchval("SELECT count(*) FROM lobby.parked_events") == 0


async def test_lag_counts_what_a_stuck_consumer_has_not_reached(open_store, db):
    def wait_for_ever(_rooms):
        raise Unavailable

    source = await open_store("match")
    await take_notes(await open_store("lobby"), wait_for_ever)
    await publish(source, "a", "b")

    [state] = await async_wait_until(lambda: consumers_of(db))
    assert (state.service, state.source, state.position, state.behind) == ("lobby", "match", 0, 2)
    assert state.behind_s > 0
