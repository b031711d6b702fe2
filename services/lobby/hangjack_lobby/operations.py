"""The lobby's part in `hangjack restore`."""

from hangjack_lobby.restored import call_off_play
from hangjack_runtime.database import Connection
from hangjack_runtime.operations import Operations, Restore


async def _cancel_play(db: Connection, restore: Restore) -> None:
    restore.ended["Tournaments cancelled"] = await call_off_play(db)


OPERATIONS = Operations(after_restore=_cancel_play)
