"""Deflating a socket's updates, and the long answers that are `compressible`. Nothing else is deflated: a
player's own text beside a secret would let someone who can see the traffic guess the secret from its length.
"""

import zlib
from typing import Any

from aiohttp import hdrs, set_zlib_backend, web

#: Chromium and most libraries make this offer. Safari's is shorter, and its inflater is unreliable.
OFFER = "permessage-deflate; client_max_window_bits"
#: Our page names this subprotocol. If its browser does not make that offer, it inflates for itself.
INFLATING_PROTOCOL = "hangjack.inflate"

# Each of these is a first byte of a WebSocket frame (RFC 6455, section 5.2, and RFC 7692).
TEXT, BINARY, DEFLATED_TEXT = 0x81, 0x82, 0xC1

CLIENT_WINDOW_BITS = 9
MIN_WINDOW_BITS = 10
LEVEL = 3
MEMORY_LEVEL = 5
_EMPTY_BLOCK = len(b"\x00\x00\xff\xff")


def deflated_opening(request: web.Request) -> int:
    """Return the first byte of the frames that may be deflated. It is `TEXT` if this client inflates none."""
    if request.headers.get(hdrs.SEC_WEBSOCKET_EXTENSIONS) == OFFER:
        return DEFLATED_TEXT
    return BINARY if request.headers.get(hdrs.SEC_WEBSOCKET_PROTOCOL) == INFLATING_PROTOCOL else TEXT


def deflate(update: bytes, previous: bytes) -> bytes:
    """An update is nearly the one before it, so that is all the history that a socket needs to keep."""
    window_bits = min(max(MIN_WINDOW_BITS, (len(previous) + 1024).bit_length()), zlib.MAX_WBITS)
    deflater = zlib.compressobj(LEVEL, wbits=-window_bits, memLevel=MEMORY_LEVEL, zdict=previous)
    return deflater.compress(update) + deflater.flush(zlib.Z_SYNC_FLUSH)[:-_EMPTY_BLOCK]


def deflate_answer(answer: bytes, until: str) -> bytes:
    """It refers to no earlier frame. From the field named `until`, it is stored and not compressed."""
    cut = max(0, answer.find(b'"%b":' % until.encode())) if until else len(answer)
    pieces: list[bytes] = []
    for level, piece in ((zlib.Z_BEST_SPEED, answer[:cut]), (zlib.Z_NO_COMPRESSION, answer[cut:])):
        deflater = zlib.compressobj(level, wbits=-zlib.MAX_WBITS)
        pieces += (deflater.compress(piece), deflater.flush(zlib.Z_SYNC_FLUSH))
    return b"".join(pieces)[:-_EMPTY_BLOCK]


class _SmallWindowZlib:
    """aiohttp keeps an inflater for each socket, and its usual window would outweigh the socket."""

    def decompressobj(self, wbits: int = zlib.MAX_WBITS, zdict: Any = b"") -> Any:
        return zlib.decompressobj(-CLIENT_WINDOW_BITS if wbits < 0 else wbits, zdict)

    def __getattr__(self, name: str) -> Any:
        return getattr(zlib, name)


def limit_client_windows(app: web.Application) -> None:
    async def ask_for_small_window(_request: web.Request, response: web.StreamResponse) -> None:
        if hdrs.SEC_WEBSOCKET_EXTENSIONS in response.headers:
            response.headers[hdrs.SEC_WEBSOCKET_EXTENSIONS] = f"{OFFER}={CLIENT_WINDOW_BITS}"

    set_zlib_backend(_SmallWindowZlib())
    app.on_response_prepare.append(ask_for_small_window)
