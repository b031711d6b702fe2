"""The WebSocket: letting clients in, reading them and sending them away."""

import asyncio
from typing import Literal

from aiohttp import WSCloseCode, WSMsgType, web

from hangjack_events.errors import Refusal, Unavailable
from hangjack_events.frames import Error
from hangjack_gateway.access.allowances import ClientAllowances
from hangjack_gateway.access.auth import NOT_LOGGED_IN, Authenticator, address_of, bearer_token
from hangjack_gateway.parsing import MAX_FRAME_BYTES
from hangjack_gateway.sockets.compression import DEFLATED_TEXT, INFLATING_PROTOCOL, deflated_opening
from hangjack_gateway.sockets.connect_queue import FULL, ConnectQueue
from hangjack_gateway.sockets.connection import Connection, Flusher
from hangjack_gateway.sockets.crowding import MAX_SOCKETS_A_USER, one_too_many
from hangjack_gateway.sockets.forwarder import RequestForwarder
from hangjack_gateway.sockets.subscriptions import Subscriptions
from hangjack_runtime.service import Service

#: A socket is closed when its frames over the rate limit outnumber those within it by this many.
MAX_EXCESS_FRAMES = 500
FRAMES_BETWEEN_YIELDS = 32
#: What a match logs between two sockets is not counted, so redialling for each move must not pay.
HANDSHAKE_COST = 10

ENDINGS = frozenset({WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED})

BINARY = Error.of(None, Refusal("bad_frame", "Send JSON in text frames, not binary ones.")).to_json()
TOO_MANY_SOCKETS = Refusal("too_many_connections", "Too many connections. Close some tabs.", retryable=True)


class SocketHandler:
    def __init__(
        self,
        service: Service,
        subscriptions: Subscriptions,
        authenticator: Authenticator,
        allowances: ClientAllowances,
        max_connections: int,
    ) -> None:
        self._service = service
        self._subscriptions = subscriptions
        self._authenticator = authenticator
        self._allowances = allowances
        self._max_connections = max_connections
        self._flusher = Flusher()
        self._forwarder = RequestForwarder(service, subscriptions, allowances)
        self._connect_queue = ConnectQueue(lambda: self._forwarder.unanswered)
        service.metrics.gauge("sockets", "Open WebSockets.", lambda: subscriptions.socket_count)
        service.admission.on_change = self._tell_status
        service.own_vitals = lambda: {
            "sockets": subscriptions.socket_count,
            "players": len(subscriptions.users),
            "move_p50_ms": self._forwarder.move_times.recent_ms(0.5),
            "move_p99_ms": self._forwarder.move_times.recent_ms(0.99),
        }

    async def handle(self, request: web.Request) -> web.StreamResponse:
        connection = await self._accept(request)
        self._subscriptions.connect(connection)
        try:
            if connection.is_browser and self._service.admission.has_been_set:
                connection.send(self._service.admission.status.to_json())
            if self._service.limits_on and (spare := one_too_many(self._subscriptions, connection)):
                spare.closed = True  # The next to come must choose another.
                self._service.tasks.spawn(
                    spare.close(WSCloseCode.TRY_AGAIN_LATER, "too many from this address")
                )
            # Each frame would otherwise resume every middleware too, which adds a fifth to a ping's cost.
            await asyncio.create_task(self._read(connection))
        except ConnectionError:
            pass
        finally:
            self._subscriptions.disconnect(connection)
        return connection.socket

    async def close_all_for_restart(self) -> None:
        closing = [
            connection.close(WSCloseCode.SERVICE_RESTART, "restarting")
            for connection in self._subscriptions.connections()
        ]
        await asyncio.gather(*closing, return_exceptions=True)

    def _tell_status(self) -> None:
        frame = self._service.admission.status.to_json()
        for connection in list(self._subscriptions.connections()):
            connection.send(frame)

    async def _accept(self, request: web.Request) -> Connection:
        tokens = self._authenticator.tokens_of(request, can_change=True)
        address = address_of(request)
        await self._allowances.admit(address, tokens, request.path, HANDSHAKE_COST)
        async with self._connect_queue.turn(address):
            if request.transport is None:
                raise Unavailable  # The client has given up waiting.
            caller, _ = await self._authenticator.identify(request, tokens)
        if not caller.user:
            raise NOT_LOGGED_IN
        self._authenticator.require_entry(caller)
        subscriptions = self._subscriptions
        if not self._service.running or request.transport is None:
            raise Unavailable
        if subscriptions.socket_count >= self._max_connections:
            raise FULL
        own = subscriptions.users.get(caller.user)
        if self._service.limits_on and own and len(own.connections) >= MAX_SOCKETS_A_USER:
            raise TOO_MANY_SOCKETS
        transport, opening = request.transport, deflated_opening(request)
        # aiohttp refuses a message that reaches its limit, and ours may be reached.
        socket: web.WebSocketResponse[Literal[False]] = web.WebSocketResponse(
            max_msg_size=MAX_FRAME_BYTES + 1,
            autoping=False,
            compress=opening == DEFLATED_TEXT,
            decode_text=False,
            protocols=[INFLATING_PROTOCOL],
        )
        try:
            await socket.prepare(request)
        except web.HTTPBadRequest:
            raise Refusal("bad_request", "This address takes only a WebSocket.") from None
        is_browser = bearer_token(request) is None
        return Connection(
            socket, transport, self._flusher, caller, is_browser=is_browser, deflated_opening=opening
        )

    async def _read(self, connection: Connection) -> None:
        excess = frames = 0
        while True:
            kind, data, _ = await connection.socket.receive()
            if connection.closed or kind in ENDINGS:
                return
            if kind is WSMsgType.TEXT and not data.isascii() and not _is_utf8(data):
                self._forwarder.route_gathered()
                await connection.close(WSCloseCode.INVALID_TEXT, "not UTF-8")  # RFC 6455, section 8.1.
                return
            within_limit = self._forwarder.receive(connection, data if kind is WSMsgType.TEXT else None)
            excess = max(0, excess - 1) if within_limit else excess + 1
            if excess > MAX_EXCESS_FRAMES:
                self._forwarder.route_gathered()  # So that its refusals come before the close.
                await connection.close(WSCloseCode.POLICY_VIOLATION, "too many frames")
            elif kind is WSMsgType.BINARY:
                connection.send(BINARY)
            elif kind is WSMsgType.PING:
                await connection.socket.pong(data)
            frames += 1
            if frames % FRAMES_BETWEEN_YIELDS == 0:
                await asyncio.sleep(0)  # Buffered frames come without a wait, so a flood would hold the loop.


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
