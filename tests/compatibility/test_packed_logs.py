"""A release's logs read the same, byte for byte, before they are packed and after."""

from io import BytesIO

import pytest

from hangjack_client.archive import Archive
from hangjack_ops.backups.archive import checked_archive, member_name
from hangjack_ops.backups.database import SESSION
from hangjack_ops.backups.loading import load
from tests.compatibility.releases import DUMP, releases
from tests.support.sockets import database

PACK = "SELECT match.pack_logs('1 minute')"


async def answers(db, url):
    rows = BytesIO()
    await db.copy_from_query("TABLE match.events", output=rows)
    async with Archive(url) as archive:
        return sorted(rows.getvalue().splitlines()), [log async for log in archive.tail(follow=False)]


@pytest.mark.parametrize("release", releases()[:1], ids=lambda release: release.name)
async def test_a_row_for_each_entry_is_packed_with_nothing_lost(release, new_database):
    urls = await new_database()
    async with database(urls) as db:
        await db.execute(SESSION)
        with checked_archive(release / DUMP) as (archive, manifest):
            released = sorted(archive.read(member_name("match", "events")).splitlines())
            async with db.transaction():
                await load(db, archive, manifest)
        before = rows, logs = await answers(db, urls.database_url)
        assert rows == released
        assert logs

        assert await db.fetchval(PACK) >= len(logs)
        assert not await db.fetch("TABLE match.old_entries")
        assert await answers(db, urls.database_url) == before

        await db.execute("VACUUM match.old_entries")
        await db.execute(PACK)
        assert await db.fetchval("SELECT pg_indexes_size('match.old_entries')") == 8192


@pytest.mark.parametrize("release", releases()[:1], ids=lambda release: release.name)
async def test_the_lobbys_rooms_are_packed_with_nothing_lost(release, new_database):
    async with database(await new_database()) as db:
        await db.execute(SESSION)
        with checked_archive(release / DUMP) as (archive, manifest):
            released = sorted(archive.read(member_name("lobby", "room_events")).splitlines())
            async with db.transaction():
                await load(db, archive, manifest)
        matches = await db.fetch("TABLE analytics.matches ORDER BY room")
        assert any(match["stake"] for match in matches)

        assert await db.fetchval("SELECT lobby.pack_rooms('', 1000)")
        await db.copy_from_query("TABLE lobby.room_events", output=(rows := BytesIO()))
        assert sorted(rows.getvalue().splitlines()) == released
        assert await db.fetch("TABLE analytics.matches ORDER BY room") == matches
