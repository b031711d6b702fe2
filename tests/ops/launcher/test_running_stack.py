"""What `hangjack up` promises while it runs."""

import os
import shutil
import signal
import socket
import stat
import sys
from collections import Counter
from urllib.parse import urlsplit

import asyncpg
import psutil
import pytest

from hangjack_ops.launcher import network
from hangjack_ops.launcher.folder import DataFolder
from hangjack_ops.launcher.servers import database_of
from hangjack_ops.services import SERVICES
from tests.ops.launcher.helpers import (
    database_answers,
    family,
    only_line,
    play_a_match,
    query,
    status,
    survivors,
)
from tests.support.command import hangjack
from tests.support.waiting import wait_until


@pytest.fixture(scope="module")
def up(start_stack):
    return start_stack(match_workers=2, gateways=2, host="0.0.0.0")


def replace(up, role):
    """Kill every process of a role, and wait for as many new ones."""
    old = up.pids(role)
    for pid in old:
        os.kill(pid, signal.SIGKILL)
    wait_until(lambda: len(set(up.pids(role)) - set(old)) == len(old), what=f"a new {role}")


def test_a_match_can_be_played_as_soon_as_it_is_ready(up):
    assert play_a_match(up.url) in ("won", "draw")


def test_status_lists_every_process(up):
    answer = status(up.data_dir)
    expected = Counter([*SERVICES, "postgres", "nats", "match", "gateway"])
    assert Counter(process["role"] for process in answer["processes"]) == expected
    children = psutil.Process(up.process.pid).children()
    assert {process["pid"] for process in answer["processes"]} == {child.pid for child in children}
    assert (answer["running"], answer["url"]) == (True, up.url)
    assert f"Running at {up.url}" in hangjack("status", "--data-dir", up.data_dir).stdout


def test_an_open_host_prints_the_address_for_friends(up):
    (line,) = [line for line in up.log.read_text().splitlines() if line.startswith("Friends on your network")]
    assert all(f"http://{address}:{up.port}" in line for address in network.network_addresses())
    assert "127.0.0.1" not in line


def test_only_the_game_is_open_to_the_network(up):
    listening = {
        connection.laddr
        for process in [psutil.Process(pid) for pid in up.pids()]
        if process.uids().real == os.getuid()
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    }
    assert {address for address in listening if address.ip != "127.0.0.1"} == {("0.0.0.0", up.port)}
    assert query(up.database_url, "SHOW listen_addresses") == "127.0.0.1"


def test_postgres_keeps_what_it_acknowledges(up):
    names = ("fsync", "synchronous_commit", "full_page_writes", "server_encoding")
    assert [query(up.database_url, f"SHOW {name}") for name in names] == ["on", "on", "on", "UTF8"]


def test_postgres_is_not_root_and_no_folder_was_opened_for_it(up):
    assert psutil.Process(up.pids("postgres")[0]).uids().effective != 0
    assert stat.S_IMODE(up.data_dir.stat().st_mode) == 0o700
    assert stat.S_IMODE(up.data_dir.parent.stat().st_mode) == 0o700


def test_passwords_are_in_no_command_line_log_or_readable_file(up):
    passwords = [urlsplit(url).password for url in (up.database_url, up.nats_url)]
    files = [file for file in up.data_dir.iterdir() if file.is_file()]
    exposed = [file for file in files if file.stat().st_mode & 0o077]
    exposed += [up.log, *(up.data_dir / "logs").iterdir()]
    texts = [file.read_text() for file in exposed]
    texts += [" ".join(psutil.Process(pid).cmdline()) for pid in up.pids()]
    assert not [text for text in texts if any(password in text for password in passwords)]


def test_the_servers_refuse_a_wrong_password(up):
    with pytest.raises(asyncpg.InvalidPasswordError):
        query(up.database_url.replace(urlsplit(up.database_url).password, "wrong"), "SELECT 1")
    with socket.create_connection(("127.0.0.1", urlsplit(up.nats_url).port), timeout=10) as connection:
        connection.sendall(b'CONNECT {"user": "hangjack", "pass": "wrong"}\r\n')
        with connection.makefile() as lines:
            assert "Authorization Violation" in lines.read()


def test_a_data_folder_in_use_is_explained_in_one_line(up):
    before = up.pids()
    line = only_line(hangjack("up", "--port", 0, "--data-dir", up.data_dir))
    assert f"in use by another hangjack (pid {up.process.pid})" in line
    assert up.pids() == before


def test_a_busy_port_is_explained_in_one_line(up, tmp_path):
    line = only_line(hangjack("up", "--port", up.port, "--data-dir", tmp_path))
    assert f"Port {up.port} is in use" in line


def test_other_commands_find_the_running_database(up):
    with database_of(up.data_dir) as url:
        assert url == up.database_url


def test_a_copy_of_the_folder_does_not_claim_the_originals_processes(up, tmp_path):
    shutil.copytree(up.data_dir, tmp_path / "copy", ignore=shutil.ignore_patterns("postgres", "nats"))
    assert DataFolder(tmp_path / "copy").stack_record().processes == ()


def test_postgres_returns_although_a_frozen_child_outlived_it(up):
    query(up.database_url, "CREATE TABLE public.kept AS SELECT 7 AS number")
    old = family(up.pids("postgres")[0])
    # The eldest lasts as long as Postgres does, unlike a connection's backend.
    min(old[1:], key=psutil.Process.create_time).suspend()
    replace(up, "postgres")
    wait_until(lambda: database_answers(up.database_url))
    assert query(up.database_url, "SELECT number FROM public.kept") == 7
    assert not survivors(old)


def test_nats_returns_on_its_port_with_a_wiped_store(up):
    psutil.Process(up.pids("nats")[0]).suspend()
    shutil.rmtree(up.data_dir / "nats")
    replace(up, "nats")

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", urlsplit(up.nats_url).port)) == 0

    wait_until(listens)
    assert (up.data_dir / "nats" / "jetstream").is_dir()


def test_nats_can_leave_no_file_in_the_folder_that_up_was_run_from(up):
    assert psutil.Process(up.pids("nats")[0]).cwd() == str(up.data_dir / "nats")


def test_every_killed_service_returns(up):
    for role in SERVICES:
        replace(up, role)
    wait_until(lambda: network.answers_ready("127.0.0.1", up.port), 60)
    assert sorted(process["pid"] for process in status(up.data_dir)["processes"]) == sorted(up.pids())


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has this policy.")
def test_everything_is_scheduled_as_batch_work_unless_a_policy_was_chosen(up):
    chosen = os.sched_getscheduler(0)
    pids = [pid for role in ("postgres", "nats", *SERVICES) for pid in up.pids(role)]
    assert set(map(os.sched_getscheduler, pids)) == {os.SCHED_BATCH if chosen == os.SCHED_OTHER else chosen}
