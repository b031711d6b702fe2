"""Stacks that skip the imports, which are half of what a start costs, by forking from preloader.py."""

import json
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil

from hangjack_ops.launcher.forking import CAN_FORK
from hangjack_ops.launcher.processes import is_alive
from hangjack_ops.launcher.scratch import ScratchStack, environment_without_settings
from hangjack_ops.launcher.stack import HANGJACK
from tests.support.waiting import wait_until

#: No import reads these. Any other variable, such as PYTHONPATH, needs a new Python.
READ_AFTER_IMPORTS = ("HANGJACK_", "OTEL_")


@contextmanager
def preloader():
    """Gives `fork(**order)`, which starts a command and returns its pid."""
    lock = threading.Lock()
    with subprocess.Popen(
        [sys.executable, "-P", Path(__file__).with_name("preloader.py")],
        env=environment_without_settings(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:

        def fork(**order):
            with lock:
                print(json.dumps(order), file=process.stdin, flush=True)
                answer = process.stdout.readline()
            assert answer, "The preloader has ended."
            return int(answer)

        yield fork


class ForkedStack(ScratchStack):
    def __init__(self, folder, fork, quick_hashes=False, **options):
        """`quick_hashes` suits a test that sends many passwords, and none that races with a hash."""
        super().__init__(folder, **options)
        self._fork = partial(fork, quick_hashes=quick_hashes)

    def _spawn(self, argv, env, log):
        is_ordinary = tuple(argv[: len(HANGJACK)]) == HANGJACK
        if CAN_FORK and is_ordinary and all(name.startswith(READ_AFTER_IMPORTS) for name in self.env):
            return ForkedSupervisor(self._fork(arguments=argv[len(HANGJACK) :], env=env, log=str(self.log)))
        return super()._spawn(argv, env, log)


class ForkedSupervisor:
    """What a stack needs of `Popen`. Only the preloader learns the exit code."""

    def __init__(self, pid):
        self.pid, self._process = pid, psutil.Process(pid)

    def poll(self):
        return None if is_alive(self._process) else "ended"

    def wait(self, timeout=60):
        try:
            wait_until(self.poll, timeout)
        except AssertionError:
            raise subprocess.TimeoutExpired("hangjack up", timeout) from None

    def send_signal(self, number):
        with suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)
