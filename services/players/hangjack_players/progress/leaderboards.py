"""Leaderboards, and the skills that the lobby pairs players by."""

import asyncpg

from hangjack_events.errors import Refusal
from hangjack_events.request import Caller
from hangjack_events.requests.progress import GetLeaderboard, Leaderboard, Placing
from hangjack_events.requests.user_facts import GetSkills, Skills
from hangjack_games.registry import GAMES
from hangjack_players.progress.goals import level_number
from hangjack_players.progress.rank_cache import RankCache
from hangjack_players.progress.ratings import PROVISIONAL_MATCHES, Skill
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store

BOARD_LENGTH = 50

# This is a subquery, because with a join the planner reads every user to find the best 50.
LISTED = "coalesce((SELECT coalesce(erased_at, banned_at) IS NULL FROM users WHERE id = own.user_id), true)"
BY_RATING = (
    "SELECT user_id, mu AS score, rated,"
    " coalesce((SELECT xp FROM progress_careers WHERE user_id = own.user_id), 0) AS xp"
    f" FROM progress_records AS own WHERE game = $1 AND rated >= {PROVISIONAL_MATCHES}"
)
BY_XP = "SELECT user_id, xp AS score, NULL::integer AS rated, xp FROM progress_careers AS own WHERE xp > 0"
# This is the same test in a form that the planner joins, which is quicker for a whole board.
ALL_LISTED = (
    "NOT EXISTS (SELECT FROM users WHERE id = own.user_id AND coalesce(erased_at, banned_at) IS NOT NULL)"
)


class Leaderboards:
    def __init__(self, store: Store) -> None:
        self._database = database = store.database
        self._rank_caches: dict[str | None, RankCache] = {
            game: RankCache(database, f"{BY_RATING} AND {ALL_LISTED}", game) for game in GAMES
        }
        self._rank_caches[None] = RankCache(database, f"{BY_XP} AND {ALL_LISTED}")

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
        board += f" AND {LISTED}"
        top = await self._database.fetch(
            "SELECT *, rank() OVER (ORDER BY score DESC) AS rank"
            f" FROM ({board} ORDER BY score DESC, user_id LIMIT {BOARD_LENGTH}) AS top"
            " ORDER BY rank, user_id",
            *game,
        )
        placings = [_placing(row, row["rank"]) for row in top]
        own = next((placing for placing in placings if placing.user == caller.user), None)
        if own is None and len(top) == BOARD_LENGTH:
            for row in await self._database.fetch(
                f"{board} AND user_id = ${len(game) + 1}", *game, caller.user
            ):
                # The cached ranks may be older than the top, and must not contradict it.
                below_top = top[-1]["rank"] if row["score"] >= top[-1]["score"] else BOARD_LENGTH + 1
                own = _placing(
                    row, max(below_top, await self._rank_caches[request.game].rank_of(row["score"]))
                )
        lacking = await self._matches_to_rank(caller.user, request.game) if request.game and not own else 0
        return Leaderboard(top=placings, own=own, matches_to_rank=lacking)

    async def _matches_to_rank(self, user: str, game: str) -> int:
        rows = await self._database.fetch(
            "SELECT rated FROM progress_records WHERE user_id = $1 AND game = $2", user, game
        )
        return max(0, PROVISIONAL_MATCHES - sum(row["rated"] for row in rows))


def _placing(row: asyncpg.Record, rank: int) -> Placing:
    return Placing(
        rank=rank,
        user=row["user_id"],
        score=round(row["score"]),
        level=level_number(row["xp"]),
        matches=row["rated"],
    )
