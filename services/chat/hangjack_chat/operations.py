"""Chat's part in `hangjack doctor` and `hangjack restore`."""

from hangjack_runtime.operations import Operations, Restore
from hangjack_runtime.restored import copy_later_entries
from hangjack_runtime.settings import WordListSettings
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.word_list.matching import WordList


async def _mute_again(db: Connection, restore: Restore) -> None:
    entries = await copy_later_entries(db, restore, "chat", {"mute": "Mutes", "unmute": "Mutes lifted"})
    users = [entry["user"] for entry in entries]
    await db.execute("DELETE FROM silences WHERE user_id = ANY($1)", users)
    await db.execute(
        "INSERT INTO silences (user_id, until, reason)"
        " SELECT user_id, until, reason FROM later_chat_silences WHERE user_id = ANY($1)",
        users,
    )


OPERATIONS = Operations(
    start_checks=[lambda load: WordList.configured(load(WordListSettings))],
    later_tables=["audit_log", "silences"],
    reapply=_mute_again,
)
