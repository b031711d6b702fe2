"""One supervised process, across its restarts."""

import pwd
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from hangjack_ops.launcher.forking import Fork
from hangjack_ops.launcher.hangs import HangWatch, LivenessProbe
from hangjack_ops.launcher.processes import ProcessRecord, kill_group, kill_strays

STEADY_SECONDS = 2.0  # A process that lasted this long was not in a crash loop.
FIRST_BACKOFF_SECONDS = 0.1
MAX_BACKOFF_SECONDS = 5.0
MAX_LOG_BYTES = 10 * 2**20


@dataclass(frozen=True, kw_only=True)
class Program:
    role: str
    argv: Sequence[str]
    env: Mapping[str, str] = field(repr=False)
    is_ready: Callable[[], bool]
    liveness: LivenessProbe | None = None
    before_start: Callable[[], None] = lambda: None
    log: Path | None = None  # None shares the supervisor's standard error.
    #: NATS 2.9 now and then drops a consumer's files here, so it must not be the operator's own folder.
    cwd: Path | None = None
    pass_fds: Sequence[int] = ()
    account: pwd.struct_passwd | None = None
    children_title: str | None = None
    health_port: int | None = None
    fork: Callable[[], None] | None = None  # This runs in a copy of the supervisor, in place of `argv`.


class Launched(Protocol):
    @property
    def pid(self) -> int: ...

    def poll(self) -> int | None: ...


def run_as(account: pwd.struct_passwd | None) -> dict[str, Any]:
    """Arguments for `subprocess` that drop root's rights."""
    if account is None:
        return {}
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": [], "cwd": "/"}


def backoff_seconds(crashes_in_a_row: int) -> float:
    if crashes_in_a_row <= 1:
        return 0.0
    return min(FIRST_BACKOFF_SECONDS * 2.0 ** min(crashes_in_a_row - 2, 16), MAX_BACKOFF_SECONDS)


def _spawn(program: Program) -> subprocess.Popen[bytes]:
    if program.log:
        program.log.parent.mkdir(mode=0o700, exist_ok=True)
    place: dict[str, Any] = {"cwd": program.cwd} | run_as(program.account)
    with program.log.open("ab") if program.log else nullcontext(2) as output:
        return subprocess.Popen(
            program.argv,
            env=program.env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=program.pass_fds,
            # Ctrl-C then reaches the supervisor alone, which stops things in order.
            start_new_session=True,
            **place,
        )


def _launch(program: Program) -> Launched:
    return Fork(program.fork, program.env, program.pass_fds) if program.fork else _spawn(program)


class Child:
    def __init__(self, program: Program, launch: Callable[[Program], Launched] = _launch) -> None:
        self.program = program
        self._launch = launch
        self.record: ProcessRecord | None = None
        self.deaths = 0
        self._process: Launched | None = None
        self._watch: HangWatch | None = None
        self._crashes_in_a_row = 0
        self._started_at = 0.0
        self._due_at = 0.0

    def is_due(self) -> bool:
        return self._process is None and time.monotonic() >= self._due_at

    def is_ready(self) -> bool:
        return self._process is not None and self.program.is_ready()

    def is_awaited(self) -> bool:
        """Whether it has yet to be started again, or to answer a probe."""
        return self._process is None or bool(self._watch and self._watch.is_asking)

    def start(self) -> None:
        program = self.program
        self._due_at = time.monotonic() + MAX_BACKOFF_SECONDS  # This delay stands if the start fails.
        program.before_start()
        self._process = self._launch(program)
        self._started_at = time.monotonic()
        self.record = ProcessRecord.of(
            program.role, self._process.pid, program.children_title, program.health_port
        )
        self._watch = HangWatch(program.liveness, self._process.pid) if program.liveness else None

    def kill_if_hung(self) -> float | None:
        """Returns for how long a process that it has killed was silent."""
        if not (self.record and (watch := self._watch) and watch.hangs()):
            return None
        self._stop_watching()
        kill_group(self.record.pid)
        return watch.silent_seconds

    def collect(self) -> int | None:
        """If the process has just ended: clear up after it, plan its restart and return its exit code."""
        if self._process is None or self.record is None or (code := self._process.poll()) is None:
            return None
        self._stop_watching()
        kill_group(self.record.pid)
        kill_strays(self.record)
        now = time.monotonic()
        crashed = now - self._started_at < STEADY_SECONDS and code != -signal.SIGKILL
        self._crashes_in_a_row = self._crashes_in_a_row + 1 if crashed else 0
        self._due_at = now + backoff_seconds(self._crashes_in_a_row)
        self._process = self.record = None
        self.deaths += 1
        return code

    def trim_log(self) -> None:
        """Keep the newer half of a log that has grown too long. The process appends, so it carries on."""
        log = self.program.log
        if log and log.exists() and log.stat().st_size > MAX_LOG_BYTES:
            with log.open("rb") as file:
                file.seek(-MAX_LOG_BYTES // 2, 2)
                newer = file.read()
            log.write_bytes(newer)

    def _stop_watching(self) -> None:
        if self._watch:
            self._watch.close()
        self._watch = None
