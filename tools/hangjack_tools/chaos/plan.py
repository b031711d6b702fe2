"""What a run is asked to do."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Plan:
    seed: int
    matches: int
    #: A person's mean wait before each move.
    think_s: float
    turn_seconds: int
    #: Dealt faults go on until both of these are reached, or the minutes have passed.
    faults: int = 0
    moves: int = 0
    minutes: float = 0
    #: The kinds of fault to deal, each as often as it is named.
    kinds: tuple[str, ...] = ()
    match_workers: int = 1
    gateways: int = 1
