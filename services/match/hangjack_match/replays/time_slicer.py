"""Long work on the event loop that live tables share."""

import asyncio
from collections.abc import Iterator
from time import monotonic
from typing import TypeVar

from hangjack_runtime.router import OVERLOADED

T = TypeVar("T")

SLICE_S = 0.002
MAX_JOBS = 32


class TimeSlicer:
    """Jobs take turns at a short slice, and a rest follows each, so together they use at most about half."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._jobs = 0

    async def collect(self, job: Iterator[T]) -> list[T]:
        """All that `job` yields. It can be interrupted only between two items, so each must be quick."""
        if self._jobs >= MAX_JOBS:
            raise OVERLOADED.with_traceback(None)
        self._jobs += 1
        items: list[T] = []
        try:
            while not await self._slice(job, items):
                pass
        finally:
            self._jobs -= 1
        return items

    async def _slice(self, job: Iterator[T], items: list[T]) -> bool:
        async with self._turn:
            await asyncio.sleep(SLICE_S)
            ends_at = monotonic() + SLICE_S
            for item in job:
                items.append(item)
                if monotonic() >= ends_at:
                    return False
            return True
