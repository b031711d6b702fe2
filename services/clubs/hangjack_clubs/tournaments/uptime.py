"""The runner measures how long players have been able to reach it, so an outage makes nobody a no-show."""

from time import monotonic

OUTAGE_S = 3.0


class Uptime:
    """Each of the parts gives signs of life, and a gap in any of them starts the count again."""

    def __init__(self, *parts: str) -> None:
        self._since = monotonic()
        self._heard_at = dict.fromkeys(parts, self._since)

    def note(self, part: str) -> None:
        now = monotonic()
        if now - self._heard_at[part] > OUTAGE_S:
            self._since = now
        self._heard_at[part] = now

    @property
    def seconds(self) -> float:
        now = monotonic()
        return 0 if now - min(self._heard_at.values()) > OUTAGE_S else now - self._since
