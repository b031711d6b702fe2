"""The admin console's requests about chat."""

from functools import partial

from hangjack_chat.moderation.admin_mutes import IN_FORCE, mute_by_admin, unmute_by_admin
from hangjack_chat.moderation.reports import reported_messages, resolve
from hangjack_events.request import Answer, Caller
from hangjack_events.requests import admin_players as asks
from hangjack_runtime.console import action, add_common_handlers, require_player
from hangjack_runtime.router import Router
from hangjack_runtime.storage.audit import Actor
from hangjack_runtime.storage.database import Database
from hangjack_runtime.store import Store, Transaction

MESSAGES_A_PAGE = 30


async def start_console(store: Store, router: Router) -> None:
    add_common_handlers(store, router)
    router.add(asks.ListReports, partial(_reports, store.database))
    router.add(asks.GetChatStanding, partial(_standing, store.database))
    router.add(asks.ResolveReports, action(store, resolve))
    router.add(asks.Mute, action(store, _mute))
    router.add(asks.Unmute, action(store, lambda tx, actor, request: unmute_by_admin(tx.db, actor, request)))


async def _mute(tx: Transaction, actor: Actor, request: asks.Mute) -> Answer:
    await require_player(tx, request.user)
    return await mute_by_admin(tx.db, actor, request)


async def _reports(database: Database, _caller: Caller, request: asks.ListReports) -> Answer:
    # Both queries read one snapshot, so that the count agrees with the list.
    async with database.connection() as db, db.transaction(isolation="repeatable_read", readonly=True):
        found = await reported_messages(
            db, MESSAGES_A_PAGE + 1, resolved=request.resolved, before=request.before
        )
        waiting = await db.fetchval("SELECT count(DISTINCT message) FROM reports WHERE verdict IS NULL")
    page = found[:MESSAGES_A_PAGE]
    return asks.Reports(
        messages=page, next=page[-1].message if len(found) > len(page) else None, open=waiting
    )


async def _standing(database: Database, _caller: Caller, request: asks.GetChatStanding) -> Answer:
    async with database.connection() as db:
        mute = await db.fetchrow(f"SELECT until, reason {IN_FORCE}", request.user)
        [counts] = await db.fetch(
            "SELECT count(DISTINCT id) AS reported,"
            " count(DISTINCT id) FILTER (WHERE verdict = 'upheld') AS upheld"
            " FROM reports JOIN messages ON id = message WHERE sender = $1",
            request.user,
        )
    return asks.ChatStanding(mute=asks.Silence(**mute) if mute else None, **counts)
