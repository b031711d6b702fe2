"""How long clients wait for answers, repeats and reconnecting included."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from math import inf
from time import monotonic


class Stopwatch:
    def __init__(self) -> None:
        self._tickets = count()
        self._waiting_since: dict[int, float] = {}
        self._longest_s = 0.0

    @contextmanager
    def waiting(self) -> Iterator[None]:
        ticket = next(self._tickets)
        self._waiting_since[ticket] = monotonic()
        try:
            yield
        finally:
            self._longest_s = max(self._longest_s, monotonic() - self._waiting_since.pop(ticket))

    def has_answered_all_before(self, moment: float) -> bool:
        return next(iter(self._waiting_since.values()), inf) > moment

    def lap(self) -> float:
        """The longest wait that has ended since the last lap."""
        longest_s, self._longest_s = self._longest_s, 0.0
        return longest_s
