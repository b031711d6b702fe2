import asyncio
import json
import uuid

import pytest

from hangjack_client.archive import Archive, ArchiveError, archive
from tests.client.database import connected, run_relay, store
from tests.client.tables import Table
from tests.support.waiting import async_wait_until


def ended():
    return Table("psychic", uuid.uuid4().hex).change(lambda draft: draft.stop("operator"))


async def end_one(url):
    async with connected(url) as db:
        await store(db, table := ended())
    return table.room


@pytest.fixture
async def followed(empty_database, monkeypatch):
    """The logs that a reader has been given since now."""
    monkeypatch.setattr(archive, "POLL_S", 0.01)
    monkeypatch.setattr(archive, "RETRY_S", 0.01)
    logs = []
    async with Archive(empty_database) as reader:

        async def follow(after):
            async for log in reader.tail(after=after):
                logs.append(log)

        task = asyncio.create_task(follow(await reader.latest_cursor()))
        yield logs
        assert not task.done()
        task.cancel()


async def has(followed, rooms):
    await async_wait_until(lambda: len(followed) >= len(rooms))
    assert [log.room for log in followed] == rooms


async def test_a_late_commit_is_not_skipped_and_a_rollback_stalls_nothing(empty_database, followed):
    async with connected(empty_database) as slow, connected(empty_database) as doomed:
        for db in (slow, doomed):
            await db.execute("BEGIN")
        await store(slow, late := ended(), relay=False)
        await store(doomed, ended(), relay=False)
        early = await end_one(empty_database)
        await has(followed, [early])
        await slow.execute("COMMIT")
        await doomed.execute("ROLLBACK")
        await run_relay(slow)
    await has(followed, [early, late.room, await end_one(empty_database)])


async def test_racing_writers_and_relays_give_each_match_once(empty_database, followed):
    async def write():
        async with connected(empty_database) as db:
            tables = [ended() for _ in range(10)]
            for table in tables:
                async with db.transaction():
                    await store(db, table, relay=False)
                await run_relay(db)
        return [table.room for table in tables]

    rooms = [room for batch in await asyncio.gather(*(write() for _ in range(4))) for room in batch]
    last = await end_one(empty_database)
    await async_wait_until(lambda: followed and followed[-1].room == last)
    assert sorted(log.room for log in followed) == sorted([*rooms, last])


async def test_it_rides_out_a_lost_connection(empty_database, followed):
    before = await end_one(empty_database)
    await has(followed, [before])
    async with connected(empty_database) as db:
        assert await db.fetchval(
            "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity"
            " WHERE application_name = 'hangjack-archive' AND datname = current_database()"
        )
    await has(followed, [before, await end_one(empty_database)])


async def test_it_gives_up_on_a_role_that_may_not_connect(site):
    with pytest.raises(ArchiveError, match="authentication failed"):
        await anext(Archive(site.url.replace("@", "wrong@")).tail())


def test_a_cursor_and_pseudonyms_outlive_the_outbox_and_a_restore(hangjack, empty_database, tmp_path):
    live = Table("psychic", uuid.uuid4().hex).step()
    analyst = hangjack("analyst", "add", f"t{uuid.uuid4().hex}", url=empty_database).stdout.strip()

    def tail():
        done = hangjack("tail", "--no-follow", "--pseudonyms", "--cursor-file", tmp_path / "c", url=analyst)
        return [json.loads(line) for line in done.stdout.splitlines()]

    async def pseudonyms_of(rooms):
        async with connected(empty_database) as db:
            return [await db.fetchval("SELECT analytics.pseudonym($1)", room) for room in rooms]

    async def prune_and_leave_one_live():
        async with connected(empty_database) as db:
            await store(db, live)
            await db.execute("DELETE FROM outbox")

    asyncio.run(prune_and_leave_one_live())
    hangjack("backup", tmp_path / "backup.zip", url=empty_database)
    lost = [asyncio.run(end_one(empty_database)) for _ in range(3)]
    before = tail()
    assert [log["room"] for log in before[-3:]] == asyncio.run(pseudonyms_of(lost))

    assert hangjack("restore", tmp_path / "backup.zip", "--replace", url=empty_database).exit_code == 0
    new = asyncio.run(end_one(empty_database))
    after = tail()
    assert sorted(log["room"] for log in after) == sorted(asyncio.run(pseudonyms_of([live.room, new])))
    assert after[0]["events"][1]["data"]["seats"] == before[-1]["events"][1]["data"]["seats"]
    assert hangjack("verify", live.room, url=analyst).exit_code == 0


def test_the_command_resumes_from_its_cursor_file(hangjack, empty_database, tmp_path):
    def tail(*options):
        done = hangjack("tail", "--no-follow", *options, url=empty_database)
        return [json.loads(line) for line in done.stdout.splitlines()]

    resuming = ("--from-now", "--cursor-file", tmp_path / "cursor")
    asyncio.run(end_one(empty_database))
    assert tail(*resuming) == []
    rooms = [asyncio.run(end_one(empty_database)) for _ in range(2)]
    logs = tail(*resuming)
    assert [log["room"] for log in logs] == rooms
    assert tail(*resuming) == []
    assert tail("--after", logs[0]["cursor"]) == logs[1:]

    (tmp_path / "cursor").write_text("half")
    assert "does not hold a cursor" in hangjack("tail", *resuming, url=empty_database).stderr


def test_a_new_file_from_now_misses_no_match_between_two_runs(hangjack, empty_database, tmp_path):
    out = tmp_path / "new.jsonl"

    def tail():
        assert hangjack("tail", "--no-follow", "--from-now", "--out", out, url=empty_database).exit_code == 0
        return [json.loads(line)["room"] for line in out.read_text().splitlines()]

    assert tail() == []
    asyncio.run(end_one(empty_database))
    out.unlink()  # To begin afresh.
    assert tail() == []
    rooms = [asyncio.run(end_one(empty_database)) for _ in range(2)]
    assert tail() == tail() == rooms
    assert list(tmp_path.iterdir()) == [out]


def test_real_ids_are_never_added_to_a_file_of_pseudonyms(hangjack, site, tmp_path):
    command = ("tail", "--no-follow", "--game", "psychic", "--out", tmp_path / "shared.jsonl")
    assert [hangjack(*command, "--pseudonyms", url=site.url).exit_code for _ in range(2)] == [0, 0]
    assert "was written with --pseudonyms" in hangjack(*command, url=site.url).stderr


def test_a_file_cut_short_anywhere_is_mended_with_no_skip_or_repeat(hangjack, site, tmp_path):
    out = tmp_path / "matches.jsonl"

    def tail():
        return hangjack("tail", "--no-follow", "--game", "all_fours", "--out", out, url=site.url)

    tail()
    whole = out.read_bytes()
    assert [json.loads(line)["room"] for line in whole.splitlines()] == [
        "all_fours",
        "later-0",
        "later-1",
        "later-2",
    ]
    line_end = whole.index(b"\n")
    for cut in (5, line_end, line_end + 1, line_end + 900, len(whole)):
        out.write_bytes(whole[:cut])
        tail()
        assert out.read_bytes() == whole

    for other in (b"notes", b"notes\n", site.logs["psychic"].to_json()):
        out.write_bytes(other)
        assert "was not written by" in tail().stderr
        assert out.read_bytes() == other
