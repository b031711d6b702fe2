"""Keeping the tables going: when one is done, another takes its place."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import cycle
from math import ceil
from random import Random

from hangjack_games.registry import GAMES
from hangjack_tools.chaos import by_name, tables
from hangjack_tools.chaos.state import RunState
from hangjack_tools.chaos.table import Table

KINDS = by_name(tables)
# At any moment some tables are between matches.
SPARE_TABLES = 0.15
ARRIVALS_A_SECOND = 50
REST_AFTER_FAILURE_S = 1.0
FINISH_LIMIT_S = 240


def stack_settings() -> dict[str, str]:
    return {name: value for kind in KINDS.values() for name, value in getattr(kind, "SETTINGS", {}).items()}


def _kinds_by_weight() -> Iterator[str]:
    """The kinds are interleaved, so that even a small run has one of each."""
    most = max(kind.WEIGHT for kind in KINDS.values())
    return cycle([name for turn in range(most) for name, kind in KINDS.items() if turn < kind.WEIGHT])


class Traffic:
    def __init__(self, run: RunState) -> None:
        self._run = run
        self._games = {name: cycle(GAMES.values()) for name in KINDS}
        places = range(run.plan.matches + ceil(run.plan.matches * SPARE_TABLES) + 1)
        self._places = {
            asyncio.create_task(self._keep_playing(place, kind)): kind
            for place, kind in zip(places, _kinds_by_weight(), strict=False)
        }

    async def finish(self) -> None:
        """Let the matches in progress end, and start no more."""
        self._run.closing.set()
        _, stuck = await asyncio.wait(self._places, timeout=FINISH_LIMIT_S)
        self._run.evidence.failures += [
            f"a table of the kind {self._places[place]} was not done {FINISH_LIMIT_S} s after the last fault"
            for place in stuck
        ]

    async def cancel(self) -> None:
        for place in self._places:
            place.cancel()
        await asyncio.wait(self._places)

    async def _keep_playing(self, place: int, kind: str) -> None:
        run = self._run
        rng = Random(f"{run.plan.seed}/table/{place}")
        await asyncio.sleep(place / ARRIVALS_A_SECOND)
        while not run.closing.is_set():
            game = next(self._games[kind])
            try:
                async with AsyncExitStack() as clients:
                    await KINDS[kind].play(Table(run, game, rng, clients))
            except Exception as error:
                run.evidence.failures.append(f"a {game.id} table of the kind {kind} failed: {error!r}")
                await asyncio.sleep(REST_AFTER_FAILURE_S)
