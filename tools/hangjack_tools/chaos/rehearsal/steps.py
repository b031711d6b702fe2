"""What is done to the fleet, in order. Each step ends only when its effect can be seen."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

import asyncpg

from hangjack_ops.services import SERVICES
from hangjack_tools.chaos.drill import Strike
from hangjack_tools.chaos.plan import Plan
from hangjack_tools.chaos.rehearsal.fleet import Fleet
from hangjack_tools.chaos.report import Report
from hangjack_tools.chaos.run import Say, run_on, strike_and_audit
from hangjack_tools.chaos.table import Venue
from hangjack_tools.chaos.victims import POLL_S

SHARES = "SELECT owner, count(*) FROM match.shards GROUP BY owner"
LAME_DUCK = signal.SIGUSR2


async def _wait_for_even_shares(fleet: Fleet) -> None:
    db = await asyncpg.connect(fleet.database_url)
    try:
        while True:
            shares = {row["owner"]: row["count"] for row in await db.fetch(SHARES)}
            is_shared = None not in shares and len(shares) == len(fleet.replicas("match"))
            if is_shared and max(shares.values()) - min(shares.values()) <= 1:
                return
            await asyncio.sleep(POLL_S)
    finally:
        await db.close()


async def _scale_workers(count: int, fleet: Fleet) -> None:
    """All at once, as an autoscaler does."""
    workers = fleet.replicas("match")
    await asyncio.gather(
        *(fleet.add("match") for _ in range(count - len(workers))), *map(fleet.end, workers[count:])
    )
    await _wait_for_even_shares(fleet)


async def _roll(name: str, fleet: Fleet) -> None:
    """As the manifests' rolling update: a new replica is ready before an old one is stopped."""
    for old in fleet.replicas(name):
        await fleet.add(name)
        await fleet.end(old)
    await _wait_for_even_shares(fleet)


async def _roll_nats(fleet: Fleet) -> None:
    for child in fleet.nats_children.values():
        await fleet.end(child, LAME_DUCK)
        await fleet.start_again(child)
        await fleet.nats.wait_until_copied(fleet.nats.nodes)


async def _restart_postgres(fleet: Fleet) -> None:
    [postgres] = fleet.replicas("postgres")
    await fleet.end(postgres, signal.SIGINT)
    await fleet.start_again(postgres)


async def _kill_stream_leader(fleet: Fleet) -> None:
    leader, _ = await fleet.nats.leader()
    await fleet.end(fleet.nats_children[leader], signal.SIGKILL)
    leader.lose_disk()
    await fleet.nats.wait_until_copied([node for node in fleet.nats.nodes if node != leader])


async def _silence_busiest_node(fleet: Fleet) -> None:
    """A machine that dies closes no connection, so its clients and peers must notice by themselves."""
    clients = {node: await node.client_count() for node in fleet.nats.nodes}
    busiest = max(clients, key=clients.__getitem__)
    others = [node for node in clients if node != busiest]
    with fleet.victim(fleet.nats_children[busiest]).frozen():
        while sum([await node.client_count() for node in others]) < sum(clients.values()):  # noqa: ASYNC110
            await asyncio.sleep(POLL_S)
        await fleet.nats.wait_until_copied(others)
        await fleet.end(fleet.nats_children[busiest], signal.SIGKILL)
    busiest.lose_disk()


async def _replace_lost_node(fleet: Fleet) -> None:
    [lost] = (child for child in fleet.nats_children.values() if child.record is None)
    await fleet.start_again(lost)
    await fleet.nats.wait_until_copied(fleet.nats.nodes)


Step = Callable[[Fleet], Awaitable[None]]

STEPS: dict[str, Step] = {
    "workers-1-to-4": partial(_scale_workers, 4),
    "workers-4-to-2": partial(_scale_workers, 2),
    **{f"{name}-roll": partial(_roll, name) for name in SERVICES},
    "nats-roll": _roll_nats,
    "postgres-restart": _restart_postgres,
    "nats-leader-killed": _kill_stream_leader,
    "nats-leader-replaced": _replace_lost_node,
    "nats-node-silent": _silence_busiest_node,
    "nats-node-replaced": _replace_lost_node,
}


def run_rehearsal(plan: Plan, say: Say, *, keep: bool) -> Report:
    async def rehearse(fleet: Fleet) -> Report:
        venue = Venue(fleet.url, plan)
        fleet.mishaps = venue.evidence.mishaps
        return await strike_and_audit(venue, _strikes(fleet), fleet.database_url, say)

    return run_on(Fleet, rehearse, plan, say, keep=keep)


def _strikes(fleet: Fleet) -> Iterator[Strike]:
    async def take(step: Step) -> None:
        await step(fleet)
        await fleet.wait_until_ready()

    return (Strike(kind, partial(take, step)) for kind, step in STEPS.items())
