"""Deleting rows that have outlived their use."""

from typing import Any

from hangjack_runtime.storage.database import Database

PRUNE_INTERVAL_S = 60
MAX_ROWS_A_BATCH = 20_000
MAX_BATCHES_A_PASS = 10


def delete_batch_sql(table: str, condition: str, most: int) -> str:
    """It skips locked rows, so pruning never waits for a request or for another replica."""
    return (
        f"DELETE FROM {table} WHERE ctid = ANY(ARRAY("
        f"SELECT ctid FROM {table} WHERE {condition} LIMIT {most} FOR UPDATE SKIP LOCKED))"
    )


async def prune(database: Database, table: str, condition: str, *arguments: Any) -> None:
    """`table` and `condition` are SQL, never a user's text. What one pass leaves, the next one takes."""
    sql = delete_batch_sql(table, condition, MAX_ROWS_A_BATCH)
    for _ in range(MAX_BATCHES_A_PASS):
        async with database.connection() as db:
            if await db.execute(sql, *arguments) != f"DELETE {MAX_ROWS_A_BATCH}":
                return
