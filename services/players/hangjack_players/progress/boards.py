"""How players compare."""

import asyncpg

from hangjack_events.errors import Refusal
from hangjack_events.request import Caller
from hangjack_events.requests.progress import GetLeaderboard, Leaderboard, Placing
from hangjack_events.requests.user_facts import GetSkills, Skills
from hangjack_games.registry import GAMES
from hangjack_players.progress.goals import level_number
from hangjack_players.progress.ratings import PROVISIONAL_MATCHES, Skill
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store

BOARD_LENGTH = 50

LISTED = (
    "NOT EXISTS (SELECT FROM users WHERE id = own.user_id AND coalesce(erased_at, banned_at) IS NOT NULL)"
)
BY_RATING = (
    "SELECT user_id, mu AS score, rated,"
    " coalesce((SELECT xp FROM progress_careers WHERE user_id = own.user_id), 0) AS xp"
    f" FROM progress_records AS own WHERE game = $2 AND rated > 0 AND {LISTED}"
)
BY_XP = (
    "SELECT user_id, xp AS score, NULL::integer AS rated, xp"
    f" FROM progress_careers AS own WHERE xp > 0 AND {LISTED}"
)


class Boards:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def add_to(self, router: Router) -> None:
        router.add(GetSkills, self._skills)
        router.add(GetLeaderboard, self._leaderboard)

    async def _skills(self, _caller: Caller, request: GetSkills) -> Skills:
        rows = await self._database.fetch(
            "SELECT user_id, mu FROM progress_records WHERE user_id = ANY($1::text[]) AND game = $2",
            request.users,
            request.game,
        )
        known = {row["user_id"]: row["mu"] for row in rows}
        return Skills(skills=dict.fromkeys(request.users, Skill().mu) | known)

    async def _leaderboard(self, caller: Caller, request: GetLeaderboard) -> Leaderboard:
        if request.game and request.game not in GAMES:
            raise Refusal("unknown_game", f"There is no such game. Choose from {', '.join(GAMES)}.")
        board, game = (BY_RATING, [request.game]) if request.game else (BY_XP, [])
        top = await self._database.fetch(
            "SELECT *, rank() OVER (ORDER BY score DESC) AS rank"
            f" FROM ({board} ORDER BY score DESC, user_id LIMIT $1) AS top ORDER BY rank, user_id",
            BOARD_LENGTH,
            *game,
        )
        own = [row for row in top if row["user_id"] == caller.user] or await self._database.fetch(
            f"SELECT *, (SELECT count(*) + 1 FROM ({board}) AS others WHERE score > mine.score) AS rank"
            f" FROM ({board} AND user_id = $1) AS mine",
            caller.user,
            *game,
        )
        return Leaderboard(top=[_placing(row) for row in top], own=_placing(own[0]) if own else None)


def _placing(row: asyncpg.Record) -> Placing:
    return Placing(
        rank=row["rank"],
        user=row["user_id"],
        score=round(row["score"]),
        level=level_number(row["xp"]),
        matches=row["rated"],
        provisional=row["rated"] is not None and row["rated"] < PROVISIONAL_MATCHES,
    )
