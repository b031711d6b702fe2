"""Running Hypothesis state machines, the same way on every run."""

import os

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

#: `MACHINE_SCALE=20` tries twenty times as many sequences.
SCALE = int(os.environ.get("MACHINE_SCALE", 1))
MAX_SEEDS = 10


def run_machine(new_machine, *, examples, steps, until=lambda: True, shrinks=True):
    """More seeds are tried `until` the machine has met the cases that it is for, so that no run passes idly.

    Shrinking a failure takes minutes for a machine that uses Postgres.
    """
    options = settings(
        max_examples=examples * SCALE,
        stateful_step_count=steps,
        phases=[Phase.generate, Phase.shrink] if shrinks else [Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    for number in range(MAX_SEEDS):
        run_state_machine_as_test(seed(number)(new_machine), settings=options)
        if until():
            return
    raise AssertionError("The machine never met some of the cases that it is for")


class FakeClock:
    """It is called in place of `monotonic`, and moves only when a test sets `now`."""

    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now
