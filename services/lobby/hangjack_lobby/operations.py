"""The lobby's part in `hangjack restore`. Rooms need none: they close when their matches end."""

from hangjack_runtime.operations import Operations, Restore
from hangjack_runtime.storage.database import Connection


async def _empty_the_queue(db: Connection, _restore: Restore) -> None:
    await db.execute("DELETE FROM tickets; DELETE FROM pairings; DELETE FROM room_invitations")


OPERATIONS = Operations(after_restore=_empty_the_queue)
