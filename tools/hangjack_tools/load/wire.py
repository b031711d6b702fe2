"""As much of a WebSocket client as talking to a gateway takes (RFC 6455).

A test often shares its cores with the server, and `hangjack_client` spends a session, several tasks and
a model's validation on what is here one callback.
"""

import asyncio
import ssl
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from os import urandom
from struct import pack
from typing import cast
from urllib.parse import urlsplit

from hangjack_events.errors import Refusal

TEXT, CLOSE, PING, PONG = 0x1, 0x8, 0x9, 0xA
MAX_HEAD_BYTES = 64 * 1024
CONNECT_LIMIT_S = 15.0

_tls = cache(ssl.create_default_context)


def frame(opcode: int, payload: bytes) -> bytes:
    """Masks guard proxies from a hostile page's payloads. Ours are our own, so the mask is zero."""
    if len(payload) < 126:
        return pack("!BB4x", 0x80 | opcode, 0x80 | len(payload)) + payload
    return pack("!BBH4x", 0x80 | opcode, 0x80 | 126, len(payload)) + payload


class Wire(asyncio.Protocol):
    __slots__ = ("_is_open", "_on_lost", "_on_text", "_transport", "_unread", "status")

    def __init__(self, on_text: Callable[[bytes], None], on_lost: Callable[[], None]) -> None:
        self._on_text = on_text
        self._on_lost = on_lost
        self._unread = b""
        self._is_open = False
        #: Of the handshake, or 0 if it got no answer.
        self.status: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    def send(self, payload: bytes, opcode: int = TEXT) -> None:
        if not self._transport.is_closing():
            self._transport.write(frame(opcode, payload))

    def close(self) -> None:
        self._is_open = False
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, _error: Exception | None) -> None:
        if not self.status.done():
            self.status.set_result(0)
        elif self._is_open:
            self._on_lost()

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self.status.done():
            head, is_whole, rest = data.partition(b"\r\n\r\n")
            if is_whole or len(data) > MAX_HEAD_BYTES:
                self.status.set_result(int(head[9:12]) if head[9:12].isdigit() else 0)
                self._is_open, data = self.status.result() == HTTPStatus.SWITCHING_PROTOCOLS, rest
        self._unread = self._take_frames(data) if self._is_open else data

    def _take_frames(self, data: bytes) -> bytes:
        at = 0
        while len(data) >= at + 2:
            opcode, length, start = data[at] & 0xF, data[at + 1], at + 2
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if len(data) < start + length:
                break
            at = start + length
            if opcode == TEXT:
                self._on_text(data[start:at])
            elif opcode == PING:
                self.send(data[start:at], PONG)
            elif opcode == CLOSE:
                self.send(data[start:at], CLOSE)
                self._transport.close()
        return data[at:]


async def open_wire(
    url: str, token: str, on_text: Callable[[bytes], None], on_lost: Callable[[], None]
) -> Wire:
    """Raises `OSError` if nothing answers in time, and `Refusal` if the answer is no."""
    parts = urlsplit(url)
    is_secure = parts.scheme == "https"
    transport, wire = None, Wire(on_text, on_lost)
    try:
        async with asyncio.timeout(CONNECT_LIMIT_S):
            transport, _ = await asyncio.get_running_loop().create_connection(
                lambda: wire,
                parts.hostname or "",
                parts.port or (443 if is_secure else 80),
                ssl=_tls() if is_secure else None,
            )
            transport.write(
                f"GET {parts.path}/api/v1/ws HTTP/1.1\r\nHost: {parts.netloc}\r\n"
                "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                f"Sec-WebSocket-Key: {b64encode(urandom(16)).decode()}\r\n"
                f"Authorization: Bearer {token}\r\n\r\n".encode()
            )
            status = await wire.status
        if status == HTTPStatus.SWITCHING_PROTOCOLS and not transport.is_closing():
            return wire
        if status in (0, HTTPStatus.SWITCHING_PROTOCOLS):
            raise ConnectionResetError
        code = "rate_limited" if status == HTTPStatus.TOO_MANY_REQUESTS else f"http_{status}"
        raise Refusal(code, f"A socket was refused with HTTP status {status}.")
    except BaseException:
        if transport:
            wire.close()
        raise
