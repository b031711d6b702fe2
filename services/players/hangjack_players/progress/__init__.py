"""Ratings, levels, awards and objectives, all derived from match results."""

from hangjack_events.published.match import MatchEnded
from hangjack_players.progress.boards import Boards
from hangjack_players.progress.profiles import Profiles
from hangjack_players.progress.results import RESULTS_CONSUMER, count_results
from hangjack_runtime.consumer import Consumer
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store


async def start_progress(store: Store, router: Router) -> None:
    Boards(store).add_to(router)
    Profiles(store).add_to(router)
    await Consumer(store, RESULTS_CONSUMER, "match", [MatchEnded], count_results).start()
