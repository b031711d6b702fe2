"""The kinds of fault, and the order in which a seed puts them."""

import asyncio
import shutil
import signal
from collections.abc import Awaitable, Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from hangjack_ops.services import SERVICES
from hangjack_tools.chaos.processes import ProcessTree, StackProcesses

# A worker sleeps past its lease. A gateway or a server may also outlast heartbeats and turn clocks.
FREEZE_S = {"match": (3.0, 5.0), "gateway": (1.0, 9.0), "nats": (1.0, 9.0), "postgres": (1.0, 9.0)}
OTHER_FREEZE_S = (1.0, 3.0)
REWIND_S = 1.0
SECOND_KILL_S = (0.05, 0.4)


async def _kill(stack: StackProcesses, role: str, rng: Random) -> None:
    stack.pick(role, rng).kill()


async def _stop(stack: StackProcesses, role: str, rng: Random) -> None:
    # On SIGTERM, Postgres would wait for its clients to leave. SIGINT is its orderly restart.
    await stack.pick(role, rng).ask_to_end(signal.SIGINT if role == "postgres" else signal.SIGTERM)


async def _freeze(stack: StackProcesses, role: str, rng: Random) -> None:
    with stack.pick(role, rng).frozen():
        await asyncio.sleep(rng.uniform(*FREEZE_S.get(role, OTHER_FREEZE_S)))


async def _kill_twice(stack: StackProcesses, role: str, rng: Random) -> None:
    """The second kill comes while clients are reconnecting."""
    stack.pick(role, rng).kill()
    await stack.wait_until_running()
    await asyncio.sleep(rng.uniform(*SECOND_KILL_S))
    stack.pick(role, rng).kill()


async def _wipe(stack: StackProcesses, role: str, rng: Random) -> None:
    nats = stack.pick(role, rng)
    with nats.frozen():
        shutil.rmtree(stack.folder.nats_store)
        nats.kill()


async def _rewind(stack: StackProcesses, role: str, rng: Random) -> None:
    """NATS comes back with an older copy of its store."""
    nats, store = stack.pick(role, rng), stack.folder.nats_store
    older = store.with_name("nats-older")
    with nats.frozen():
        shutil.copytree(store, older)
    await asyncio.sleep(REWIND_S)
    with nats.frozen():
        shutil.rmtree(store)
        older.rename(store)
        nats.kill()


async def _kill_all(stack: StackProcesses, _role: str, _rng: Random) -> None:
    ProcessTree(*stack.processes()).kill()


class Fault(NamedTuple):
    role: str
    inject: Callable[[StackProcesses, str, Random], Awaitable[None]]


FAULTS = {
    **{
        f"{role}-{name}": Fault(role, inject)
        for role in (*SERVICES, "postgres", "nats")
        for name, inject in (("kill", _kill), ("stop", _stop), ("freeze", _freeze))
    },
    "nats-kill-twice": Fault("nats", _kill_twice),
    "nats-wipe": Fault("nats", _wipe),
    "nats-rewind": Fault("nats", _rewind),
    "all-kill": Fault("all", _kill_all),
}
#: Workers hold the matches, so their faults come up twice as often.
DEFAULT_KINDS = (*FAULTS, *(kind for kind, fault in FAULTS.items() if fault.role == "match"))


def shuffled_faults(kinds: Sequence[str], seed: int) -> Iterator[tuple[str, Random]]:
    """Give round after shuffled round. Each fault has its own random source, for its process and length."""
    rng = Random(f"{seed}/faults")
    while True:
        for kind in rng.sample(kinds, len(kinds)):
            yield kind, Random(rng.random())
