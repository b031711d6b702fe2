"""Ratings, levels, awards and objectives, all derived from match results."""

from hangjack_players.progress.boards import Boards
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store


async def start_progress(store: Store, router: Router) -> None:
    Boards(store).add_to(router)
