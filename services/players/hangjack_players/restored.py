"""After a restore: doing again what was done to accounts since the backup, while no service runs."""

from collections.abc import Iterable

from hangjack_players.admin.bans import change_ban
from hangjack_players.admin.directory import user_with_id
from hangjack_players.privacy.erasure import erase
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.store import Transaction


async def erase_again(db: Connection, users: Iterable[str]) -> None:
    """The other services learn of it from the outbox. Nobody is connected, so no frame is sent."""
    for user in users:
        tx = Transaction(db)
        await erase(tx, user)
        await tx.save_events()


async def moderate_again(db: Connection, user_id: str, action: str, reason: str | None) -> None:
    """Apply an audit entry whose action is `ban`, `unban` or `revoke`."""
    if action == "revoke":
        await db.execute("DELETE FROM admins WHERE user_id = $1", user_id)
    elif (user := await user_with_id(db, user_id)) and (action == "ban" or user["banned"]):
        await change_ban(db, user, banned=action == "ban", reason=reason)
