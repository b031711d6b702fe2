"""Rate limits. Each gateway counts for itself."""

from dataclasses import dataclass
from time import monotonic

from hangjack_events.errors import Refusal

MAX_KEYS = 200_000
FORGET_BUCKETS_INTERVAL_S = 30

RATE_LIMITED = Refusal("rate_limited", "Too many requests. Wait a moment and try again.", retryable=True)


@dataclass(frozen=True, slots=True)
class Rate:
    per_second: float
    burst: float


USER_FRAMES = Rate(per_second=40, burst=300)
ADDRESS_REQUESTS = Rate(per_second=10, burst=400)
MAX_SOCKETS_A_USER = 16
MAX_SOCKETS_AN_ADDRESS = 200


class RateLimiter:
    """A token bucket for each key."""

    def __init__(self, rate: Rate, *, enabled: bool) -> None:
        self._rate = rate
        self._enabled = enabled
        self._levels: dict[str, tuple[float, float]] = {}

    def take(self, key: str, cost: float = 1) -> bool:
        if not self._enabled:
            return True
        now = monotonic()
        tokens = self._level(key, now)
        if tokens < cost or (len(self._levels) >= MAX_KEYS and key not in self._levels):
            return False
        self._levels[key] = (tokens - cost, now)
        return True

    async def forget_full(self) -> None:
        now = monotonic()
        self._levels = {
            key: level for key, level in self._levels.items() if self._level(key, now) < self._rate.burst
        }

    def _level(self, key: str, now: float) -> float:
        tokens, at = self._levels.get(key, (self._rate.burst, now))
        return min(self._rate.burst, tokens + (now - at) * self._rate.per_second)
