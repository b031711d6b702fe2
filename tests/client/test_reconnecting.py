"""Reconnecting and repeating, against a gateway that follows a script."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from hangjack_client import ConnectionClosed, Refusal, reconnecting
from hangjack_client.http import new_session
from hangjack_client.reconnecting import CLOSE_SESSION_ENDED, ReconnectingSocket, Timing

TEXT = b'{"type":"move","id":"one"}'
OK = {"type": "ok", "id": "one", "seq": 7}
BUSY = {"type": "error", "id": "one", "code": "unavailable", "message": "Busy.", "retryable": True}
REFUSED = BUSY | {"code": "illegal_move", "retryable": False}
DROP, SILENCE = 1001, None


@asynccontextmanager
async def scripted(replies, patience_s=30):
    """Each request gets the next reply: a frame, a close code, or nothing."""
    heard, retries, replies = [], [], iter(replies)

    async def serve(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for message in socket:
            heard.append(message.data.encode())
            if isinstance(reply := next(replies, SILENCE), dict):
                await socket.send_json(reply)
            elif reply:
                await socket.close(code=reply)
        return socket

    app = web.Application()
    app.router.add_get("/api/v1/ws", serve)
    async with TestServer(app) as server, new_session() as http:
        socket = ReconnectingSocket(
            *(http, f"http://127.0.0.1:{server.port}", lambda: "token"),
            Timing(patience_s=patience_s, first_backoff_s=0.001),
            on_frame=print,
            on_open=lambda: None,
            on_retry=lambda *refused: retries.append(refused),
        )
        await socket.open()
        try:
            yield socket, heard, retries
        finally:
            await socket.close()


async def test_a_request_is_repeated_unchanged_after_a_lost_socket_or_a_passing_refusal():
    async with scripted([DROP, BUSY, OK]) as (socket, heard, retries):
        assert await socket.request("move", "one", TEXT) == OK
    assert (heard, retries) == ([TEXT] * 3, [("move", "unavailable")])


async def test_a_request_with_no_answer_is_repeated(monkeypatch):
    monkeypatch.setattr(reconnecting, "REPEAT_UNANSWERED_S", 0.05)
    async with scripted([SILENCE, OK]) as (socket, _, _):
        assert await socket.request("move", "one", TEXT) == OK


@pytest.mark.parametrize(("reply", "patience_s"), [(REFUSED, 30), (BUSY, 0)])
async def test_a_refusal_is_raised_if_it_is_final_or_patience_has_run_out(reply, patience_s):
    async with scripted([reply], patience_s) as (socket, heard, _):
        with pytest.raises(Refusal) as raised:
            await socket.request("move", "one", TEXT)
    assert (raised.value.code, heard) == (reply["code"], [TEXT])


async def test_an_ended_session_fails_the_waiting_request_and_every_later_one():
    async with scripted([CLOSE_SESSION_ENDED]) as (socket, heard, _):
        for _ in range(2):
            with pytest.raises(ConnectionClosed, match="session has ended"):
                await socket.request("move", "one", TEXT)
    assert heard == [TEXT]


async def test_closing_fails_a_waiting_request():
    async with scripted([]) as (socket, _, _):
        waiting = asyncio.create_task(socket.request("move", "one", TEXT))
    with pytest.raises(ConnectionClosed, match="is closed"):
        await waiting
