"""Every service's schema, from outside the services."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files

import asyncpg
import structlog

from hangjack_events.errors import Unavailable
from hangjack_ops.errors import CommandError
from hangjack_ops.services import SERVICES
from hangjack_runtime.storage.database import Connection, Database
from hangjack_runtime.storage.migrate import SchemaState, UnusableDatabase, applied_scripts, compare, migrate

SCHEMAS = tuple(name for name in SERVICES if (files(f"hangjack_{name}") / "migrations").is_dir())


def silence_service_logs() -> None:
    """A command reports what happened itself, and structlog would by default write to standard output."""
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("critical"))


@asynccontextmanager
async def opened_database(url: str, schema: str = "command") -> AsyncIterator[Database]:
    """The database as that schema's service sees it, with any failure as one line."""
    database = Database(url, schema, 1)
    await database.open()
    try:
        yield database
    except UnusableDatabase as error:
        raise CommandError(str(error)) from None
    except (Unavailable, asyncpg.PostgresError) as error:
        cause = str(error.__cause__ or error).partition("\n")[0] or "it did not answer"
        raise CommandError(f"Cannot use the database: {cause}.") from None
    finally:
        database.close()


async def schema_states(db: Connection) -> dict[str, SchemaState]:
    """Refuses a database that is marked as incompatible with this release."""
    states = {name: compare(await applied_scripts(db, name), f"hangjack_{name}") for name in SCHEMAS}
    for state in states.values():
        state.require_compatible()
    return states


async def migrate_all(url: str) -> dict[str, list[str]]:
    """Returns the scripts that it applied to each schema."""
    async with opened_database(url) as database, database.connection() as db:
        await schema_states(db)
    applied = {}
    for schema in SCHEMAS:
        async with opened_database(url, schema) as database:
            applied[schema] = await migrate(database, schema, f"hangjack_{schema}")
    return applied
