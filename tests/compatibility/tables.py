"""The analysts' views, and the tables as the previous release needs them in a rolling upgrade."""

import re

from hangjack_ops.schemas import SCHEMAS
from hangjack_runtime.storage.migrate import INCOMPATIBLE_SUFFIX

COLUMNS = """
SELECT table_schema, table_name, column_name, udt_name, ordinal_position, is_nullable = 'YES',
    column_default IS NOT NULL OR is_identity = 'YES' OR is_generated <> 'NEVER'
FROM information_schema.columns WHERE table_schema = ANY($1) ORDER BY 1, 2, 5
"""


async def database_parts(db):
    parts = {}
    for schema, table, column, kind, place, nullable, filled in await db.fetch(
        COLUMNS, ["analytics", *SCHEMAS]
    ):
        if schema == "analytics":
            parts[f"view analytics.{table}.{column}"] = {"gives": {"type": kind, "place": place}}
            continue
        empty = {"accepts": {"type": "object", "properties": {}, "required": []}}
        row = parts.setdefault(f"table {schema}.{table}", empty)["accepts"]
        row["properties"][column] = {"anyOf": [{"type": kind}, *[{"type": "null"}] * nullable]}
        row["required"] += [column] * (not nullable and not filled)
    return parts


def still_promised(old, new):
    """An earlier release's surface, less the tables of each schema that has since shut that release out."""
    marks = [name for name in new["parts"].keys() - old["parts"].keys() if INCOMPATIBLE_SUFFIX in name]
    freed = tuple(
        f"table {schema}."
        for schema in SCHEMAS
        if any(f"hangjack_{owner}/" in mark for mark in marks for owner in (schema, "runtime"))
    )
    kept = {name: part for name, part in old["parts"].items() if not name.startswith(freed)}
    if "table lobby." in freed:
        # Only that lobby would have read our tournament events. Those that it wrote must still open.
        kept = {name: part for name, part in kept.items() if not re.fullmatch(r"event tournament \w+", name)}
    return old | {"parts": kept}
