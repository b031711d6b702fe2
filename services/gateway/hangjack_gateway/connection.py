"""The sending side of one client's socket."""

import asyncio
from contextlib import suppress
from struct import pack
from time import monotonic

from aiohttp import web

from hangjack_events.request import Caller

MAX_UNREAD_BYTES = 1024 * 1024
CLOSE_LIMIT_S = 2.0

PING = b"\x89\x00"


class Connection:
    """Frames go straight to the transport, all of one turn of the loop in one write. Nothing ever waits
    for a client: one that leaves too much unread is cut off, and catches up when it reconnects."""

    __slots__ = (
        "_transport",
        "_unsent",
        "beat_at",
        "caller",
        "closed",
        "heard_at",
        "is_browser",
        "socket",
        "stamp",
        "unanswered",
        "watching",
    )

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, caller: Caller, *, is_browser: bool
    ) -> None:
        self.socket = socket
        self.caller = caller
        self.stamp = caller.to_json()
        self.is_browser = is_browser
        self.watching: set[str] = set()
        self.unanswered = 0
        self.closed = False
        self.heard_at = self.beat_at = monotonic()
        self._transport = transport
        self._unsent: list[bytes] = []

    def send(self, text: bytes) -> None:
        self._write(_text_header(len(text)) + text)

    def ping(self) -> None:
        self._write(PING)

    def cut(self) -> None:
        self.closed = True
        self._transport.abort()

    async def close(self, code: int, reason: str) -> None:
        self._flush()
        self.closed = True
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_LIMIT_S):
                await self.socket.close(code=code, message=reason.encode())
                return
        self.cut()

    def _write(self, frame: bytes) -> None:
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unsent.append(frame)

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        if not unsent or self.closed or self.socket.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self.cut()
        else:
            self._transport.write(b"".join(unsent))


def _text_header(length: int) -> bytes:
    """Of an unmasked, unfragmented text frame (RFC 6455, section 5.2)."""
    if length < 126:
        return pack("!BB", 0x81, length)
    if length < 2**16:
        return pack("!BBH", 0x81, 126, length)
    return pack("!BBQ", 0x81, 127, length)
