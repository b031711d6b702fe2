"""Bringing a service's schema up to date."""

from importlib.resources import files

import structlog

from hangjack_runtime.database import Database

log = structlog.get_logger()

MIGRATION_LIMIT_S = 3600


def migrations_of(package: str) -> list[tuple[str, str]]:
    scripts = sorted((files(package) / "migrations").iterdir(), key=lambda script: script.name)
    return [
        (f"{package}/{script.name}", script.read_text()) for script in scripts if script.name.endswith(".sql")
    ]


async def migrate(database: Database, schema: str, package: str) -> None:
    """Apply the runtime's scripts and then the package's, all or none, one replica at a time."""
    async with database.connection(MIGRATION_LIMIT_S) as connection, connection.transaction():
        await connection.execute("SET LOCAL lock_timeout = 0")
        await connection.execute("SELECT pg_advisory_xact_lock(hashtext($1))", f"hangjack.migrate.{schema}")
        await connection.execute(
            f'CREATE SCHEMA IF NOT EXISTS "{schema}";'
            "CREATE TABLE IF NOT EXISTS migrations"
            " (name text PRIMARY KEY, at timestamptz NOT NULL DEFAULT now())"
        )
        applied = {row["name"] for row in await connection.fetch("SELECT name FROM migrations")}
        for name, sql in migrations_of("hangjack_runtime") + migrations_of(package):
            if name not in applied:
                await connection.execute(sql)
                await connection.execute("INSERT INTO migrations (name) VALUES ($1)", name)
                log.debug("migrated", script=name)
