"""What other services ask about a user."""

from hangjack_events.request import Caller
from hangjack_events.requests.user_facts import GetRelations, GetStanding, Relations, Standing
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store


class Facts:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def add_to(self, router: Router) -> None:
        router.add(GetStanding, self._standing)
        router.add(GetRelations, self._relations)

    async def _standing(self, _caller: Caller, call: GetStanding) -> Standing:
        [row] = await self._database.fetch(
            "SELECT EXISTS (SELECT FROM registered_users WHERE user_id = $1) AS registered,"
            " EXISTS (SELECT FROM users WHERE id = $1"
            "  AND coalesce(erased_at, banned_at, left_behind_at) IS NULL) AS can_play",
            call.user,
        )
        return Standing(**row)

    async def _relations(self, _caller: Caller, call: GetRelations) -> Relations:
        [row] = await self._database.fetch(
            "SELECT ARRAY(SELECT other_id FROM relations WHERE user_id = $1 AND kind = 'friend') AS friends,"
            " ARRAY(SELECT other_id FROM relations WHERE user_id = $1 AND kind = 'blocks') AS blocks,"
            " ARRAY(SELECT user_id FROM relations WHERE other_id = $1 AND kind = 'blocks') AS blocked_by",
            call.user,
        )
        return Relations(**row)
