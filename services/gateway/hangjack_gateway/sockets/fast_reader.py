"""Reading a client's ordinary frames as they arrive, without the task that aiohttp would wake for each."""

import asyncio
from collections.abc import Callable
from typing import cast

from hangjack_gateway.parsing import MAX_FRAME_BYTES

# These begin an unfragmented frame. The second byte's top bit marks a mask (RFC 6455, section 5.2).
TEXT, PONG, MASKED = 0x81, 0x8A, 0x80
TWO_BYTE_LENGTH = 126
# A frame has at least two bytes, and then four of mask.
SHORTEST_FRAME = 6
MAX_FRAMES_A_READ = 32


class FastReader(asyncio.Protocol):
    """Takes whole text frames and pongs. At the first thing that is anything else (a part of a frame, a
    close, a ping, a flood, a mistake) it gives the connection back to aiohttp, for good."""

    __slots__ = ("_aiohttp", "_on_frame", "_transport")

    def __init__(self, transport: asyncio.Transport, on_frame: Callable[[bytes | None], bool]) -> None:
        """`on_frame` gets a text, or None for a pong, and says whether its sender is within their limit.

        aiohttp must not have read any frame yet.
        """
        self._transport = transport
        self._on_frame = on_frame
        self._aiohttp = cast(asyncio.Protocol, transport.get_protocol())
        transport.set_protocol(self)

    def data_received(self, data: bytes) -> None:
        frames, within_limit = 0, True
        while len(data) >= SHORTEST_FRAME and frames < MAX_FRAMES_A_READ and within_limit:
            kind, size, start = data[0], data[1] ^ MASKED, SHORTEST_FRAME
            if size == TWO_BYTE_LENGTH and kind == TEXT:
                size, start = data[2] << 8 | data[3], SHORTEST_FRAME + 2
            elif size >= TWO_BYTE_LENGTH or kind not in (TEXT, PONG):
                break
            if size > MAX_FRAME_BYTES or (end := start + size) > len(data):
                break
            mask = (data[start - 4 : start] * (size // 4 + 1))[:size]
            text = (int.from_bytes(data[start:end]) ^ int.from_bytes(mask)).to_bytes(size)
            within_limit = self._on_frame(text if kind == TEXT else None)
            data, frames = data[end:], frames + 1
        if data or not within_limit:
            self._transport.set_protocol(self._aiohttp)
            self._aiohttp.data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._aiohttp.connection_lost(exc)

    def eof_received(self) -> bool | None:
        return self._aiohttp.eof_received()

    def pause_writing(self) -> None:
        self._aiohttp.pause_writing()

    def resume_writing(self) -> None:
        self._aiohttp.resume_writing()
