"""What others see of a user."""

from hangjack_events.request import Caller
from hangjack_events.requests.sessions import (
    Identity,
    LookUpUsers,
    MaybeIdentity,
    Rename,
    User,
    UsersFound,
    WhoAmI,
)
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store, Transaction


class Users:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add_to(self, router: Router) -> None:
        router.add(WhoAmI, self._who_am_i)
        router.add(LookUpUsers, self._look_up)
        router.add(Rename, self._store.once(self._rename))

    async def _find(self, ids: list[str]) -> list[User]:
        rows = await self._store.database.fetch("SELECT id, name FROM users WHERE id = ANY($1::text[])", ids)
        return [User(**row) for row in rows]

    async def _who_am_i(self, caller: Caller, _request: WhoAmI) -> MaybeIdentity:
        return MaybeIdentity(user=next(iter(await self._find([caller.user])), None))

    async def _look_up(self, _caller: Caller, request: LookUpUsers) -> UsersFound:
        return UsersFound(users=await self._find(request.users))

    async def _rename(self, tx: Transaction, caller: Caller, request: Rename) -> Identity:
        await tx.db.execute("UPDATE users SET name = $2 WHERE id = $1", caller.user, request.name)
        return Identity(user=User(id=caller.user, name=request.name))
