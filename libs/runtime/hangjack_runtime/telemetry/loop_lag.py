"""How late a process's event loop runs."""

import asyncio
from time import monotonic

SAMPLE_S = 0.2
# One long stall, such as a freeze, is not overload; only lag that lasts is.
MAX_SAMPLE_S = 0.5
SMOOTHING = 0.2


class LoopLag:
    def __init__(self) -> None:
        self.seconds = 0.0

    def start(self) -> None:
        asyncio.get_running_loop().call_later(SAMPLE_S, self._sample, monotonic() + SAMPLE_S)

    def _sample(self, due_at: float) -> None:
        lag_s = min(max(0, monotonic() - due_at), MAX_SAMPLE_S)
        self.seconds += (lag_s - self.seconds) * SMOOTHING
        self.start()
