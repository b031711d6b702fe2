"""The authorization-code flow, for any provider."""

import hmac
import secrets
from datetime import timedelta
from functools import partial
from typing import get_args

import asyncpg
from pydantic import BaseModel, Field, HttpUrl, TypeAdapter, ValidationError

from hangjack_events.errors import Refusal, bad_request
from hangjack_events.fields import NewName
from hangjack_events.raw import Cookie, RawAnswer
from hangjack_events.request import Answer, Caller
from hangjack_events.requests import accounts as asks
from hangjack_events.requests.sessions import Identity
from hangjack_players.entry.policy import EntryPolicy
from hangjack_players.logins.provider_kinds import Kind
from hangjack_players.logins.sessions import TOKEN_BYTES, refuse_if_banned, token_hash
from hangjack_players.people.users import check_name
from hangjack_players.providers.links import enter, is_linked, owner_of_id, unlink
from hangjack_players.providers.provider import LoginProvider, site_of
from hangjack_runtime.router import Router
from hangjack_runtime.storage.pruning import PRUNE_INTERVAL_S, prune
from hangjack_runtime.store import Store
from hangjack_runtime.word_list.matching import WordList

LOGIN_LIMIT = timedelta(minutes=10)
STATE_COOKIES = {"facebook": asks.FACEBOOK_STATE_COOKIE, "oidc": asks.OIDC_STATE_COOKIE}

_DISPLAY_NAME = TypeAdapter(NewName)


class _Return(BaseModel):
    code: str = Field(max_length=4096)
    state: str = Field(max_length=256)
    ask_first: bool = False
    invitation: asks.InvitationText | None = None


def _state_cookie(kind: Kind, state: str) -> Cookie:
    age_s = int(LOGIN_LIMIT.total_seconds()) if state else 0
    return Cookie(name=STATE_COOKIES[kind], value=state, max_age_s=age_s)


def _first_name(full_name: str, words: WordList) -> str | None:
    """Strangers see a display name, so the surname is left out. Some providers give an e-mail address."""
    try:
        name: str = _DISPLAY_NAME.validate_python(full_name.strip().partition(" ")[0])
        check_name(words, name)
    except (ValidationError, Refusal):
        return None
    return None if "@" in name else name


