"""Sending and reading messages."""

import unicodedata
from datetime import timedelta

from hangjack_chat.membership import Membership
from hangjack_chat.silences import refuse_the_silenced
from hangjack_events.errors import Refusal
from hangjack_events.request import Answer, Caller
from hangjack_events.requests.chat import (
    ChatHistory,
    ChatLine,
    ChatMessage,
    ChatSent,
    GetChatHistory,
    MarkChatRead,
    Said,
    SendChat,
)
from hangjack_events.requests.user_facts import GetRelations
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store, Transaction
from hangjack_runtime.word_list import WordList

MAX_TEXT_CHARS = 500
MAX_HISTORY_LINES = 200
FLOOD_MESSAGES = 8
FLOOD_WINDOW = timedelta(seconds=10)

LINE_COLUMNS = 'id AS message, room, channel, sender AS "from", text, at'


def _check_text(text: str) -> None:
    if len(text) > MAX_TEXT_CHARS:
        raise Refusal(
            "too_long", f"A message can be at most {MAX_TEXT_CHARS} characters; that has {len(text)}."
        )
    if not text.strip():
        raise Refusal("bad_request", "A message cannot be empty.")
    if any(unicodedata.category(char) == "Cc" and char not in "\n\r\t" for char in text):
        raise Refusal("bad_request", "A message cannot hold control characters.")


class Messages:
    def __init__(self, store: Store, membership: Membership, words: WordList) -> None:
        self._store = store
        self._membership = membership
        self._words = words

    def add_to(self, router: Router) -> None:
        router.add(SendChat, self._send)
        router.add(GetChatHistory, self._history)
        router.add(MarkChatRead, self._mark_read)

    async def _estranged_from(self, user: str) -> set[str]:
        relations = await self._store.service.calls.ask(GetRelations(user=user))
        return {*relations.blocks, *relations.blocked_by}

    async def _send(self, caller: Caller, request: SendChat) -> Answer:
        _check_text(request.text)
        audience = await self._membership.members(caller, request.room, request.channel)
        audience -= await self._estranged_from(caller.user)

        async def send(tx: Transaction, _caller: Caller, _request: SendChat) -> Answer:
            await refuse_the_silenced(tx.db, caller.user)
            await self._refuse_a_flood(tx, caller.user)
            [row] = await tx.db.fetch(
                "INSERT INTO messages (room, channel, sender, text, audience) VALUES ($1, $2, $3, $4, $5)"
                f" RETURNING {LINE_COLUMNS}",
                request.room,
                request.channel,
                caller.user,
                self._words.mask(request.text),
                list(audience),
            )
            muters = await tx.db.fetch(
                "SELECT user_id FROM mutes WHERE user_id = ANY($1::text[]) AND muted = $2",
                list(audience),
                caller.user,
            )
            for user in audience - {caller.user, *(muter["user_id"] for muter in muters)}:
                tx.push(user, ChatMessage(**row))
            tx.push(caller.user, ChatSent(**row))
            return Said(line=ChatLine(**row))

        return await self._store.once(send)(caller, request)

    async def _refuse_a_flood(self, tx: Transaction, user: str) -> None:
        # The lock also keeps one sender's messages in the order of their ids.
        await tx.db.execute("SELECT pg_advisory_xact_lock(hashtextextended('chat ' || $1, 0))", user)
        if not self._store.service.limits_on:
            return
        recent = await tx.db.fetchval(
            "SELECT count(*) FROM messages WHERE sender = $1 AND at > now() - $2::interval",
            user,
            FLOOD_WINDOW,
        )
        if recent >= FLOOD_MESSAGES:
            raise Refusal("rate_limited", "You are sending messages too fast. Wait a few seconds.")

    async def _history(self, caller: Caller, request: GetChatHistory) -> Answer:
        estranged = await self._estranged_from(caller.user)
        async with self._store.database.connection() as db:
            muted = [
                row[0] for row in await db.fetch("SELECT muted FROM mutes WHERE user_id = $1", caller.user)
            ]
            rows = await db.fetch(
                f"SELECT {LINE_COLUMNS} FROM messages"
                " WHERE room = $1 AND $2 = ANY(audience) AND sender <> ALL($3::text[])"
                " ORDER BY id DESC LIMIT $4",
                request.room,
                caller.user,
                [*muted, *estranged],
                MAX_HISTORY_LINES,
            )
            marks = await db.fetch(
                "SELECT channel, message FROM read_marks WHERE room = $1 AND user_id = $2",
                request.room,
                caller.user,
            )
        read = {mark["channel"]: mark["message"] for mark in marks}
        return ChatHistory(lines=[ChatLine(**row) for row in reversed(rows)], muted=muted, read=read)

    async def _mark_read(self, caller: Caller, request: MarkChatRead) -> Answer:
        await self._store.database.fetch(
            "INSERT INTO read_marks SELECT room, $2, channel, id FROM messages"
            " WHERE id = $1 AND $2 = ANY(audience)"
            " ON CONFLICT (room, user_id, channel)"
            " DO UPDATE SET message = greatest(read_marks.message, excluded.message)",
            request.message,
            caller.user,
        )
        return Answer()
