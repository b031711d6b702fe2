"""How `hangjack up` starts, refuses to start, stops and recovers."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from dataclasses import replace

import psutil
import pytest

from hangjack_ops.launcher.folder import DataFolder, StackRecord
from hangjack_ops.launcher.processes import ProcessRecord
from hangjack_ops.launcher.scratch import environment_without_settings
from hangjack_ops.launcher.servers import database_of, private_servers
from hangjack_ops.launcher.stack import HANGJACK
from hangjack_ops.launcher.supervisor import supervising
from tests.ops.launcher.helpers import family, only_line, play_a_match, query, status, survivors
from tests.support.command import hangjack
from tests.support.waiting import wait_until


@pytest.fixture
def data_dir(new_folder):
    with new_folder() as folder:
        yield folder / "data"


@contextmanager
def in_own_terminal(data_dir):
    """`hangjack up` as the leader of a process group, the whole of which gets a Ctrl-C."""
    with subprocess.Popen(
        [*HANGJACK, "up", "--port", "0", "--data-dir", data_dir],
        env=environment_without_settings(),
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_ctrl_c_stops_even_frozen_processes_and_keeps_the_data(tmp_path):
    data_dir = tmp_path / "Anne's games" / "dätä #1"
    with in_own_terminal(data_dir) as up:
        assert up.stdout.readline().startswith("Ready: http://127.0.0.1:")
        with database_of(data_dir) as url:
            query(url, "CREATE TABLE public.kept AS SELECT 7 AS number")
        everyone = family(up.pid)
        for process in everyone[1:]:
            with suppress(psutil.NoSuchProcess):  # A closed connection's backend may just have gone.
                process.suspend()
        os.killpg(up.pid, signal.SIGINT)
        assert up.wait(60) == 0
    assert not survivors(everyone)
    assert "database system is shut down" in (data_dir / "logs" / "postgres.log").read_text()
    assert status(data_dir) == {"running": False, "url": None, "processes": []}
    with database_of(data_dir) as url:
        assert query(url, "SELECT number FROM public.kept") == 7


def test_a_signal_during_start_up_leaves_nothing_behind(data_dir):
    with in_own_terminal(data_dir) as up:
        wait_until(lambda: len(DataFolder(data_dir).stack_record().processes) > 2, what="the first service")
        everyone = family(up.pid)
        up.terminate()
        assert up.wait(60) == 0
    assert not survivors(everyone)


def test_a_start_recovers_from_a_killed_supervisor(start_stack):
    stack = start_stack()
    url, orphans = stack.url, family(stack.process.pid)
    query(stack.database_url, "CREATE TABLE public.kept AS SELECT 7 AS number")
    stack.process.kill()
    stack.process.wait()
    assert "The supervisor is gone" in hangjack("status", "--data-dir", stack.data_dir).stdout

    stack.start()
    assert not survivors(orphans)
    assert stack.url == url
    assert query(stack.database_url, "SELECT number FROM public.kept") == 7
    assert play_a_match(stack.url) in ("won", "draw")


def test_a_stranger_who_has_a_recorded_pid_is_left_alone(data_dir):
    folder = DataFolder(data_dir)
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, start_new_session=True) as stranger:
        earlier = replace(ProcessRecord.of("postgres", stranger.pid), started="long ago")
        with folder.locked():
            folder.save_stack_record(StackRecord(earlier, (earlier,)))
        started = int(psutil.Process(stranger.pid).create_time())
        (folder.cluster / "postmaster.pid").write_text(f"{stranger.pid}\n{folder.cluster}\n{started}\n")
        with private_servers(data_dir) as urls:
            assert query(urls.database_url, "SELECT 1") == 1
        assert stranger.poll() is None


def test_a_damaged_record_and_a_lost_password_do_not_block_a_start(data_dir):
    (data_dir / "processes.json").write_bytes(b'{"proc\xff')
    (data_dir / "postgres-password").unlink()
    with private_servers(data_dir) as urls:
        assert query(urls.database_url, "SELECT 1") == 1


def test_named_servers_replace_the_private_ones(data_dir, start_stack):
    with private_servers(data_dir) as urls:
        stack = start_stack(env=urls.as_settings())
        assert (stack.pids("postgres"), stack.pids("nats"), stack.urls) == ([], [], urls)
        assert play_a_match(stack.url) in ("won", "draw")
        stack.stop()
        assert query(urls.database_url, "SELECT 1") == 1


def test_a_bad_setting_stops_the_start_and_is_named(data_dir):
    finished = hangjack(
        "up",
        "--port",
        0,
        "--data-dir",
        data_dir,
        env={"HANGJACK_LOG_LEVEL": "loud", "HANGJACK_CHAT_DAY": "7"},
    )
    assert (finished.returncode, finished.stdout) == (2, "")
    assert "HANGJACK_LOG_LEVEL" in finished.stderr
    assert "Warning: HANGJACK_CHAT_DAY is not a setting" in finished.stderr
    assert "Traceback" not in finished.stderr
    assert not (data_dir / "postgres" / "postmaster.pid").exists()


def test_a_file_is_not_a_data_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "not a folder" in only_line(hangjack("up", "--port", 0, "--data-dir", tmp_path / "notes"))


def test_a_database_of_another_version_names_the_package_that_it_needs(data_dir):
    (data_dir / "postgres" / "PG_VERSION").write_text("99\n")
    assert "needs PostgreSQL 99" in only_line(hangjack("up", "--port", 0, "--data-dir", data_dir))


def test_status_names_a_missing_folder(tmp_path):
    assert "There is no data folder" in only_line(hangjack("status", "--data-dir", tmp_path / "typo"))


def test_status_of_a_folder_that_is_held_but_not_ready(tmp_path):
    with supervising(DataFolder(tmp_path)) as supervisor:
        supervisor.start([])
        assert status(tmp_path) == {"running": True, "url": None, "processes": []}


def test_serve_lists_the_services_when_given_another_name():
    assert "gateway, match" in only_line(hangjack("serve", "casino"), exit_code=2)