class ProviderLogins:
    def __init__(
        self,
        store: Store,
        providers: list[LoginProvider],
        public_url: HttpUrl | None,
        words: WordList,
        entry: EntryPolicy,
    ) -> None:
        self._store = store
        self._providers = {provider.kind: provider for provider in providers}
        self._public_url = public_url
        self._words = words
        self._entry = entry
        store.service.tasks.every(PRUNE_INTERVAL_S, self._prune)

    def add_to(self, router: Router) -> None:
        router.add(asks.GetAccount, self._account)
        router.add(asks.StartFacebookLogin, partial(self._start, "facebook"))
        router.add(asks.FinishFacebookLogin, partial(self._finish, "facebook"))
        router.add(asks.UnlinkFacebook, partial(self._unlink, "facebook"))
        router.add(asks.StartOidcLogin, partial(self._start, "oidc"))
        router.add(asks.FinishOidcLogin, partial(self._finish, "oidc"))
        router.add(asks.UnlinkOidc, partial(self._unlink, "oidc"))

    def _required(self, kind: Kind) -> LoginProvider:
        if kind not in self._providers:
            raise Refusal("not_found", "This server does not offer that way to log in.")
        return self._providers[kind]

    async def _account(self, caller: Caller, _request: asks.GetAccount) -> asks.Account:
        oidc = self._providers.get("oidc")
        async with self._store.database.connection() as db:
            [row] = await db.fetch(
                "SELECT (SELECT username FROM credentials WHERE user_id = $1) AS username,"
                " EXISTS (SELECT FROM facebook_links WHERE user_id = $1) AS facebook_linked,"
                " EXISTS (SELECT FROM registered_users WHERE user_id = $1) AS registered",
                caller.user,
            )
            oidc_linked = oidc is not None and await is_linked(db, caller.user, "oidc", oidc.id_prefix)
        return asks.Account(
            **row,
            facebook_offered="facebook" in self._providers,
            oidc_linked=oidc_linked,
            oidc_name=oidc.name if oidc else None,
            oidc_admits=oidc is not None and oidc.admits,
            needs_invitation=self._entry.mode == "invited" and not row["registered"],
        )

    async def _start(self, kind: Kind, caller: Caller, request: asks.StartProviderLogin) -> RawAnswer:
        provider, state = self._required(kind), secrets.token_urlsafe(TOKEN_BYTES)
        redirect_uri = f"{site_of(self._public_url, request)}/login/{kind}"
        try:
            location, checks = await provider.begin(redirect_uri, state)
        except Refusal:
            # A browser has followed a link here, and would show a refusal as bare JSON.
            return RawAnswer(status=302, headers={"Location": f"/login/{kind}?error=temporarily_unavailable"})
        await self._store.database.fetch(
            f"INSERT INTO {kind}_logins VALUES ($1, $2, $3, now() + $4::interval, NULL, $5)",
            token_hash(state),
            caller.user,
            redirect_uri,
            LOGIN_LIMIT,
            checks,
        )
        return RawAnswer(status=302, headers={"Location": location}, cookies=[_state_cookie(kind, state)])

    async def _finish(self, kind: Kind, caller: Caller, request: asks.FinishProviderLogin) -> RawAnswer:
        provider = self._required(kind)
        try:
            returned = _Return.model_validate_json(request.body)
        except ValidationError as error:
            raise bad_request(error) from None
        login = await self._use_state(kind, caller, returned.state, request.cookies)
        outside_id, name = login[f"{kind}_id"], None
        if outside_id is None:
            person = await provider.identify(returned.code, login["redirect_uri"], login["checks"])
            outside_id, name = person.id, _first_name(person.name, self._words)
        async with self._store.database.connection() as db:
            owner = await owner_of_id(db, kind, outside_id)
        if owner is None:
            await refuse_if_banned(self._store, caller)
        elif returned.ask_first:
            await self._ask_guest_first(provider, caller, login, outside_id)
        async with self._store.transaction() as tx:
            granted = await enter(tx, caller, provider, outside_id, name, self._entry, returned.invitation)
        body = Identity(user=granted.user).to_json().decode()
        return RawAnswer(body=body, token=granted.token, cookies=[_state_cookie(kind, "")])

    async def _ask_guest_first(
        self, provider: LoginProvider, caller: Caller, login: asyncpg.Record, outside_id: str
    ) -> None:
        """The code is spent, so the state is put back, for this guest alone, with the id it gave."""
        if await self._store.database.fetch(
            f"INSERT INTO {provider.kind}_logins SELECT $1, id, $3, now() + $4::interval, $5"
            " FROM public_users WHERE id = $2 AND guest RETURNING true",
            login["state_hash"],
            caller.user,
            login["redirect_uri"],
            LOGIN_LIMIT,
            outside_id,
        ):
            raise Refusal(
                "leaves_guest", f"That {provider.name} login has an account. Your guest would stay behind."
            )

    async def _use_state(
        self, kind: Kind, caller: Caller, state: str, cookies: dict[str, str]
    ) -> asyncpg.Record:
        """A state counts once, in the browser that was given it. A visitor may have become a guest since."""
        if hmac.compare_digest(state.encode(), cookies.get(STATE_COOKIES[kind], "").encode()):
            rows = await self._store.database.fetch(
                f"DELETE FROM {kind}_logins WHERE state_hash = $1 AND user_id IN ($2, '')"
                " AND ends_at > now() RETURNING *",
                token_hash(state),
                caller.user,
            )
            if rows:
                return rows[0]
        raise Refusal(
            "bad_state", "This login has expired, or did not begin in this browser. Start it again."
        )

    async def _unlink(self, kind: Kind, caller: Caller, _request: object) -> Answer:
        async with self._store.transaction() as tx:
            await unlink(tx, caller.user, kind, self._providers.values())
        return Answer()

    async def _prune(self) -> None:
        for kind in get_args(Kind):
            await prune(self._store.database, f"{kind}_logins", "ends_at < now()")
