"""What a run is asked to do."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Plan:
    seed: int
    matches: int
    #: Faults go on until both of these are reached, or the minutes have passed.
    faults: int
    moves: int
    minutes: float
    #: The kinds of fault to inject, each as often as it is named.
    kinds: tuple[str, ...]
    match_workers: int
    gateways: int
    #: A person's mean wait before each move.
    think_s: float
    turn_seconds: int
