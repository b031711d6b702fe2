"""Sessions. Only a token's hash is stored."""

import hashlib
import secrets
from functools import partial

from hangjack_events import subjects
from hangjack_events.errors import Refusal
from hangjack_events.notices import SessionsEnded
from hangjack_events.published.players import UserCreated
from hangjack_events.request import Caller
from hangjack_events.requests.sessions import (
    CheckSessions,
    DeadSessions,
    EnterAsGuest,
    LogOut,
    ResolveToken,
    Session,
    SessionEnded,
    SessionGranted,
    User,
)
from hangjack_players.guest_names import guest_name
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store, Transaction

TOKEN_BYTES = 32
ID_BYTES = 12


def _hash(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


async def grant_session(tx: Transaction, user: User) -> SessionGranted:
    token = secrets.token_urlsafe(TOKEN_BYTES)
    await tx.db.execute(
        "INSERT INTO sessions (id, token_hash, user_id) VALUES ($1, $2, $3)",
        secrets.token_hex(ID_BYTES),
        _hash(token),
        user.id,
    )
    return SessionGranted(token=token, user=user)


class Sessions:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add_to(self, router: Router) -> None:
        router.add(EnterAsGuest, self._enter_as_guest)
        router.add(LogOut, self._log_out)
        router.add(ResolveToken, self._resolve)
        router.add(CheckSessions, self._check)

    async def _enter_as_guest(self, _caller: Caller, request: EnterAsGuest) -> SessionGranted:
        user = User(id=secrets.token_hex(ID_BYTES), name=request.name or guest_name())
        async with self._store.transaction() as tx:
            await tx.db.execute("INSERT INTO users (id, name) VALUES ($1, $2)", user.id, user.name)
            tx.publish(UserCreated(user=user.id))
            return await grant_session(tx, user)

    async def _log_out(self, caller: Caller, _request: LogOut) -> SessionEnded:
        notice = SessionsEnded(sessions=[caller.session]).to_json()
        async with self._store.transaction() as tx:
            await tx.db.execute("DELETE FROM sessions WHERE id = $1", caller.session)
            tx.after_commit(partial(self._store.service.bus.post, subjects.SESSIONS_ENDED, notice))
        return SessionEnded()

    async def _resolve(self, _caller: Caller, call: ResolveToken) -> Session:
        rows = await self._store.database.fetch(
            "SELECT id, user_id FROM sessions WHERE token_hash = $1", _hash(call.token)
        )
        if not rows:
            raise Refusal("unauthorized", "That session has ended.")
        return Session(user=rows[0]["user_id"], session=rows[0]["id"])

    async def _check(self, _caller: Caller, call: CheckSessions) -> DeadSessions:
        rows = await self._store.database.fetch(
            "SELECT id FROM sessions WHERE id = ANY($1::text[])", call.sessions
        )
        return DeadSessions(sessions=list(set(call.sessions) - {row["id"] for row in rows}))
