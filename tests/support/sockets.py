"""A bare WebSocket client. Unlike the Python client it repairs nothing, so tests see what the server sent."""

import asyncio
import json
import uuid
from contextlib import asynccontextmanager

import aiohttp
import asyncpg
import pytest

from tests.support.waiting import async_wait_until


class Socket:
    def __init__(self, socket, token, user):
        self.socket, self.token, self.user = socket, token, user
        self.texts, self.frames = [], []
        self.reader = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.TEXT:
                self.texts.append(message.data)
                self.frames.append(json.loads(message.data))

    async def close(self):
        await self.socket.close()
        await self.reader

    async def frame(self, matches, *, since=0, seconds=30):
        """The first frame that matches, whether it has arrived or is still to come."""
        return await async_wait_until(
            lambda: next((frame for frame in self.frames[since:] if matches(frame)), None),
            seconds,
            what="a frame",
        )

    async def answer_to(self, request_id, since=0):
        return await self.frame(lambda f: f["type"] in ("ok", "error") and f["id"] == request_id, since=since)

    async def ask(self, request_type, **fields):
        request, since = {"type": request_type, "id": uuid.uuid4().hex, **fields}, len(self.frames)
        await self.socket.send_json(request)
        return await self.answer_to(request["id"], since)

    async def ok(self, request_type, **fields):
        answer = await self.ask(request_type, **fields)
        assert answer["type"] == "ok", answer
        return answer

    async def refused(self, request_type, **fields):
        answer = await self.ask(request_type, **fields)
        assert answer["type"] == "error", answer
        return answer["code"]

    def updates(self, room):
        return [frame for frame in self.frames if frame["type"] == "update" and frame["room"] == room]

    async def update(self, room, matches=lambda _update: True, *, seconds=30):
        """The newest update, once that matches."""

        def newest():
            update = max(reversed(self.updates(room)), key=lambda update: update["seq"], default=None)
            return update if update and matches(update) else None

        return await async_wait_until(newest, seconds, what="an update")

    async def move(self, room, move=None, **fields):
        """Make this move, or the first legal one, and wait for the update that holds it."""
        update = await self.update(room, lambda update: update["legal"])
        answer = await self.ok(
            "move", room=room, step=update["step"], move=move or update["legal"][0], **fields
        )
        await self.update(room, lambda update: update["seq"] >= answer["seq"])
        return answer

    async def play_to_end(self, room):
        while not (update := await self.update(room, lambda u: u["legal"] or u["result"]))["result"]:
            answer = await self.ask("move", room=room, step=update["step"], move=update["legal"][0])
            seq = answer.get("seq", update["seq"] + 1)
            await self.update(room, lambda update, seq=seq: update["seq"] >= seq)
        return update


@pytest.fixture
async def http():
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar(), connector=connector) as session:
        yield session


@pytest.fixture
async def connect(http):
    """`await connect(stack)` is a new guest. With `like=other` it is that user's second connection."""
    sockets = []

    async def open_socket(stack, like=None, **options):
        if like:
            token, user = like.token, like.user
        else:
            async with http.post(f"{stack.url}/api/v1/auth/guest", json={}) as response:
                guest = await response.json()
            token, user = guest["token"], guest["user"]["id"]
        headers = {"Authorization": f"Bearer {token}"}
        sockets.append(
            Socket(await http.ws_connect(f"{stack.url}/api/v1/ws", headers=headers, **options), token, user)
        )
        return sockets[-1]

    yield open_socket
    await asyncio.gather(*(socket.close() for socket in sockets))


async def start_match(game, *people, bots=0, **options):
    """Seats the people in order, then the bots, and returns the room once everyone has an update."""
    host = people[0]
    created = await host.ok(
        "room.create", game=game, options={"pace": "instant", "turn_seconds": 0, **options}
    )
    for guest in people[1:]:
        await guest.ok("room.join", code=created["code"])
    for _ in range(bots):
        await host.ok("room.add_bot", room=created["room"])
    await host.ok("room.start", room=created["room"])
    for person in people:
        await person.update(created["room"])
    return created["room"]


async def staked_match(*people):
    marks = [len(person.frames) for person in people]
    for person in people:
        await person.ok("queue.join", game="castle_duel", lounge="rum_shop")
    for person, since in zip(people, marks, strict=True):
        placed = await person.frame(lambda f: f["type"] == "queue.changed" and f["match"], since=since)
        await person.ask("room.entropy", **placed["match"], entropy="ab" * 32)
    return (await people[0].update(placed["match"]["room"]))["room"]


def bid(card):
    return {"type": "bid", "card": card}


@asynccontextmanager
async def database(stack):
    connection = await asyncpg.connect(stack.database_url)
    try:
        yield connection
    finally:
        await connection.close()


async def query(stack, sql, *arguments):
    async with database(stack) as connection:
        return await connection.fetch(sql, *arguments)


async def logged_moves(stack, room):
    rows = await query(
        stack, "SELECT cause FROM match.events WHERE room = $1 AND cause->>'kind' = 'move' ORDER BY seq", room
    )
    return [json.loads(row["cause"]) for row in rows]
