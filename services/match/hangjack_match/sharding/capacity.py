"""How much more this worker can take."""

from hangjack_match.storage.writer import Writer
from hangjack_runtime.telemetry.loop_lag import LoopLag

OVERLOADED_LAG_S = 0.15
OVERLOADED_BACKLOG = 5000
MAX_BACKLOG = 50_000


class Capacity:
    def __init__(self, max_live_rooms: int, lag: LoopLag, writer: Writer) -> None:
        self.live_rooms = 0
        self._max_live_rooms = max_live_rooms
        self._lag = lag
        self._writer = writer

    def refuses_rooms(self) -> bool:
        """New rooms are refused well before live ones would suffer."""
        return (
            self.live_rooms >= self._max_live_rooms
            or self._lag.seconds > OVERLOADED_LAG_S
            or self._writer.backlog > OVERLOADED_BACKLOG
        )

    def drops_calls(self) -> bool:
        return self._writer.backlog > MAX_BACKLOG
