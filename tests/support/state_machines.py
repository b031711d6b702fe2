"""Running Hypothesis state machines, the same way on every run."""

import os

from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test

#: `MACHINE_SCALE=20` tries twenty times as many sequences.
SCALE = int(os.environ.get("MACHINE_SCALE", 1))


def run_machine(new_machine, *, examples, steps, shrinks=True):
    """Shrinking a failure takes minutes for a machine that uses Postgres."""
    options = settings(
        max_examples=examples * SCALE,
        stateful_step_count=steps,
        phases=[Phase.generate, Phase.shrink] if shrinks else [Phase.generate],
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(new_machine, settings=options)


class FakeClock:
    """It is called in place of `monotonic`, and moves only when a test sets `now`."""

    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now
