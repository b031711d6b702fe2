"""Injecting faults one after another, each into a stack that has got over the last."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from time import monotonic
from typing import NamedTuple

from hangjack_tools.chaos.faults import FAULTS, Fault, shuffled_faults
from hangjack_tools.chaos.processes import StackProcesses, until
from hangjack_tools.chaos.state import RunState
from hangjack_tools.chaos.traffic import Traffic

GAP_S = 0.4
RECOVERY_LIMIT_S = 120


@dataclass(frozen=True)
class FaultResult:
    kind: str
    live_matches: int
    #: These are the longest waits of a move, and of any other request, from the fault to the recovery.
    pause_s: float
    other_wait_s: float


class PlannedFault(NamedTuple):
    kind: str
    #: This returns once every process is ready again.
    inject: Callable[[], Awaitable[None]]


def planned_faults(run: RunState, stack: StackProcesses) -> Iterator[PlannedFault]:
    """The seed's faults, until the plan is met."""
    plan = run.plan
    stop_at = monotonic() + plan.minutes * 60

    async def inject(fault: Fault, rng: Random) -> None:
        await fault.inject(stack, fault.role, rng)
        await stack.wait_until_ready()

    for done, (kind, rng) in enumerate(shuffled_faults(plan.kinds, plan.seed)):
        is_met = done >= plan.faults and run.evidence.moves_acknowledged >= plan.moves
        if is_met or monotonic() > stop_at:
            return
        yield PlannedFault(kind, partial(inject, FAULTS[kind], rng))


async def inject_faults(
    run: RunState, faults: Iterable[PlannedFault], on_result: Callable[[FaultResult], None]
) -> list[FaultResult]:
    """Play through the faults, then let every match end."""
    plan, evidence = run.plan, run.evidence
    results: list[FaultResult] = []
    traffic = Traffic(run)
    try:
        for fault in faults:
            stage = f"{plan.matches} matches were not live"
            try:
                async with asyncio.timeout(RECOVERY_LIMIT_S):
                    await asyncio.sleep(GAP_S)
                    await until(lambda: len(evidence.live_rooms) >= plan.matches)
                stage = f"the stack had not got over fault {len(results) + 1}, {fault.kind},"
                async with asyncio.timeout(RECOVERY_LIMIT_S):
                    results.append(await _time(run, fault))
            except TimeoutError:
                evidence.failures.append(f"{stage} within {RECOVERY_LIMIT_S} s")
                break
            on_result(results[-1])
        await traffic.finish()
    finally:
        await traffic.cancel()
    return results


async def _time(run: RunState, fault: PlannedFault) -> FaultResult:
    stopwatches, live_matches = (run.moves, run.other_requests), len(run.evidence.live_rooms)
    for stopwatch in stopwatches:
        stopwatch.lap()
    await fault.inject()
    # A worker that has come back is still taking its share of the shards.
    await asyncio.sleep(GAP_S)
    ready_at = monotonic()
    await until(lambda: all(stopwatch.has_answered_all_before(ready_at) for stopwatch in stopwatches))
    return FaultResult(fault.kind, live_matches, run.moves.lap(), run.other_requests.lap())
