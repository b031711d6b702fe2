"""The gateway reads ordinary frames itself. However a stream is cut up, no byte is lost or read twice."""

from random import Random

import pytest

from hangjack_gateway.parsing import MAX_FRAME_BYTES
from hangjack_gateway.sockets.fast_reader import MAX_FRAMES_A_READ, FastReader


class Transport:
    """With itself in aiohttp's place."""

    def __init__(self):
        self.protocol, self.heard, self.left = self, [], b""
        FastReader(self, self.hear)

    def hear(self, text):
        self.heard.append(text)
        return text != b"over the limit"

    def get_protocol(self):
        return self.protocol

    def set_protocol(self, protocol):
        self.protocol = protocol

    def data_received(self, data):
        self.left += data


def frame(payload, first=0x81, mask=b"\x01\x80\xff\x5a"):
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    return bytes([first]) + length + mask + bytes(byte ^ mask[at % 4] for at, byte in enumerate(payload))


def test_texts_of_every_size_and_pongs_are_taken():
    transport = Transport()
    texts = [Random(size).randbytes(size) for size in (0, 1, 4, 125, 126, 127, MAX_FRAME_BYTES)] + [b"\0\0a"]
    transport.protocol.data_received(b"".join(map(frame, texts)) + frame(b"", 0x8A))
    assert (transport.heard, transport.left) == ([*texts, None], b"")


@pytest.mark.parametrize(
    "other",
    [
        frame(b"fragment", 0x01),
        frame(b"binary", 0x82),
        frame(b"", 0x88),
        frame(b"", 0x89),
        frame(b"compressed", 0xC1),
        frame(b"a" * 126, 0x8A),
        frame(b"a" * (MAX_FRAME_BYTES + 1)),
        b"\x81\x08unmasked",
        b"\x81\xff" + bytes(12),
    ],
    ids=lambda other: other[:2].hex(),
)
def test_from_anything_else_on_aiohttp_gets_everything(other):
    transport = Transport()
    transport.protocol.data_received(frame(b"before") + other)
    transport.protocol.data_received(frame(b"after"))
    assert (transport.heard, transport.left) == ([b"before"], other + frame(b"after"))


def test_a_stream_may_be_cut_anywhere():
    texts = [b"short", b"long" * 40, b"last"]
    stream = b"".join(map(frame, texts))
    for cut in range(1, len(stream)):
        transport = Transport()
        transport.protocol.data_received(stream[:cut])
        transport.protocol.data_received(stream[cut:])
        assert b"".join(map(frame, transport.heard)) + transport.left == stream


def test_a_flood_is_left_to_the_reader_that_yields():
    transport = Transport()
    transport.protocol.data_received(frame(b"a") * (MAX_FRAMES_A_READ + 2))
    assert (len(transport.heard), transport.left) == (MAX_FRAMES_A_READ, frame(b"a") * 2)


def test_so_is_a_sender_who_is_over_the_rate_limit():
    transport = Transport()
    transport.protocol.data_received(frame(b"over the limit"))
    transport.protocol.data_received(frame(b"a"))
    assert (transport.heard, transport.left) == ([b"over the limit"], frame(b"a"))
