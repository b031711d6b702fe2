"""The clubs service's parts on a database of their own."""

import pytest

from hangjack_clubs.clubs import events, rules
from hangjack_clubs.clubs.requests import ClubRequests
from hangjack_clubs.clubs.restored import LATER_TABLES
from hangjack_clubs.clubs.streams import found_club
from hangjack_clubs.departures import club_writer
from hangjack_clubs.operations import OPERATIONS
from hangjack_clubs.tournaments.repository import Tournaments
from hangjack_events.errors import Refusal
from hangjack_events.request import Caller
from hangjack_events.requests import clubs as asks
from hangjack_runtime.operations import Restore
from hangjack_runtime.router import Router
from hangjack_runtime.store import Transaction
from hangjack_runtime.word_list.matching import WordList
from hangjack_runtime.word_list.reading import read_entries
from tests.ops.conftest import new_database
from tests.ops.stores import running_store

__all__ = ["new_database"]

WRITER = club_writer(Tournaments())


@pytest.fixture
async def store(new_database):
    async with running_store(await new_database(), "clubs") as store:
        yield store


async def new_club(store, *members):
    async with store.transaction() as tx:
        founded = events.ClubFounded(by="ann", emblem="sun", colour="gold", needs_approval=False)
        async with WRITER.changing(tx, (await found_club(tx, "Rude", founded)).id) as club:
            for member in members:
                rules.join(club, member)
    return club.id


async def test_a_restore_shuts_again_what_was_shut_since_the_backup(store):
    kept, closed = await new_club(store, "ben", "cy"), await new_club(store, "ben")
    async with store.transaction() as tx, WRITER.changing(tx, kept) as club:
        rules.announce(club, "ann", "A slur")
    async with store.database.connection() as db:
        since_the_backup, tx = db.transaction(), Transaction(db)
        await since_the_backup.start()
        async with WRITER.changing(tx, kept) as club:
            rules.join(club, "newer")
            rules.remove(club, "ann", "ben")
            rules.replace_link(club, "ann")
            rules.rename(club, "admin", "Polite")
            rules.retract(club, "ann", min(club.announcements))
        async with WRITER.changing(tx, closed) as other:
            rules.close(other, "ann")
        later = {table: await db.fetch(f"TABLE {table}") for table in LATER_TABLES}
        await since_the_backup.rollback()

    async def existing(_db, users):
        return users

    restore = Restore(None, existing)
    async with store.transaction() as tx:
        for table, rows in later.items():
            await tx.db.execute(f"CREATE TEMP TABLE later_clubs_{table} (LIKE {table})")
            places = ", ".join(f"${number + 1}" for number in range(len(rows[0])))
            await tx.db.executemany(f"INSERT INTO later_clubs_{table} VALUES ({places})", map(tuple, rows))
        for _ in range(2):
            await OPERATIONS.reapply(tx.db, restore)
    assert restore.reapplied == {"Clubs moderated": 2}
    fetch = store.database.fetch
    assert [tuple(row) for row in await fetch("SELECT name, invitation FROM clubs WHERE NOT closed")] == [
        ("Polite", club.invitation)
    ]
    places = await fetch(
        "SELECT user_id, role FROM members UNION ALL SELECT user_id, status FROM non_members"
    )
    assert sorted(map(tuple, places)) == [("ann", "organiser"), ("ben", "barred"), ("cy", "member")]
    assert await fetch("TABLE announcements") == []


async def test_a_listed_word_is_refused_in_a_name_and_masked_in_an_announcement(store, tmp_path):
    (path := tmp_path / "words.txt").write_text("darn")
    router, club = Router(store.service), await new_club(store)
    ClubRequests(store, WRITER, WordList(read_entries(path))).add_to(router)
    for request in (asks.CreateClub(name="Darn it"), asks.ConfigureClub(club=club, name="Darn it")):
        with pytest.raises(Refusal, match="not allowed"):
            await router._run(Caller(user="ann"), request)
    await router._run(Caller(user="ann"), asks.PostAnnouncement(club=club, text=" Darn rain "))
    assert [text for (text,) in await store.database.fetch("SELECT text FROM announcements")] == ["**** rain"]
