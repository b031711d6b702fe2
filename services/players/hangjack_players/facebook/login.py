"""The authorization-code flow, and the link between a Facebook id and a user."""

import hmac
import secrets
from datetime import timedelta

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from hangjack_events.errors import Refusal, bad_request
from hangjack_events.fields import DisplayName
from hangjack_events.raw import Cookie, RawAnswer
from hangjack_events.request import Answer, Caller
from hangjack_events.requests.accounts import (
    FACEBOOK_STATE_COOKIE,
    Account,
    FinishFacebookLogin,
    GetAccount,
    StartFacebookLogin,
    UnlinkFacebook,
)
from hangjack_events.requests.sessions import Identity, SessionGranted
from hangjack_players.facebook.app import FacebookApp, Person, required
from hangjack_players.sessions import (
    TOKEN_BYTES,
    grant_another_session,
    grant_session,
    renew_token,
    token_hash,
)
from hangjack_players.users import create_user, lock_user, replace_guest_name
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store, Transaction

RETURN_PAGE = "/login/facebook"
LOGIN_LIMIT = timedelta(minutes=10)
PRUNE_INTERVAL_S = 60

_DISPLAY_NAME = TypeAdapter(DisplayName)


class _Return(BaseModel):
    code: str = Field(max_length=4096)
    state: str = Field(max_length=256)


def _state_cookie(state: str) -> Cookie:
    age_s = int(LOGIN_LIMIT.total_seconds()) if state else 0
    return Cookie(name=FACEBOOK_STATE_COOKIE, value=state, max_age_s=age_s)


def _first_name(person: Person) -> str | None:
    """Strangers see a display name, so the surname is left out."""
    try:
        return _DISPLAY_NAME.validate_python(person.name.strip().partition(" ")[0])
    except ValidationError:
        return None


class FacebookLogin:
    def __init__(self, store: Store, app: FacebookApp | None) -> None:
        self._store = store
        self._app = app
        store.service.tasks.every(PRUNE_INTERVAL_S, self._prune)

    def add_to(self, router: Router) -> None:
        router.add(GetAccount, self._account)
        router.add(StartFacebookLogin, self._start)
        router.add(FinishFacebookLogin, self._finish)
        router.add(UnlinkFacebook, self._unlink)

    async def _account(self, caller: Caller, _request: GetAccount) -> Account:
        [row] = await self._store.database.fetch(
            "SELECT (SELECT username FROM credentials WHERE user_id = $1) AS username,"
            " EXISTS (SELECT FROM facebook_links WHERE user_id = $1) AS facebook_linked",
            caller.user,
        )
        return Account(**row, facebook_offered=self._app is not None)

    async def _start(self, caller: Caller, request: StartFacebookLogin) -> RawAnswer:
        app, state = required(self._app), secrets.token_urlsafe(TOKEN_BYTES)
        redirect_uri = app.site(request) + RETURN_PAGE
        await self._store.database.fetch(
            "INSERT INTO facebook_logins VALUES ($1, $2, $3, now() + $4::interval)",
            token_hash(state),
            caller.user,
            redirect_uri,
            LOGIN_LIMIT,
        )
        location = app.dialog_url(redirect_uri, state)
        return RawAnswer(status=302, headers={"Location": location}, cookies=[_state_cookie(state)])

    async def _finish(self, caller: Caller, request: FinishFacebookLogin) -> RawAnswer:
        app = required(self._app)
        try:
            returned = _Return.model_validate_json(request.body)
        except ValidationError as error:
            raise bad_request(error) from None
        redirect_uri = await self._use_state(caller, returned.state, request.cookies)
        person = await app.identify(returned.code, redirect_uri)
        async with self._store.transaction() as tx:
            granted = await _enter(tx, caller, person)
        body = Identity(user=granted.user).to_json().decode()
        return RawAnswer(body=body, token=granted.token, cookies=[_state_cookie("")])

    async def _use_state(self, caller: Caller, state: str, cookies: dict[str, str]) -> str:
        """A state counts once, in the browser that was given it. A visitor may have become a guest since."""
        if hmac.compare_digest(state.encode(), cookies.get(FACEBOOK_STATE_COOKIE, "").encode()):
            rows = await self._store.database.fetch(
                "DELETE FROM facebook_logins WHERE state_hash = $1 AND user_id IN ($2, '')"
                " AND ends_at > now() RETURNING redirect_uri",
                token_hash(state),
                caller.user,
            )
            if rows:
                return str(rows[0]["redirect_uri"])
        raise Refusal(
            "bad_state", "This login has expired, or did not begin in this browser. Start it again."
        )

    async def _unlink(self, caller: Caller, _request: UnlinkFacebook) -> Answer:
        async with self._store.transaction() as tx:
            await lock_user(tx, caller.user)
            if not await tx.db.fetchval("SELECT true FROM credentials WHERE user_id = $1", caller.user):
                raise Refusal("not_registered", "Set a username and password first, to log in with.")
            await tx.db.execute("DELETE FROM facebook_links WHERE user_id = $1", caller.user)
        return Answer()

    async def _prune(self) -> None:
        await self._store.database.fetch("DELETE FROM facebook_logins WHERE ends_at < now()")


async def _enter(tx: Transaction, caller: Caller, person: Person) -> SessionGranted:
    # Two first logins at once must not make two users.
    await tx.db.execute("SELECT pg_advisory_xact_lock(hashtext($1))", f"hangjack.facebook.{person.id}")
    owner = await tx.db.fetchval("SELECT user_id FROM facebook_links WHERE facebook_id = $1", person.id)
    if owner is None:
        return await _link(tx, caller, person)
    if owner == caller.user:
        return await renew_token(tx, await lock_user(tx, owner), caller.session)
    if await tx.db.fetchval("SELECT true FROM registered_users WHERE user_id = $1", caller.user):
        raise Refusal("facebook_taken", "That Facebook login belongs to another player here.")
    return await grant_another_session(tx, await lock_user(tx, owner))


async def _link(tx: Transaction, caller: Caller, person: Person) -> SessionGranted:
    user = await lock_user(tx, caller.user) if caller.user else await create_user(tx, None)
    named = await replace_guest_name(tx, user, _first_name(person) or user.name)
    if not await tx.db.fetchval(
        "INSERT INTO facebook_links VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING true",
        person.id,
        user.id,
        None if named == user else named.name,
    ):
        raise Refusal("facebook_taken", "Your account is linked to a different Facebook login.")
    return await renew_token(tx, named, caller.session) if caller.user else await grant_session(tx, named)
