"""Requests that read a room's messages and mark them as read."""

from hangjack_chat.membership import Membership
from hangjack_chat.messages import LINE_COLUMNS
from hangjack_events.request import Answer, Caller
from hangjack_events.requests.chat import ChatHistory, ChatLine, GetChatHistory, MarkChatRead
from hangjack_events.requests.user_facts import GetRelations, Relations
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store

MAX_HISTORY_LINES = 200

_UNDECIDED = "room = $1 AND $2 <> ALL(decided_for)"


class History:
    def __init__(self, store: Store, membership: Membership) -> None:
        self._store = store
        self._membership = membership

    def add_to(self, router: Router) -> None:
        router.add(GetChatHistory, self._history)
        router.add(MarkChatRead, self._mark_read)

    async def _history(self, caller: Caller, request: GetChatHistory) -> Answer:
        relations = await self._store.service.calls.ask(GetRelations(user=caller.user))
        await self._join_earlier_audiences(caller, request.room, relations)
        async with self._store.database.connection() as db:
            muted = [
                row[0] for row in await db.fetch("SELECT muted FROM mutes WHERE user_id = $1", caller.user)
            ]
            # Being blocked hides nothing that was received, or a sender could block to escape a report.
            rows = await db.fetch(
                f"SELECT {LINE_COLUMNS} FROM messages"
                " WHERE room = $1 AND $2 = ANY(audience) AND sender <> ALL($3::text[])"
                " ORDER BY id DESC LIMIT $4",
                request.room,
                caller.user,
                [*muted, *relations.blocks],
                MAX_HISTORY_LINES,
            )
            marks = await db.fetch(
                "SELECT channel, message FROM read_marks WHERE room = $1 AND user_id = $2",
                request.room,
                caller.user,
            )
        read = {mark["channel"]: mark["message"] for mark in marks}
        return ChatHistory(lines=[ChatLine(**row) for row in reversed(rows)], muted=muted, read=read)

    async def _join_earlier_audiences(self, caller: Caller, room: str, relations: Relations) -> None:
        """Someone who has sat down joins the audience of what the waiting room said before they came."""
        fetch = self._store.database.fetch
        missed = await fetch(f"SELECT FROM messages WHERE {_UNDECIDED} LIMIT 1", room, caller.user)
        if missed and await self._membership.is_seated(caller, room):
            # The rows are locked in one order, since two people who have just sat down can ask at once.
            await fetch(
                "UPDATE messages SET decided_for = decided_for || $2::text,"
                " audience = CASE WHEN sender = ANY($3::text[]) THEN audience ELSE audience || $2::text END"
                f" WHERE id IN (SELECT id FROM messages WHERE {_UNDECIDED} ORDER BY id FOR NO KEY UPDATE)",
                room,
                caller.user,
                [*relations.blocks, *relations.blocked_by],
            )

    async def _mark_read(self, caller: Caller, request: MarkChatRead) -> Answer:
        await self._store.database.fetch(
            "INSERT INTO read_marks SELECT room, $2, channel, id FROM messages"
            " WHERE id = $1 AND $2 = ANY(audience) FOR KEY SHARE"
            " ON CONFLICT (room, user_id, channel)"
            " DO UPDATE SET message = greatest(read_marks.message, excluded.message)",
            request.message,
            caller.user,
        )
        return Answer()
