"""Making a schema as it was at the backup, filling it, and then bringing it up to date."""

from typing import BinaryIO, cast
from zipfile import ZipFile

from hangjack_ops.backups.archive import Manifest, SavedSchema, member_name
from hangjack_ops.backups.database import columns_by_table, rows_copied
from hangjack_ops.errors import CommandError
from hangjack_ops.schemas import SCHEMAS
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.storage.migrate import apply_scripts, compare

_FOREIGN_KEYS = """
SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS dropping,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
        AS adding
FROM pg_constraint WHERE contype = 'f' AND connamespace = $1::text::regnamespace
"""


def require_known_migrations(manifest: Manifest) -> None:
    for schema, saved in manifest.schemas.items():
        if schema not in SCHEMAS or compare(set(saved.migrations), f"hangjack_{schema}").later:
            raise CommandError(
                "This backup is of a later release's database. Upgrade Hangjack to restore it."
            )


async def load(db: Connection, archive: ZipFile, manifest: Manifest) -> None:
    """Load a backup into a database with none of the schemas, in the caller's transaction."""
    later_scripts = {}
    for schema in SCHEMAS:
        scripts = compare(set(), f"hangjack_{schema}").pending
        if saved := manifest.schemas.get(schema):
            await db.execute(f"SET LOCAL search_path = {schema}")
            had = {name: scripts.pop(name) for name in list(scripts) if name in saved.migrations}
            await apply_scripts(db, schema, had)
            await _fill(db, archive, schema, saved)
        later_scripts[schema] = scripts
    for schema, scripts in later_scripts.items():
        await db.execute(f"SET LOCAL search_path = {schema}")
        await apply_scripts(db, schema, scripts)


async def _fill(db: Connection, archive: ZipFile, schema: str, saved: SavedSchema) -> None:
    tables = await columns_by_table(db, schema)
    if different := sorted(tables.keys() ^ saved.tables.keys()):
        raise CommandError(
            f"The table {schema}.{different[0]} is in only one of the backup and Hangjack's migrations."
            " Nothing was changed."
        )
    # Triggers would post the ledger twice. Keys are checked afterwards, so tables can come in any order.
    foreign_keys = await db.fetch(_FOREIGN_KEYS, schema)
    for key in foreign_keys:
        await db.execute(key["dropping"])
    for name in tables:
        table = saved.tables[name]
        await db.execute(f'ALTER TABLE "{name}" DISABLE TRIGGER USER; TRUNCATE "{name}"')
        with archive.open(member_name(schema, name)) as member:
            status = await db.copy_to_table(name, columns=table.columns, source=cast(BinaryIO, member))
        if rows_copied(status) != table.rows:
            raise CommandError(f"The backup is damaged: {schema}.{name} lacks rows. Nothing was changed.")
        await db.execute(f'ALTER TABLE "{name}" ENABLE TRIGGER USER; ANALYZE "{name}"')
    for key in foreign_keys:
        await db.execute(key["adding"])
    for sequence, value in saved.sequences.items():
        await db.execute("SELECT setval(quote_ident($1)::regclass, $2)", sequence, value)
