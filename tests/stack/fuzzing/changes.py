"""Noticing every write to a private stack's tables, by triggers."""

import asyncio

from hangjack_ops.schemas import SCHEMAS

QUIET_S = 0.3
#: Written whatever is asked: leases, the numbering of events, packing and the console's readings of load.
#: And wrong passwords are meant to be counted.
EXPECTED = {"workers", "shards", "outbox_head", "finished", "readings", "attempts"}
EXPECTED |= {"rooms_to_pack", "packed_logs", "rule_sets", "packs", "packed_rooms"}
EMPTIED_LATER = ("outbox", "live_parts", "live_events")

SET_UP = """
CREATE UNLOGGED TABLE public.changes (name text, transaction xid8 DEFAULT pg_current_xact_id());
CREATE FUNCTION public.note_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO public.changes (name) VALUES (TG_TABLE_SCHEMA || '.' || TG_TABLE_NAME);
    RETURN NULL;
END $$
"""
# A consumer's transaction follows from an earlier request, which was accepted.
TAKE = """
WITH taken AS (DELETE FROM public.changes RETURNING *)
SELECT DISTINCT name FROM taken
WHERE transaction NOT IN (SELECT transaction FROM taken WHERE name LIKE '%.consumer_cursors')
"""


class Changes:
    def __init__(self, db):
        self._db = db

    async def start(self):
        await self._db.execute(SET_UP)
        for schema, table in await self._db.fetch(
            "SELECT schemaname, tablename FROM pg_tables WHERE schemaname = ANY($1)", SCHEMAS
        ):
            if table not in EXPECTED:
                writes = "INSERT" if table in EMPTIED_LATER else "INSERT OR UPDATE OR DELETE"
                await self._db.execute(
                    f"CREATE TRIGGER note_change AFTER {writes} ON {schema}.{table}"
                    " FOR EACH ROW EXECUTE FUNCTION public.note_change()"
                )

    async def take(self):
        """The tables that have been written since the last call."""
        return {name for (name,) in await self._db.fetch(TAKE)}

    async def wait_for_quiet(self):
        async with asyncio.timeout(60):
            while True:
                await asyncio.sleep(QUIET_S)
                if not await self.take():
                    return
