"""Release 0.1.0 kept its cups in the lobby. One that is running moves to the clubs service, and goes on."""

import asyncio
from types import SimpleNamespace

import pytest

from hangjack_ops.backups import loading
from hangjack_ops.backups.archive import checked_archive
from hangjack_ops.coin_audit import coin_problems
from hangjack_ops.schemas import opened_database
from hangjack_players.logins.sessions import token_hash
from hangjack_runtime.storage import migrate
from tests.clubs.tournaments.steps import details_when, resign_a_real_match
from tests.compatibility.releases import DUMP, RELEASED
from tests.support.sockets import database, query

TABLES = ("tournaments", "tournament_events", "tournament_rooms")


async def load_as_released(urls, monkeypatch):
    scripts_of = migrate.migrations_of
    with checked_archive(RELEASED / "0.1.0" / DUMP) as (archive, manifest), monkeypatch.context() as patch:
        had = {name for saved in manifest.schemas.values() for name in saved.migrations}
        patch.setattr(migrate, "migrations_of", lambda name: [s for s in scripts_of(name) if s[0] in had])
        patch.setattr(loading, "SCHEMAS", list(manifest.schemas))
        async with database(urls) as db, db.transaction():
            await loading.load(db, archive, manifest)


async def counts_in(urls, schema):
    return [(await query(urls, f"SELECT count(*) FROM {schema}.{table}"))[0][0] for table in TABLES]


@pytest.mark.parametrize("order", [("lobby", "clubs"), ("clubs", "lobby")], ids="-".join)
async def test_a_running_cup_finishes_and_pays(order, new_database, start_stack, connect, monkeypatch):
    urls = await new_database()
    await load_as_released(urls, monkeypatch)
    before = await counts_in(urls, "lobby")
    for schema in order:
        async with opened_database(urls.database_url, schema) as pool:
            assert await migrate.migrate(pool, schema, f"hangjack_{schema}")
    assert await counts_in(urls, "clubs") == before
    assert not await query(
        urls, "SELECT FROM pg_tables WHERE schemaname = 'lobby' AND tablename = ANY($1)", TABLES
    )

    [(cup, members, room)] = await query(
        urls,
        "SELECT tournament, members, room FROM clubs.tournaments NATURAL JOIN clubs.tournament_rooms"
        " WHERE status = 'running'",
    )
    for user in members:
        session = "INSERT INTO players.sessions (id, token_hash, user_id) VALUES ($1, $2, $1)"
        await query(urls, session, user, token_hash(f"token-of-{user}"))
    stack = await asyncio.to_thread(start_stack, env={"HANGJACK_DATABASE_URL": urls.database_url})
    winner, loser = [
        await connect(stack, like=SimpleNamespace(token=f"token-of-{user}", user=user)) for user in members
    ]
    for person in (winner, loser):
        await person.ok("room.watch", room=room)
    await resign_a_real_match(room, winner, loser)

    details = await details_when(winner, cup, lambda now: now["you"]["prize"] is not None)
    assert (details["status"], details["you"]["stage"]) == ("finished", "champion")
    assert details["you"]["prize"] == details["prizes"][0] > 0
    async with database(urls) as db:
        assert [problem async for problem in coin_problems(db)] == []
    await asyncio.to_thread(stack.stop)
