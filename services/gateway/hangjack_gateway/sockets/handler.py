"""The WebSocket: letting clients in, reading them and sending them away."""

import asyncio
from functools import partial
from typing import Literal

from aiohttp import WSCloseCode, WSMsgType, web

from hangjack_events.errors import Refusal, Unavailable
from hangjack_events.frames import Error
from hangjack_gateway.access.auth import NOT_LOGGED_IN, Authenticator, address_of, bearer_token
from hangjack_gateway.access.rate_limits import (
    MAX_SOCKETS_A_USER,
    MAX_SOCKETS_AN_ADDRESS,
    RATE_LIMITED,
    Buckets,
)
from hangjack_gateway.parsing import MAX_FRAME_BYTES
from hangjack_gateway.sockets.connect_queue import FULL, Admission
from hangjack_gateway.sockets.connection import Connection, Outflow
from hangjack_gateway.sockets.fast_reader import PlainFrames
from hangjack_gateway.sockets.forwarder import Inflow
from hangjack_gateway.sockets.subscriptions import Switchboard
from hangjack_runtime.service import Service

#: Frames over the rate limit, less those within it, that end a socket.
MAX_EXCESS_FRAMES = 500
FRAMES_BETWEEN_YIELDS = 32

ENDINGS = frozenset({WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED})

BINARY = Error.of(None, Refusal("bad_frame", "Send JSON in text frames, not binary ones.")).to_json()
TOO_MANY_SOCKETS = Refusal("too_many_connections", "Too many connections. Close some tabs.", retryable=True)


class Sockets:
    def __init__(
        self,
        service: Service,
        switchboard: Switchboard,
        authenticator: Authenticator,
        by_address: Buckets,
        max_connections: int,
    ) -> None:
        self._service = service
        self._switchboard = switchboard
        self._authenticator = authenticator
        self._by_address = by_address
        self._max_connections = max_connections
        self._outflow = Outflow()
        self._admission = Admission()
        self._inflow = Inflow(service, switchboard, self._admission)
        service.metrics.gauge("sockets", "Open WebSockets.", lambda: switchboard.socket_count)
        service.own_vitals = lambda: {
            "sockets": switchboard.socket_count,
            "players": len(switchboard.users),
            "move_p50_ms": self._inflow.move_times.recent_ms(0.5),
            "move_p99_ms": self._inflow.move_times.recent_ms(0.99),
        }

    async def handle(self, request: web.Request) -> web.StreamResponse:
        connection = await self._accept(request)
        try:
            await self._switchboard.connect(connection)
            await self._read(connection)
        except ConnectionError:
            pass
        finally:
            self._switchboard.disconnect(connection)
        return connection.socket

    async def send_everyone_elsewhere(self) -> None:
        closing = [
            connection.close(WSCloseCode.SERVICE_RESTART, "restarting")
            for connection in self._switchboard.connections()
        ]
        await asyncio.gather(*closing, return_exceptions=True)

    async def _accept(self, request: web.Request) -> Connection:
        if not self._by_address.take(address_of(request)):
            raise RATE_LIMITED
        tokens = self._authenticator.tokens_of(request, can_change=True)
        async with self._admission.turn():
            if request.transport is None:
                raise Unavailable  # The client has given up waiting.
            caller, _ = await self._authenticator.identify(request, tokens)
        if not caller.user:
            raise NOT_LOGGED_IN
        switchboard = self._switchboard
        if not self._service.running or request.transport is None:
            raise Unavailable
        if switchboard.socket_count >= self._max_connections:
            raise FULL
        own = switchboard.users.get(caller.user)
        if self._service.limits_on and (
            switchboard.sockets_by_address[caller.address] >= MAX_SOCKETS_AN_ADDRESS
            or (own and len(own.connections) >= MAX_SOCKETS_A_USER)
        ):
            raise TOO_MANY_SOCKETS
        transport = request.transport
        # aiohttp refuses a message that reaches its limit, and ours may be reached.
        socket: web.WebSocketResponse[Literal[False]] = web.WebSocketResponse(
            max_msg_size=MAX_FRAME_BYTES + 1, autoping=False, compress=False, decode_text=False
        )
        await socket.prepare(request)
        is_browser = bearer_token(request) is None
        connection = Connection(socket, transport, self._outflow, caller, is_browser=is_browser)
        PlainFrames(transport, partial(self._inflow.hear, connection))
        return connection

    async def _read(self, connection: Connection) -> None:
        """What `PlainFrames` leaves."""
        excess = frames = 0
        while True:
            kind, data, _ = await connection.socket.receive()
            if connection.closed or kind in ENDINGS:
                return
            within_limit = self._inflow.hear(connection, data if kind is WSMsgType.TEXT else None)
            excess = max(0, excess - 1) if within_limit else excess + 1
            if excess > MAX_EXCESS_FRAMES:
                self._inflow.route_gathered()  # So that its refusals come before the close.
                await connection.close(WSCloseCode.POLICY_VIOLATION, "too many frames")
            elif kind is WSMsgType.BINARY:
                connection.send(BINARY)
            elif kind is WSMsgType.PING:
                await connection.socket.pong(data)
            frames += 1
            if frames % FRAMES_BETWEEN_YIELDS == 0:
                await asyncio.sleep(0)  # Buffered frames come without a wait, so a flood would hold the loop.
