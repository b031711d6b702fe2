"""How long moves take, from reading the frame to having its answer."""

from collections import deque
from time import monotonic

from hangjack_runtime.telemetry.metrics import Metrics

BOUNDS_S = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
RECENT_S = 5
MAX_RECENT = 2000


class MoveTimes:
    def __init__(self, metrics: Metrics) -> None:
        self._histogram = metrics.histogram(
            "move_latency_seconds", "From reading a move to having its answer, the commit included.", BOUNDS_S
        )
        self._recent: deque[tuple[float, float]] = deque(maxlen=MAX_RECENT)

    def note(self, began: float) -> None:
        seconds = monotonic() - began
        self._histogram.observe(seconds)
        self._recent.append((began, seconds))

    def recent_ms(self, fraction: float) -> float | None:
        since = monotonic() - RECENT_S
        times = sorted(seconds for began, seconds in self._recent if began + seconds > since)
        return round(times[int(len(times) * fraction)] * 1000, 1) if times else None
