"""Recognising and ending the processes that a supervisor started, even after that supervisor is gone."""

import os
import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil

from hangjack_ops.launcher.network import LOOPBACK

SERVER_ROLES = ("postgres", "nats")
STOP_SECONDS = 12  # A service takes at most 10.
KILL_SECONDS = 5
BOOT_ID = Path("/proc/sys/kernel/random/boot_id")


@dataclass(frozen=True)
class ProcessRecord:
    """A pid with its start time, since a pid alone may have passed to a stranger."""

    role: str
    pid: int
    started: str
    # Postgres's children leave its process group and may outlive it. They carry this in their titles.
    children_title: str | None = None
    health_port: int | None = None

    @classmethod
    def of(
        cls, role: str, pid: int, children_title: str | None = None, health_port: int | None = None
    ) -> Self:
        try:
            return cls(role, pid, _start_time(psutil.Process(pid)), children_title, health_port)
        except psutil.NoSuchProcess:
            return cls(role, pid, "ended", children_title)

    @property
    def metrics_url(self) -> str | None:
        return f"http://{LOOPBACK}:{self.health_port}/metrics" if self.health_port else None

    def find(self) -> psutil.Process | None:
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            if _start_time(process) == self.started and is_alive(process):
                return process
        return None


def _start_time(process: psutil.Process) -> str:
    # Linux's wall-clock start times move when the clock is set; time since boot does not.
    if BOOT_ID.exists():
        return f"{BOOT_ID.read_text().strip()}+{process.create_time() - psutil.boot_time():.2f}"
    return f"{process.create_time():.2f}"


def is_alive(process: psutil.Process) -> bool:
    try:
        # A zombie's other threads hold its sockets until the last of them has ended.
        return process.is_running() and (
            process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
        )
    except psutil.Error:
        return False


def stop_in_order(records: Sequence[ProcessRecord]) -> None:
    """Stop the services, which still need the servers to hand over their work, and then the servers."""
    for process in filter(None, map(ProcessRecord.find, records)):
        with suppress(psutil.Error):
            signal_all([process, *process.children(recursive=True)], signal.SIGCONT)
    _stop([record for record in records if record.role not in SERVER_ROLES], signal.SIGTERM)
    # On SIGTERM, Postgres would wait for every client to leave.
    _stop([record for record in records if record.role in SERVER_ROLES], signal.SIGINT)


def _stop(records: Sequence[ProcessRecord], request: signal.Signals) -> None:
    processes = [process for record in records if (process := record.find())]
    signal_all(processes, request)
    _wait(processes, STOP_SECONDS)
    for process in processes:
        pid_was_reused = not process.is_running() and psutil.pid_exists(process.pid)
        if not pid_was_reused:
            kill_group(process.pid)
    _wait(processes, KILL_SECONDS)
    for record in records:
        kill_strays(record)


def kill_group(leader_pid: int) -> None:
    """Kill a process that leads its own group, with whatever it started."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader_pid, signal.SIGKILL)


def kill_strays(record: ProcessRecord) -> None:
    """Kill the children that an ended Postgres left: it cannot start again while one holds its memory."""
    if record.children_title is None:
        return
    strays = []
    for pid in psutil.pids():
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            if " ".join(process.cmdline()).startswith(record.children_title):
                strays.append(process)
    signal_all(strays, signal.SIGKILL)
    _wait(strays, KILL_SECONDS)


def signal_all(processes: Sequence[psutil.Process], number: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.send_signal(number)


def _wait(processes: Sequence[psutil.Process], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while any(map(is_alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.01)
