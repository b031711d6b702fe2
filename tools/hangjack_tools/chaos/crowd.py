"""Keeping the tables going: when one is done, another takes its place."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import cycle
from math import ceil
from random import Random

from hangjack_games.registry import GAMES
from hangjack_tools.chaos import tables
from hangjack_tools.chaos.modules import by_name
from hangjack_tools.chaos.table import Table, Venue

KINDS = by_name(tables)
# At any moment some tables are between matches.
SPARE_TABLES = 0.15
ARRIVALS_A_SECOND = 50
REST_AFTER_FAILURE_S = 1.0
FINISH_LIMIT_S = 240


def stack_settings() -> dict[str, str]:
    return {name: value for kind in KINDS.values() for name, value in getattr(kind, "SETTINGS", {}).items()}


def _kinds_by_weight() -> Iterator[str]:
    """Interleaved, so that even a small crowd has one of each."""
    most = max(kind.WEIGHT for kind in KINDS.values())
    return cycle([name for turn in range(most) for name, kind in KINDS.items() if turn < kind.WEIGHT])


class Crowd:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._games = {name: cycle(GAMES.values()) for name in KINDS}
        places = range(venue.plan.matches + ceil(venue.plan.matches * SPARE_TABLES) + 1)
        self._places = {
            asyncio.create_task(self._keep_playing(place, kind)): kind
            for place, kind in zip(places, _kinds_by_weight(), strict=False)
        }

    async def finish(self) -> None:
        """Let the matches in progress end, and start no more."""
        self._venue.closing.set()
        _, stuck = await asyncio.wait(self._places, timeout=FINISH_LIMIT_S)
        self._venue.evidence.mishaps += [
            f"a table of the kind {self._places[place]} was not done {FINISH_LIMIT_S} s after the last fault"
            for place in stuck
        ]

    async def dismiss(self) -> None:
        for place in self._places:
            place.cancel()
        await asyncio.wait(self._places)

    async def _keep_playing(self, place: int, kind: str) -> None:
        venue = self._venue
        rng = Random(f"{venue.plan.seed}/table/{place}")
        await asyncio.sleep(place / ARRIVALS_A_SECOND)
        while not venue.closing.is_set():
            game = next(self._games[kind])
            try:
                async with AsyncExitStack() as clients:
                    await KINDS[kind].play(Table(venue, game, rng, clients))
            except Exception as error:
                venue.evidence.mishaps.append(f"a {game.id} table of the kind {kind} failed: {error!r}")
                await asyncio.sleep(REST_AFTER_FAILURE_S)
