"""Chat gives users their messages to download, and deletes old ones."""

from datetime import timedelta

from hangjack_chat.messages import LINE_COLUMNS
from hangjack_events.request import Caller
from hangjack_events.requests.user_facts import GetUserData, UserData
from hangjack_runtime.router import Router
from hangjack_runtime.storage.pruning import PRUNE_INTERVAL_S, prune
from hangjack_runtime.store import Store

MESSAGES_A_PAGE = 80
AGED_TABLES = {"messages": "at", "tables": "started_at", "ended_matches": "at", "erased_users": "at"}


class Privacy:
    def __init__(self, store: Store, days_kept: int) -> None:
        self._store = store
        self._kept = timedelta(days=days_kept)

    def start(self, router: Router) -> None:
        router.add(GetUserData, self._user_data)
        self._store.service.tasks.every(PRUNE_INTERVAL_S, self._prune)

    async def _user_data(self, _caller: Caller, call: GetUserData) -> UserData:
        fetch = self._store.database.fetch
        messages = await fetch(
            f"SELECT {LINE_COLUMNS} FROM messages WHERE sender = $1 AND id > $2 ORDER BY id LIMIT $3",
            call.user,
            int(call.after or 0),
            MESSAGES_A_PAGE,
        )
        sections = {"chat_messages": messages}
        if call.after is None:
            sections["chat_mutes"] = await fetch("SELECT muted FROM mutes WHERE user_id = $1", call.user)
            sections["chat_silences"] = await fetch(
                "SELECT until, reason FROM silences WHERE user_id = $1", call.user
            )
            sections["chat_reports"] = await fetch(
                "SELECT message, reason, at FROM reports WHERE reporter = $1 ORDER BY at DESC LIMIT 500",
                call.user,
            )
        return UserData(
            sections={name: [dict(row) for row in rows] for name, rows in sections.items()},
            next=str(messages[-1]["message"]) if len(messages) == MESSAGES_A_PAGE else None,
        )

    async def _prune(self) -> None:
        for table, column in AGED_TABLES.items():
            await prune(self._store.database, table, f"{column} < now() - $1::interval", self._kept)
