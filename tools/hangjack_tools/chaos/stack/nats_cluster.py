"""Three NATS nodes on loopback, and what they say of the event stream."""

import asyncio
import secrets
import shutil
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiohttp

from hangjack_ops.launcher.child import Program
from hangjack_ops.launcher.folder import write_private
from hangjack_ops.launcher.hangs import LivenessProbe
from hangjack_ops.launcher.network import LOOPBACK, PROBE_SECONDS, reserve_port
from hangjack_ops.launcher.programs import nats_program, server_environment
from hangjack_runtime.messaging.jetstream import STREAM

NODES = 3
POLL_S = 0.25
CATCH_UP_LIMIT_S = 12
#: The manifests' liveness probe asks the same.
LIVENESS_QUESTION = b"GET /healthz?js-enabled-only=true HTTP/1.0\r\n\r\n"

CONFIG = """\
server_name: {node.name}
listen: "{host}:{node.client_port}"
http: "{host}:{node.monitor_port}"
ping_interval: "1s"
ping_max: 2
lame_duck_grace_period: "2s"
lame_duck_duration: "30s"
authorization {{ user: hangjack, password: "{password}" }}
jetstream {{ store_dir: "{node.store}" }}
cluster {{
  name: hangjack
  listen: "{host}:{node.route_port}"
  no_advertise: true
  authorization {{ user: route, password: "{password}" }}
  routes: [{routes}]
}}
"""


@dataclass(frozen=True)
class Node:
    name: str
    store: Path
    client_port: int
    route_port: int
    monitor_port: int

    def lose_disk(self) -> None:
        shutil.rmtree(self.store)

    async def stream(self) -> dict[str, Any] | None:
        """This node's copy of the stream, if it is up and has one."""
        accounts = (await self._monitor("jsz?streams=true")).get("account_details", [])
        streams = (stream for account in accounts for stream in account.get("stream_detail", []))
        return next((stream for stream in streams if stream["name"] == STREAM), None)

    async def last_seq(self) -> int:
        stream = await self.stream()
        return int(stream["state"]["last_seq"]) if stream else 0

    async def client_count(self) -> int:
        return int((await self._monitor("varz")).get("connections", 0))

    async def _monitor(self, page: str) -> dict[str, Any]:
        address = f"http://{LOOPBACK}:{self.monitor_port}/{page}"
        try:
            async with aiohttp.request("GET", address, timeout=aiohttp.ClientTimeout(PROBE_SECONDS)) as reply:
                return dict(await reply.json())
        except (aiohttp.ClientError, TimeoutError):
            return {}


class NatsCluster:
    def __init__(self, folder: Path, resources: ExitStack) -> None:
        self._folder = folder
        self._password = secrets.token_hex(24)
        self.nodes = [
            Node(f"nats-{number}", folder / f"nats-{number}", *(reserve_port(resources) for _ in range(3)))
            for number in range(NODES)
        ]
        self.urls = ",".join(
            f"nats://hangjack:{self._password}@{LOOPBACK}:{node.client_port}" for node in self.nodes
        )

    def program(self, node: Node) -> Program:
        routes = (f'"nats://route:{self._password}@{LOOPBACK}:{peer.route_port}"' for peer in self.nodes)
        config = self._folder / f"{node.name}.conf"
        write_private(
            config, CONFIG.format(node=node, host=LOOPBACK, password=self._password, routes=", ".join(routes))
        )
        return Program(
            role="nats",
            argv=[nats_program(), "--config", str(config)],
            env=server_environment() | {"GOMAXPROCS": "1"},
            is_ready=lambda: True,  # Services wait for NATS, and faults for the stream.
            liveness=LivenessProbe(node.monitor_port, LIVENESS_QUESTION, rb"^HTTP/\S+ 200"),
            log=self._folder / "logs" / f"{node.name}.log",
            cwd=self._folder,
        )

    async def leader(self) -> Node | None:
        """The node that leads the stream by its own account, if one does."""
        for node in self.nodes:
            if (stream := await node.stream()) and stream.get("cluster", {}).get("leader") == node.name:
                return node
        return None

    async def let_catch_up(self, nodes: list[Node]) -> None:
        """Give these nodes time to copy an event newer than any so far.

        A copy can stall for good in nats-server 2.9. Play must not depend on it, so that is no failure.
        """
        with suppress(TimeoutError):
            async with asyncio.timeout(CATCH_UP_LIMIT_S):
                newest = max([await node.last_seq() for node in nodes])
                for node in nodes:
                    while await node.last_seq() <= newest:  # noqa: ASYNC110
                        await asyncio.sleep(POLL_S)
