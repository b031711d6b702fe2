import asyncio
from time import monotonic

import pytest

from hangjack_tools.chaos.stack.link import Link

QUIET_S = 0.1


@pytest.fixture
async def link(request):
    """It leads to a server that echoes."""

    async def echo(reader, writer):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
        writer.close()

    async with await asyncio.start_server(echo, "127.0.0.1", 0) as server, asyncio.timeout(30):
        with Link(server.sockets[0].getsockname()[1], **getattr(request, "param", {})) as link:
            yield link


@pytest.fixture
async def connect(link):
    writers = []

    async def connect(greeting=b""):
        reader, writer = await asyncio.open_connection("127.0.0.1", link.port)
        writers.append(writer)
        writer.write(greeting)
        assert await reader.readexactly(len(greeting)) == greeting
        return reader, writer

    yield connect
    for writer in writers:
        writer.close()


async def hears_nothing(reader):
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(reader.read(1), QUIET_S)


async def test_more_than_the_buffers_hold_arrives_whole(connect):
    await connect(bytes(range(256)) * 50_000)


async def test_a_cut_ends_old_and_new_connections_until_it_is_restored(link, connect):
    old, _ = await connect(b"hello")
    link.cut()
    new, _ = await connect()
    assert await old.read() == await new.read() == b""
    link.restore()
    await connect(b"again")


async def test_a_silent_link_delivers_everything_once_it_is_restored(link, connect):
    old = await connect(b"hello")
    link.silence()
    both = [old, await connect()]
    for reader, writer in both:
        writer.write(b"late")
        await hears_nothing(reader)
    link.restore()
    assert [await reader.readexactly(4) for reader, _ in both] == [b"late", b"late"]


async def test_a_forgotten_connection_stays_open_and_unanswered(link, connect):
    reader, writer = await connect(b"hello")
    link.forget()
    writer.write(b"anyone?")
    await connect(b"a new one works")
    await hears_nothing(reader)


async def test_a_slow_link_delays_and_keeps_the_order(link, connect):
    reader, writer = await connect(b"hello")
    link.slow(0.2)
    began = monotonic()
    writer.write(b"first ")
    await asyncio.sleep(0.02)
    writer.write(b"second")
    assert await reader.readexactly(12) == b"first second"
    assert monotonic() - began > 0.19


@pytest.mark.parametrize(
    "link", [{"up_bytes_a_second": 100_000}, {"down_bytes_a_second": 100_000}], indirect=True
)
async def test_a_slow_links_connections_share_its_bandwidth(link, connect):
    link.slow(0.001)
    began = monotonic()
    await asyncio.gather(*(connect(bytes(range(250)) * 40) for _ in range(3)))
    assert monotonic() - began > 0.29
