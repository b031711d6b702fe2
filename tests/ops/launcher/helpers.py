import asyncio
import json
from contextlib import suppress
from uuid import uuid4

import aiohttp
import asyncpg
import psutil

from hangjack_ops.launcher.processes import is_alive
from tests.support.command import hangjack


def status(data_dir):
    return json.loads(hangjack("status", "--data-dir", data_dir, "--json").stdout)


def only_line(finished, exit_code=1):
    """The one line with which a command gave up."""
    assert (finished.returncode, finished.stdout) == (exit_code, "")
    (line,) = finished.stderr.splitlines()
    return line


def family(pid):
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]


def survivors(processes):
    return [process for process in processes if is_alive(process)]


def query(url, sql):
    async def run():
        connection = await asyncpg.connect(url, timeout=30)
        try:
            return await connection.fetchval(sql)
        finally:
            await connection.close()

    return asyncio.run(run())


def database_answers(url):
    with suppress(OSError, asyncpg.PostgresError):
        return query(url, "SELECT true")
    return False


def play_a_match(url):
    """A whole match of Psychic against the computer, through the public protocol alone. Gives its result."""

    async def play():
        async with asyncio.timeout(60), aiohttp.ClientSession(url) as http:
            guest = await (await http.post("/api/v1/auth/guest", json={})).json()
            socket = await http.ws_connect(
                "/api/v1/ws", headers={"Authorization": f"Bearer {guest['token']}"}
            )
            updates = []

            async def receive():
                frame = await socket.receive_json()
                assert frame["type"] != "error", frame
                if frame["type"] == "update":
                    updates.append(frame)
                return frame

            async def ask(kind, **fields):
                await socket.send_json({"type": kind, "id": uuid4().hex, **fields})
                while (frame := await receive())["type"] != "ok":
                    pass
                return frame

            room = (await ask("room.create", game="psychic", options={"pace": "instant"}))["room"]
            await ask("room.add_bot", room=room, level="easy")
            await ask("room.start", room=room)
            played = None
            while not (updates and updates[-1]["result"]):
                if updates and updates[-1]["legal"] and updates[-1]["step"] != played:
                    played = updates[-1]["step"]
                    await ask("move", room=room, step=played, move=updates[-1]["legal"][0])
                else:
                    await receive()
            return updates[-1]["result"]["reason"]

    return asyncio.run(play())
