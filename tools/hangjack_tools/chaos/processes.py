"""The only processes that a run may signal: those in its own stack's record, and their children."""

import asyncio
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random

import psutil

from hangjack_ops.launcher.folder import DataFolder
from hangjack_ops.launcher.network import LOOPBACK, answers_ready
from hangjack_ops.launcher.processes import is_alive, signal_all

POLL_S = 0.1
HALT_LIMIT_S = 2.0


async def until(condition: Callable[[], bool]) -> None:
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(POLL_S)


class ProcessTree:
    """psutil refuses to signal a pid that has passed to another process."""

    def __init__(self, *leaders: psutil.Process) -> None:
        self._leaders = list(leaders)

    def kill(self) -> None:
        with self.frozen() as family:
            signal_all(family, signal.SIGKILL)
        _wait_briefly(lambda: not any(map(is_alive, self._leaders)))

    async def ask_to_end(self, request: signal.Signals) -> None:
        signal_all(self._leaders, request)
        await until(lambda: not any(map(is_alive, self._leaders)))

    @contextmanager
    def frozen(self) -> Iterator[list[psutil.Process]]:
        family = list(self._leaders)
        try:
            # The leaders stop first, so that they start no child that the list would miss.
            signal_all(family, signal.SIGSTOP)
            _wait_briefly(lambda: all(map(_is_halted, self._leaders)))
            for leader in self._leaders:
                with suppress(psutil.Error):
                    family += leader.children(recursive=True)
            signal_all(family, signal.SIGSTOP)
            yield family
        finally:
            signal_all(family, signal.SIGCONT)


class StackProcesses:
    """This must be made while the whole stack is up."""

    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self._count = len(self.processes())
        # A service keeps its probe's port across restarts.
        self._probe_ports = [
            record.health_port for record in folder.stack_record().processes if record.health_port
        ]

    def processes(self, role: str | None = None) -> list[psutil.Process]:
        records = (record for record in self.folder.stack_record().processes if role in (None, record.role))
        return [process for record in records if (process := record.find())]

    def pick(self, role: str, rng: Random) -> ProcessTree:
        processes = self.processes(role)
        return ProcessTree(*rng.sample(processes, min(1, len(processes))))

    async def wait_until_running(self) -> None:
        await until(lambda: len(self.processes()) == self._count)

    async def wait_until_ready(self) -> None:
        await self.wait_until_running()
        for port in self._probe_ports:
            while not await asyncio.to_thread(answers_ready, LOOPBACK, port):  # noqa: ASYNC110
                await asyncio.sleep(POLL_S)


def _is_halted(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return process.status() in (psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE)
    return True


def _wait_briefly(condition: Callable[[], bool]) -> None:
    """A signal takes effect only when its process next runs."""
    deadline = time.monotonic() + HALT_LIMIT_S
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.002)
