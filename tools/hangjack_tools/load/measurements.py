"""What the players saw, in memory that does not grow with the length of a test."""

import asyncio
from collections import Counter, defaultdict
from math import ceil, exp, log
from time import monotonic

#: A server's rate limits refuse with these codes.
LIMITED = ("rate_limited", "too_many_connections")
BUCKET_WIDTH = 0.01


class WaitHistogram:
    """Durations, each kept to within 1%."""

    def __init__(self) -> None:
        self._buckets: Counter[int] = Counter()
        self.count = 0

    def note(self, seconds: float) -> None:
        self._buckets[round(log(max(seconds, 1e-6)) / BUCKET_WIDTH)] += 1
        self.count += 1

    def percentile_ms(self, percent: float) -> float:
        wanted = ceil(self.count * percent / 100)
        for bucket in sorted(self._buckets):
            wanted -= self._buckets[bucket]
            if wanted <= 0:
                return round(1000 * exp(bucket * BUCKET_WIDTH), 2)
        return 0.0


class Measurements:
    def __init__(self) -> None:
        #: Each type of request has its own histogram.
        self.times: defaultdict[str, WaitHistogram] = defaultdict(WaitHistogram)
        self.finished: Counter[str] = Counter()
        self.staked_seats = 0
        self.errors: Counter[str] = Counter()
        self.live_rooms: set[str] = set()
        self.sockets = 0
        #: This many players have lost their socket, and are not yet back at their table.
        self.away = 0
        self.reconnections = WaitHistogram()
        self.last_back_at = 0.0
        self.is_limited = False
        #: Setting this ends the test early.
        self.stop = asyncio.Event()

    def start_measuring(self) -> None:
        """Errors during the arrivals still count."""
        self.times.clear()
        self.finished.clear()
        self.staked_seats = 0

    def note_return(self, lost_at: float) -> None:
        self.away -= 1
        self.last_back_at = monotonic()
        self.reconnections.note(self.last_back_at - lost_at)

    def note_error(self, during: str, code: str) -> None:
        self.errors[f"{during}: {code}"] += 1
        if code in LIMITED:
            self.is_limited = True
            self.stop.set()
