"""The supervisor, with shell commands that misbehave in ways that the real services should not."""

import os
import signal

import psutil
import pytest

from hangjack_ops.errors import CommandError
from hangjack_ops.launcher import child, processes
from hangjack_ops.launcher.child import Child, Program, backoff_seconds
from hangjack_ops.launcher.folder import DataFolder
from hangjack_ops.launcher.supervisor import START_ATTEMPTS, supervising
from tests.ops.launcher.helpers import family, survivors
from tests.support.waiting import wait_until


def shell(role, script, is_ready=lambda: True, **options):
    return Program(role=role, argv=["sh", "-c", script], env=os.environ, is_ready=is_ready, **options)


def test_backoff_starts_at_once_and_is_bounded():
    assert [backoff_seconds(crashes) for crashes in (0, 1, 2, 3, 4)] == [0, 0, 0.1, 0.2, 0.4]
    assert backoff_seconds(10_000) == child.MAX_BACKOFF_SECONDS


def test_being_killed_again_and_again_earns_no_backoff():
    victim = Child(shell("match", "exec sleep 60"))
    for _ in range(10):
        assert victim.is_due()
        victim.start()
        os.kill(victim.record.pid, signal.SIGKILL)
        assert wait_until(victim.collect) == -signal.SIGKILL


def test_a_process_that_cannot_start_is_given_up(tmp_path):
    log = tmp_path / "tries"
    program = shell("match", "echo try; exit 1", is_ready=lambda: False, log=log)
    with (
        supervising(DataFolder(tmp_path)) as supervisor,
        pytest.raises(CommandError, match="failed to start"),
    ):
        supervisor.start([program])
    assert log.read_text().split() == ["try"] * START_ATTEMPTS


@pytest.fixture
def handled_sigint():
    """As in the command. A background job inherits SIGINT as ignored, and then `sh` cannot trap it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_services_stop_before_servers(tmp_path, handled_sigint):
    log = tmp_path / "order"

    def slow_to_stop(role, seconds):
        script = f"trap 'sleep {seconds}; echo {role}; exit' TERM INT; echo up-{role}; sleep 60 & wait"
        return shell(role, script, is_ready=lambda: f"up-{role}" in log.read_text(), log=log)

    with supervising(DataFolder(tmp_path)) as supervisor:
        supervisor.start([slow_to_stop("nats", 0), slow_to_stop("match", 0.3)])
    assert log.read_text().split()[2:] == ["match", "nats"]


def test_a_process_that_will_not_stop_is_killed_with_its_children(tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "STOP_SECONDS", 0.2)
    folder = DataFolder(tmp_path)
    with supervising(folder) as supervisor:
        supervisor.start([shell("match", "trap '' TERM; sleep 60 & wait")])
        (record,) = folder.stack_record().processes
        wait_until(psutil.Process(record.pid).children)
        everyone = family(record.pid)
    wait_until(lambda: not survivors(everyone))


def test_a_long_log_keeps_its_newer_half(tmp_path, monkeypatch):
    monkeypatch.setattr(child, "MAX_LOG_BYTES", 8)
    log = tmp_path / "log"
    log.write_text("0123456789")
    Child(shell("nats", "true", log=log)).trim_log()
    assert log.read_text() == "6789"
