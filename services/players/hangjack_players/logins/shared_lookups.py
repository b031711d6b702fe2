"""Many lookups share one query, because a gateway's players may all come back at once."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Generic, TypeVar

from hangjack_runtime.tasks import Tasks

K = TypeVar("K")
V = TypeVar("V")


class SharedLookups(Generic[K, V]):
    """One query is in flight at a time, and none waits to fill up. Each begins after its keys were asked
    for, so no answer is older than its question. The `Router` limits how many can be waiting."""

    def __init__(self, tasks: Tasks, fetch: Callable[[list[K]], Awaitable[Mapping[K, V]]]) -> None:
        self._tasks = tasks
        self._fetch = fetch
        self._turn = asyncio.Lock()
        self._keys: list[K] = []
        self._next: asyncio.Task[Mapping[K, V]] | None = None

    async def get(self, key: K) -> V | None:
        self._keys.append(key)
        query = self._next = self._next or self._tasks.spawn(self._look_up())
        return (await asyncio.shield(query)).get(key)

    async def _look_up(self) -> Mapping[K, V]:
        async with self._turn:
            keys, self._keys, self._next = self._keys, [], None
            return await self._fetch(keys)
