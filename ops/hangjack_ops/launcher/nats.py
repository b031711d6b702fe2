"""The private NATS server."""

import json
import secrets
import socket
from contextlib import ExitStack
from functools import partial

from hangjack_ops.launcher.child import Program
from hangjack_ops.launcher.folder import DataFolder, write_private
from hangjack_ops.launcher.hangs import LivenessProbe
from hangjack_ops.launcher.network import LOOPBACK, PROBE_SECONDS, reserve_port
from hangjack_ops.launcher.programs import nats_program, server_environment

USER = "hangjack"
#: NATS then drops a silent client or node within 4 s. By default it takes minutes.
PING_SETTINGS = 'ping_interval: "1s"\nping_max: 2\n'


def private_nats(folder: DataFolder, resources: ExitStack) -> tuple[Program, str]:
    """Return the server's program and its URL. The password is new at each start of the stack."""
    port = reserve_port(resources)
    password = secrets.token_hex(24)
    config = f'listen: "{LOOPBACK}:{port}"\nauthorization {{ user: "{USER}", password: "{password}" }}\n'

    def prepare() -> None:
        folder.nats_store.mkdir(mode=0o700, exist_ok=True)
        write_private(folder.nats_config, config + PING_SETTINGS)

    options = ["--config", str(folder.nats_config), "--jetstream", "--store_dir", str(folder.nats_store)]
    program = Program(
        role="nats",
        argv=[nats_program(), *options],
        # One thread is plenty for one machine's services, and more spend their time waking each other.
        env=server_environment() | {"GOMAXPROCS": "1"},
        is_ready=partial(_greets, port),
        liveness=_jetstream_probe(port, password),
        before_start=prepare,
        log=folder.logs / "nats.log",
        cwd=folder.nats_store,
    )
    return program, f"nats://{USER}:{password}@{LOOPBACK}:{port}"


def _jetstream_probe(port: int, password: str) -> LivenessProbe:
    """After a full disk, JetStream may be deadlocked or switched off in a server that still greets."""
    login = json.dumps({"user": USER, "pass": password, "verbose": False})
    question = f"CONNECT {login}\r\nSUB _INBOX.up 1\r\nPUB $JS.API.INFO _INBOX.up 0\r\n\r\n"
    # The last part waits for enough bytes to tell an error.
    return LivenessProbe(port, question.encode(), rb'account_info_response"(?!,"error").{8}')


def _greets(port: int) -> bool:
    try:
        with socket.create_connection((LOOPBACK, port), timeout=PROBE_SECONDS) as connection:
            return connection.recv(4096).startswith(b"INFO")
    except OSError:
        return False
