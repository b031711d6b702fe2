"""How players compare."""

from hangjack_events.request import Caller
from hangjack_events.requests.user_facts import GetSkills, Skills
from hangjack_players.progress.ratings import Skill
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store


class Boards:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def add_to(self, router: Router) -> None:
        router.add(GetSkills, self._skills)

    async def _skills(self, _caller: Caller, request: GetSkills) -> Skills:
        rows = await self._database.fetch(
            "SELECT user_id, mu FROM progress_records WHERE user_id = ANY($1::text[]) AND game = $2",
            request.users,
            request.game,
        )
        known = {row["user_id"]: row["mu"] for row in rows}
        return Skills(skills=dict.fromkeys(request.users, Skill().mu) | known)
