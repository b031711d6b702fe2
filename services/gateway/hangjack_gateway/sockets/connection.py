"""The sending side of one client's socket."""

import asyncio
from contextlib import suppress
from functools import lru_cache
from struct import pack
from time import monotonic
from typing import Literal

from aiohttp import web

from hangjack_events.request import Caller
from hangjack_events.requests.sessions import MAX_USERS_FOLLOWED
from hangjack_gateway.sockets.compression import TEXT, deflate, deflate_answer

MAX_UNREAD_BYTES = 1024 * 1024
# A shorter answer takes only a packet or two as it is.
DEFLATE_FROM_BYTES = 2048
CLOSE_LIMIT_S = 2.0
CACHED_HEADERS = 4096

PING = b"\x89\x00"


class Flusher:
    """Writes, once in each turn of the loop, to every connection that has something unsent.

    With aiohttp's own `send_frame`, a move takes about 17% more CPU.
    """

    def __init__(self) -> None:
        self._waiting: list[Connection] = []

    def add(self, connection: "Connection") -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting.append(connection)

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for connection in waiting:
            connection.flush()


class Connection:
    """Frames go straight to the transport, all of one turn of the loop in one write. Nothing ever waits
    for a client: one that leaves too much unread is cut off, and catches up when it reconnects."""

    __slots__ = (
        "_deflated_opening",
        "_flusher",
        "_last_update",
        "_transport",
        "_unsent",
        "caller",
        "caller_json",
        "closed",
        "followed_users",
        "is_browser",
        "is_hidden",
        "pinged_at",
        "received_at",
        "socket",
        "unanswered",
        "watching",
    )

    def __init__(
        self,
        socket: "web.WebSocketResponse[Literal[False]]",
        transport: asyncio.Transport,
        flusher: Flusher,
        caller: Caller,
        *,
        is_browser: bool,
        deflated_opening: int,
    ) -> None:
        self.socket = socket
        self.caller = caller
        self.caller_json = caller.to_json()
        self.is_browser = is_browser
        self.is_hidden = False
        self.watching: set[str] = set()
        #: It is sent these users' changes of name. The one last looked up is at the end.
        self.followed_users: dict[str, None] = {}
        self.unanswered = 0
        self.closed = False
        self.received_at = self.pinged_at = monotonic()
        self._transport = transport
        self._flusher = flusher
        self._unsent: list[bytes] = []
        self._deflated_opening = deflated_opening
        self._last_update = b""

    def follow_users(self, users: list[str]) -> None:
        followed = self.followed_users
        for user in users:
            followed.pop(user, None)
            followed[user] = None
        while len(followed) > MAX_USERS_FOLLOWED:
            del followed[next(iter(followed))]

    def send(self, text: bytes) -> None:
        self._send_frame(TEXT, text)

    def send_update(self, update: bytes) -> None:
        if self._deflated_opening != TEXT:
            update, self._last_update = deflate(update, self._last_update), update
        self._send_frame(self._deflated_opening, update)

    def send_compressible(self, answer: bytes, until: str) -> None:
        if self._deflated_opening == TEXT or len(answer) < DEFLATE_FROM_BYTES:
            self.send(answer)
            return
        self._last_update = b""  # The client's inflater no longer ends with it.
        self._send_frame(self._deflated_opening, deflate_answer(answer, until))

    def ping(self) -> None:
        if not self._unsent:
            self._flusher.add(self)
        self._unsent.append(PING)

    def abort(self) -> None:
        self.closed = True
        self._transport.abort()

    async def close(self, code: int, reason: str) -> None:
        self.flush()
        self.closed = True
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_LIMIT_S):
                await self.socket.close(code=code, message=reason.encode())
                return
        self.abort()

    def flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        if not unsent or self.closed or self.socket.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self.abort()
        else:
            self._transport.write(b"".join(unsent))

    def _send_frame(self, opening: int, payload: bytes) -> None:
        if not self._unsent:
            self._flusher.add(self)
        self._unsent += (_header(opening, len(payload)), payload)


@lru_cache(CACHED_HEADERS)
def _header(opening: int, length: int) -> bytes:
    """Returns the header of an unmasked, unfragmented frame (RFC 6455, section 5.2)."""
    if length < 126:
        return pack("!BB", opening, length)
    if length < 2**16:
        return pack("!BBH", opening, 126, length)
    return pack("!BBQ", opening, 127, length)
