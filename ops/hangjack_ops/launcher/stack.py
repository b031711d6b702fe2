"""`hangjack up`: the servers, then the services, until a signal."""

import os
import shutil
import socket
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from hangjack_ops.launcher import network
from hangjack_ops.launcher.child import Program
from hangjack_ops.launcher.folder import DataFolder
from hangjack_ops.launcher.forking import CAN_FORK
from hangjack_ops.launcher.hangs import LivenessProbe
from hangjack_ops.launcher.servers import start_servers
from hangjack_ops.launcher.signals import NotedSignals
from hangjack_ops.launcher.supervisor import Interrupted, say, supervising
from hangjack_ops.services import SERVICES, load_service

# -P keeps the working folder off the import path.
HANGJACK = (sys.executable, "-P", "-m", "hangjack")


def run_stack(
    data_dir: Path | None,
    host: str,
    port: int,
    first_health_port: int | None,
    replicas: Mapping[str, int],
    companions: Callable[[DataFolder, Mapping[str, str]], list[Program]],
) -> None:
    """`companions` gives the other processes to keep running, from the folder and the services' settings."""
    folder, signals = DataFolder(data_dir), NotedSignals()
    _schedule_as_batch()
    with (
        suppress(Interrupted),
        ExitStack() as resources,
        supervising(folder, signals.is_stop_asked) as supervisor,
        network.listen(host, port) as listener,
    ):
        port = listener.getsockname()[1]
        own_settings = _prepare_own_servers(folder)
        urls = start_servers(supervisor, resources, os.environ)
        if os.environ.get("HANGJACK_DATABASE_URL"):
            from hangjack_ops.capacity import refuse_small_database

            refuse_small_database(urls.database_url, urls.nats_url, replicas)
        env = {**os.environ, **own_settings, **urls.as_settings()}
        env |= {"HANGJACK_HOST": host, "HANGJACK_PORT": str(port)}
        health_ports = count(first_health_port) if first_health_port else None
        supervisor.start(
            service_program(
                name, env, next(health_ports) if health_ports else network.reserve_port(resources), listener
            )
            for name in SERVICES
            for _ in range(replicas.get(name, 1))
        )
        supervisor.start(companions(folder, env))
        # Browsers refuse to open 0.0.0.0.
        url = network.http_url(network.LOOPBACK if network.is_wildcard(listener) else host.strip("[]"), port)
        supervisor.open_to_players(url)
        say(f"The data is in {folder.path}. Ctrl-C stops everything.")
        _announce(url, listener)
        supervisor.run(signals.sleep)


def _schedule_as_batch() -> None:
    """Every child inherits this. A process that a message wakes then lets its sender finish, and does not
    take the core from it. Without that, a move takes about 6% more CPU on two cores."""
    if sys.platform == "linux" and os.sched_getscheduler(0) == os.SCHED_OTHER:
        with suppress(OSError):  # Some sandboxes allow no other policy.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def _prepare_own_servers(folder: DataFolder) -> dict[str, str]:
    """Return the settings that tell the services about the private servers."""
    settings = {}
    if not os.environ.get("HANGJACK_DATABASE_URL"):
        settings["HANGJACK_DATABASE_DISK"] = str(folder.path)
    if not (os.environ.get("HANGJACK_NATS_URL") or os.environ.get("HANGJACK_STREAM_STORAGE")):
        # nats-server 2.9 can deadlock on a full disk. A stream that was made on disk would stay there.
        settings["HANGJACK_STREAM_STORAGE"] = "memory"
        shutil.rmtree(folder.nats_store, ignore_errors=True)
    return settings


def service_program(name: str, env: Mapping[str, str], health_port: int, listener: socket.socket) -> Program:
    env = {**env, "HANGJACK_HEALTH_HOST": network.LOOPBACK, "HANGJACK_HEALTH_PORT": str(health_port)}
    probes = [(network.LOOPBACK, health_port)]
    pass_fds = []
    if name == "gateway":
        env["HANGJACK_LISTEN_FD"] = str(listener.fileno())
        pass_fds.append(listener.fileno())
        host, port = listener.getsockname()[:2]
        probes.append((network.LOOPBACK if network.is_wildcard(listener) else host, port))
    return Program(
        role=name,
        argv=[*HANGJACK, "serve", name],
        env=env,
        is_ready=lambda: all(network.answers_ready(*probe) for probe in probes),
        liveness=LivenessProbe(health_port, b"GET /healthz HTTP/1.0\r\n\r\n", b"^HTTP/"),
        pass_fds=pass_fds,
        health_port=health_port,
        fork=load_service(name) if CAN_FORK else None,
    )


def _announce(url: str, listener: socket.socket) -> None:
    if network.is_wildcard(listener):
        port = listener.getsockname()[1]
        addresses = [network.http_url(address, port) for address in network.network_addresses()]
        print(f"Friends on your network: {' or '.join(addresses) or 'this machine is not on a network'}")
    print(f"Ready: {url}", flush=True)
