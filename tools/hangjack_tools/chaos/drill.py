"""Injecting faults one after another, each into a stack that has got over the last."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from time import monotonic
from typing import NamedTuple

from hangjack_tools.chaos.crowd import Crowd
from hangjack_tools.chaos.faults import FAULTS, Fault, deal
from hangjack_tools.chaos.table import Venue
from hangjack_tools.chaos.victims import Victims, until

CALM_S = 0.4
RECOVERY_LIMIT_S = 120


@dataclass(frozen=True)
class Blow:
    kind: str
    live_matches: int
    #: The longest that any move, and any other request, waited between the fault and the recovery.
    pause_s: float
    other_wait_s: float


class Strike(NamedTuple):
    kind: str
    #: Returns once every process is ready again.
    carry_out: Callable[[], Awaitable[None]]


def dealt_strikes(venue: Venue, victims: Victims) -> Iterator[Strike]:
    """The seed's faults, until the plan is met."""
    plan = venue.plan
    stop_at = monotonic() + plan.minutes * 60

    async def inject(fault: Fault, rng: Random) -> None:
        await fault.inject(victims, fault.role, rng)
        await victims.wait_until_ready()

    for done, (kind, rng) in enumerate(deal(plan.kinds, plan.seed)):
        is_met = done >= plan.faults and venue.evidence.moves_acknowledged >= plan.moves
        if is_met or monotonic() > stop_at:
            return
        yield Strike(kind, partial(inject, FAULTS[kind], rng))


async def drill(venue: Venue, strikes: Iterable[Strike], on_blow: Callable[[Blow], None]) -> list[Blow]:
    """Play through the strikes, then let every match end."""
    plan, evidence = venue.plan, venue.evidence
    blows: list[Blow] = []
    crowd = Crowd(venue)
    try:
        for strike in strikes:
            stage = f"{plan.matches} matches were not live"
            try:
                async with asyncio.timeout(RECOVERY_LIMIT_S):
                    await asyncio.sleep(CALM_S)
                    await until(lambda: len(evidence.live_rooms) >= plan.matches)
                stage = f"the stack had not got over fault {len(blows) + 1}, {strike.kind},"
                async with asyncio.timeout(RECOVERY_LIMIT_S):
                    blows.append(await _time(venue, strike))
            except TimeoutError:
                evidence.mishaps.append(f"{stage} within {RECOVERY_LIMIT_S} s")
                break
            on_blow(blows[-1])
        await crowd.finish()
    finally:
        await crowd.dismiss()
    return blows


async def _time(venue: Venue, strike: Strike) -> Blow:
    stopwatches, live_matches = (venue.moves, venue.other_requests), len(venue.evidence.live_rooms)
    for stopwatch in stopwatches:
        stopwatch.lap()
    await strike.carry_out()
    # A worker that has come back is still taking its share of the shards.
    await asyncio.sleep(CALM_S)
    ready_at = monotonic()
    await until(lambda: all(stopwatch.has_answered_all_before(ready_at) for stopwatch in stopwatches))
    return Blow(strike.kind, live_matches, venue.moves.lap(), venue.other_requests.lap())
