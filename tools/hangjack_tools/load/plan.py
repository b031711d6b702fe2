"""What a load test is asked to do."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The command's options say what each field means."""

    games: tuple[str, ...]
    rooms: int
    seconds: float
    think_ms: int
    sockets: int = 0
    pace: str = "instant"
    bots: str | None = None
    matchmade: float = 0
    chat: float = 0
    restart_gateway: bool = False
    #: The sockets negotiate deflate, as browsers do. Only `scripts/bench_sockets.py` sets it.
    deflate: bool = False
    #: Players from the queue send entropy, as browsers do. Only `scripts/bench_disk.py` sets it.
    entropy: bool = False
