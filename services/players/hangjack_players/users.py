"""Users, and what others see of one."""

import secrets

from hangjack_events.errors import Refusal
from hangjack_events.published.players import UserCreated
from hangjack_events.request import Caller
from hangjack_events.requests.accounts import GetProfile, Profile, SetAvatar
from hangjack_events.requests.sessions import (
    Identity,
    LookUpUsers,
    MaybeIdentity,
    Rename,
    User,
    UsersFound,
    WhoAmI,
)
from hangjack_players.guest_names import guest_name, is_guest_name
from hangjack_players.relations import relation_between
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store, Transaction

ID_BYTES = 12


def no_such_player() -> Refusal:
    return Refusal("not_found", "There is no such player.")


def session_ended() -> Refusal:
    return Refusal("unauthorized", "That session has ended.")


async def create_user(tx: Transaction, name: str | None) -> User:
    user = User(id=secrets.token_hex(ID_BYTES), name=name or guest_name())
    await tx.db.execute("INSERT INTO users (id, name) VALUES ($1, $2)", user.id, user.name)
    tx.publish(UserCreated(user=user.id))
    return user


async def lock_user(tx: Transaction, user_id: str) -> User:
    """Changes to one account take turns on this lock, so none slips past an erasure or a ban."""
    row = await tx.db.fetchrow("SELECT * FROM users WHERE id = $1 FOR NO KEY UPDATE", user_id)
    if row is None or row["erased_at"]:
        raise session_ended()
    if row["banned_at"]:
        reason = f" The reason given: {row['ban_reason']}" if row["ban_reason"] else ""
        raise Refusal("banned", f"This account is banned.{reason}")
    return User(**row)


async def replace_guest_name(tx: Transaction, user: User, name: str) -> User:
    """A name that the player chose stays."""
    if not is_guest_name(user.name):
        return user
    await tx.db.execute("UPDATE users SET name = $2 WHERE id = $1", user.id, name)
    return user.model_copy(update={"name": name})


class Users:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add_to(self, router: Router) -> None:
        router.add(WhoAmI, self._who_am_i)
        router.add(LookUpUsers, self._look_up)
        router.add(GetProfile, self._profile)
        router.add(Rename, self._store.once(self._rename))
        router.add(SetAvatar, self._store.once(self._set_avatar))

    async def _find(self, ids: list[str]) -> list[User]:
        rows = await self._store.database.fetch(
            "SELECT id, name, avatar FROM users WHERE id = ANY($1::text[])", ids
        )
        return [User(**row) for row in rows]

    async def _who_am_i(self, caller: Caller, _request: WhoAmI) -> MaybeIdentity:
        return MaybeIdentity(user=next(iter(await self._find([caller.user])), None))

    async def _look_up(self, _caller: Caller, request: LookUpUsers) -> UsersFound:
        return UsersFound(users=await self._find(request.users))

    async def _profile(self, caller: Caller, request: GetProfile) -> Profile:
        async with self._store.database.connection() as db:
            row = await db.fetchrow(
                "SELECT id, name, avatar, username, erased_at IS NOT NULL AS erased,"
                " (created_at AT TIME ZONE 'UTC')::date AS joined,"
                " EXISTS (SELECT FROM registered_users WHERE user_id = $1) AS registered"
                " FROM users LEFT JOIN credentials ON user_id = id WHERE id = $1",
                request.user,
            )
            relation = await relation_between(db, caller.user, request.user)
        if row is None:
            raise no_such_player()
        return Profile(user=User(**row), relation=relation, **row)

    async def _rename(self, tx: Transaction, caller: Caller, request: Rename) -> Identity:
        user = await lock_user(tx, caller.user)
        await tx.db.execute("UPDATE users SET name = $2 WHERE id = $1", user.id, request.name)
        return Identity(user=user.model_copy(update={"name": request.name}))

    async def _set_avatar(self, tx: Transaction, caller: Caller, request: SetAvatar) -> Identity:
        user = await lock_user(tx, caller.user)
        await tx.db.execute("UPDATE users SET avatar = $2 WHERE id = $1", user.id, request.avatar)
        return Identity(user=user.model_copy(update={"avatar": request.avatar}))
