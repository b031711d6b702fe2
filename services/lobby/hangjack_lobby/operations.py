"""The lobby's part in `hangjack restore`. Rooms need none: they close when their matches end."""

from hangjack_lobby.tournaments import entering, streams
from hangjack_runtime.operations import Operations, Restore
from hangjack_runtime.storage.database import Connection

REASON = "The server was restored from a backup."


async def _cancel_play(db: Connection, restore: Restore) -> None:
    """The entrants have long gone, so playing on would hand out each pool by forfeits."""
    await db.execute("DELETE FROM tickets; DELETE FROM pairings; DELETE FROM room_invitations")
    running = await db.fetch("SELECT tournament FROM tournaments WHERE status = 'running'")
    for (tournament_id,) in running:
        tournament = await streams.lock(db, tournament_id)
        entering.cancel(tournament, REASON)
        await streams.save(db, tournament, await streams.clock(db), renew=False)
    restore.ended["Tournaments cancelled"] = len(running)


OPERATIONS = Operations(after_restore=_cancel_play)
