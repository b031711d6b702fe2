"""A TCP proxy between two loopback ports, which can be cut, silenced or slowed."""

import asyncio
import socket
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, partial
from math import inf
from typing import Self, cast

import uvloop
from yarl import URL

from hangjack_ops.launcher.network import BACKLOG, LOOPBACK

#: A slow link passes a long write on in pieces of this size.
PIECE_BYTES = 4096


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """All links share one thread, so that they go on while their owner blocks."""
    loop = uvloop.new_event_loop()
    threading.Thread(target=loop.run_forever, name="links", daemon=True).start()
    return loop


class _Direction:
    """One way along a link, whose connections share its bandwidth."""

    def __init__(self, bytes_a_second: float) -> None:
        self._bytes_a_second = bytes_a_second
        self._free_at = 0.0

    def send(self, size: int) -> float:
        """Return when the last of these bytes will have left."""
        self._free_at = max(self._free_at, _loop().time()) + size / self._bytes_a_second
        return self._free_at


class Link:
    """Clients connect to `port`, and reach `server_port`. A change has taken effect when its call returns."""

    def __init__(
        self, server_port: int, *, up_bytes_a_second: float = inf, down_bytes_a_second: float = inf
    ) -> None:
        """The rates hold while it is slowed."""
        self.server_port = server_port
        self.up, self.down = _Direction(up_bytes_a_second), _Direction(down_bytes_a_second)
        self.is_cut = self.is_silent = False
        self.delay_s = 0.0
        self.clients: set[_ClientEnd] = set()
        listener = socket.create_server((LOOPBACK, 0))
        self.port: int = listener.getsockname()[1]
        serving = _loop().create_server(partial(_ClientEnd, self, self.up), sock=listener, backlog=BACKLOG)
        self._server = asyncio.run_coroutine_threadsafe(serving, _loop()).result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        _in_loop(self._server.close)
        self.cut()

    def instead_of(self, url: str) -> str:
        """The server's URL, changed to go through this link."""
        return str(URL(url).with_port(self.port))

    def cut(self) -> None:
        """End every connection, and each new one as it is made."""
        self._change(is_cut=True)

    def silence(self) -> None:
        """Pass nothing on, not even a close. As in a split network, it all arrives after `restore`."""
        self._change(is_silent=True)

    def slow(self, round_trip_s: float) -> None:
        self._change(delay_s=round_trip_s / 2)

    def restore(self) -> None:
        self._change()

    def forget(self) -> None:
        """Close the server's end of every connection. Its client is never told, and never answered."""

        def forget_all() -> None:
            for client in list(self.clients):
                client.forget()

        _in_loop(forget_all)

    def _change(self, *, is_cut: bool = False, is_silent: bool = False, delay_s: float = 0) -> None:
        def change() -> None:
            self.is_cut, self.is_silent, self.delay_s = is_cut, is_silent, delay_s
            for client in list(self.clients):
                client.follow_link()

        _in_loop(change)


def _in_loop(action: Callable[[], None]) -> None:
    done: Future[None] = Future()

    def act() -> None:
        try:
            action()
            done.set_result(None)
        except Exception as error:
            done.set_exception(error)

    _loop().call_soon_threadsafe(act)
    done.result()


class _End(asyncio.Protocol):
    """One of a connection's two sockets. What it reads goes to its `peer`."""

    transport: asyncio.Transport

    def __init__(self, link: Link, direction: _Direction) -> None:
        self.link, self._direction = link, direction
        self.peer: _End | None = None
        #: This is what has been read and not passed on, with the time at which it is due. None is a close.
        self._held: deque[tuple[float, bytes | None]] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._is_peer_full = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        link, peer = self.link, self.peer
        if peer and not (self._held or link.is_silent or link.delay_s or peer.transport.is_closing()):
            peer.transport.write(data)
        else:
            for start in range(0, len(data), PIECE_BYTES):
                self._hold(data[start : start + PIECE_BYTES])

    def connection_lost(self, _error: Exception | None) -> None:
        self._hold(None)

    def pause_writing(self) -> None:
        self._tell_peer(is_full=True)

    def resume_writing(self) -> None:
        self._tell_peer(is_full=False)

    def pass_on(self) -> None:
        if self._timer:
            self._timer.cancel()
        is_blocked = self.link.is_silent or self.peer is None
        while self.peer and self._held and not is_blocked:
            if (wait_s := self._held[0][0] - _loop().time()) > 0:
                self._timer = _loop().call_later(wait_s, self.pass_on)
                break
            if (data := self._held.popleft()[1]) is None:
                self.peer.transport.close()
                self.link.clients -= {self, self.peer}
            elif not self.peer.transport.is_closing():
                self.peer.transport.write(data)
        if self.transport.is_closing():
            return
        # The sender's own buffers then fill, as they would on a real network.
        if self._is_peer_full or (is_blocked and self._held):
            self.transport.pause_reading()
        else:
            self.transport.resume_reading()

    def _hold(self, data: bytes | None) -> None:
        self._held.append((self._direction.send(len(data or b"")) + self.link.delay_s, data))
        self.pass_on()

    def _tell_peer(self, *, is_full: bool) -> None:
        if self.peer:
            self.peer._is_peer_full = is_full
            _loop().call_soon(self.peer.pass_on)


class _ClientEnd(_End):
    _dialling: "asyncio.Task[None] | None" = None
    _is_forgotten = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.link.clients.add(self)
        self.follow_link()

    def follow_link(self) -> None:
        if self.link.is_cut:
            self._drop_server()
            self.transport.abort()
            self.link.clients.discard(self)
        elif self.peer:
            self.pass_on()
            self.peer.pass_on()
        elif not (self.link.is_silent or self._dialling or self._is_forgotten):
            self._dialling = _loop().create_task(self._dial())

    def forget(self) -> None:
        self._is_forgotten = True
        self._drop_server()
        self._held.clear()
        if self.transport.is_closing():
            self.link.clients.discard(self)
        else:
            self.transport.resume_reading()

    def _hold(self, data: bytes | None) -> None:
        if not self._is_forgotten:
            super()._hold(data)
        elif data is None:
            self.link.clients.discard(self)

    def _drop_server(self) -> None:
        if self._dialling:
            self._dialling.cancel()
        if server := self.peer:
            self.peer = server.peer = None
            server.transport.abort()

    async def _dial(self) -> None:
        server = _End(self.link, self.link.down)
        try:
            await _loop().create_connection(lambda: server, LOOPBACK, self.link.server_port)
        except OSError:
            self.transport.abort()
            self.link.clients.discard(self)
        else:
            self.peer, server.peer = server, self
            self.follow_link()
