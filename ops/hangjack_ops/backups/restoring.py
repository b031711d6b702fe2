"""A restore, as one transaction: no service sees the data before its unfinished matches have ended."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from zipfile import ZipFile

from hangjack_lobby.restored import call_off_play
from hangjack_match.storage.restored import EndedRooms, end_unfinished_rooms
from hangjack_ops.backups import later
from hangjack_ops.backups.archive import Manifest
from hangjack_ops.backups.loading import load
from hangjack_ops.backups.positions import leave_old_positions_behind
from hangjack_ops.backups.tables import LIMIT_S, SESSION
from hangjack_ops.errors import CommandError
from hangjack_ops.schemas import SCHEMAS, opened_database, schema_states
from hangjack_players.retention import restart_idle_clocks
from hangjack_runtime import audit
from hangjack_runtime.database import Connection
from hangjack_runtime.migrate import migration_lock

Backup = tuple[ZipFile, Manifest]


@dataclass(frozen=True)
class Ended:
    rooms: EndedRooms
    tournaments: int
    reapplied: later.Reapplied
    sells_coins: bool


async def restore(
    url: str, archive: ZipFile, manifest: Manifest, *, replace: bool, later_backup: Backup | None = None
) -> Ended:
    async with _alone_in(url) as db:
        is_whole = False
        if present := await _present_schemas(db):
            if not replace:
                raise CommandError(
                    "There is data here already. Restore to a new folder or an empty database,"
                    " or add --replace to discard it."
                )
            is_whole = await later.copy_replaced(db)
            await db.execute(f"DROP SCHEMA {', '.join(present)} CASCADE")
        await load(db, archive, manifest)
        wallet = manifest.schemas.get("wallet")
        has_key = wallet is not None and "installation" in wallet.tables
        reapplied = later.Reapplied(known_until=manifest.taken_at, lacks_label_key=not has_key)
        if present:
            await later.apply_replaced(db, reapplied, is_whole=is_whole)
        if later_backup:
            await later.apply_later_backup(db, reapplied, *later_backup)
        return await _end_what_was_unfinished(
            db, f"the backup of {manifest.taken_at:%Y-%m-%d %H:%M} UTC", reapplied
        )


async def settle_recovered(url: str, later_backup: Backup | None = None) -> Ended:
    """For a database that Postgres's own tools have taken back to an earlier time."""
    async with _alone_in(url) as db:
        if any(state.pending for state in (await schema_states(db)).values()):
            raise CommandError("This database is not up to date. Run `hangjack migrate` first.")
        reapplied = later.Reapplied(known_until=await later.last_record(db))
        if later_backup:
            await later.apply_later_backup(db, reapplied, *later_backup)
        return await _end_what_was_unfinished(db, "with Postgres's own tools", reapplied)


@asynccontextmanager
async def _alone_in(url: str) -> AsyncIterator[Connection]:
    async with opened_database(url) as database, database.connection(LIMIT_S) as db:
        await db.execute(SESSION)
        async with db.transaction():
            for schema in SCHEMAS:
                await db.execute("SELECT pg_advisory_xact_lock(hashtext($1))", migration_lock(schema))
            # Services that wait for an empty database to be filled have nothing in memory to go stale.
            if await _present_schemas(db) and (running := await _connected_services(db)):
                raise CommandError(f"Stop the services first. Still connected: {', '.join(running)}.")
            yield db


async def _present_schemas(db: Connection) -> list[str]:
    rows = await db.fetch("SELECT nspname FROM pg_namespace WHERE nspname = ANY($1::text[])", SCHEMAS)
    return [name for (name,) in rows]


async def _connected_services(db: Connection) -> list[str]:
    rows = await db.fetch("SELECT application_name FROM pg_stat_activity WHERE datname = current_database()")
    connected = {name for (name,) in rows}
    return [schema for schema in SCHEMAS if f"hangjack-{schema}" in connected]


async def _end_what_was_unfinished(db: Connection, what: str, reapplied: later.Reapplied) -> Ended:
    await leave_old_positions_behind(db)
    await db.execute("SET LOCAL search_path = players")
    await restart_idle_clocks(db)
    await db.execute("SET LOCAL search_path = lobby")
    tournaments = await call_off_play(db)
    await db.execute("SET LOCAL search_path = match")
    since = reapplied.known_until
    summary = f"Restored {what}. Erasures and bans after {since:%Y-%m-%d %H:%M} UTC may be missing"
    await audit.record(db, audit.operator(), "restore", summary, target=since.isoformat())
    sells_coins = await db.fetchval(
        "SELECT EXISTS (SELECT FROM wallet.provider_lists) OR EXISTS (SELECT FROM wallet.orders)"
    )
    return Ended(await end_unfinished_rooms(db), tournaments, reapplied, sells_coins)
