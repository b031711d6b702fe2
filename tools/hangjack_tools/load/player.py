"""A simulated person, who thinks, makes a random legal move, and now and then says something."""

import asyncio
import secrets
from collections.abc import Coroutine
from itertools import count
from random import choice, random, uniform
from time import monotonic
from typing import Any

import aiohttp
import orjson

from hangjack_client.client import OVERTAKEN
from hangjack_client.reconnecting import ConnectionClosed, Fields, ReconnectingSocket, Timing
from hangjack_events.errors import Refusal
from hangjack_tools.load.measurements import Measurements
from hangjack_tools.load.plan import Plan

REMARKS = ("Good luck!", "Nice one.", "I did not see that coming.", "Well played.")
#: Players come back about as fast as browsers do, and like browsers they send no pings.
TIMING = Timing(patience_s=120, first_backoff_s=0.5, max_backoff_s=5, heartbeat_s=None)


class Player:
    def __init__(
        self, http: aiohttp.ClientSession, url: str, token: str, measured: Measurements, plan: Plan
    ) -> None:
        self._measured = measured
        self._plan = plan
        #: They are as long as a browser's, since a match's log keeps each move's id.
        self._request_ids = map(f"{secrets.token_hex(12)}{{:x}}".format, count())
        self._socket = ReconnectingSocket(
            http,
            url,
            lambda: token,
            TIMING,
            on_frame=self._on_frame,
            on_open=self._on_open,
            on_lost=self._on_lost,
            on_retry=measured.note_error,
            on_closed=lambda _reason: self._on_lost(),
            deflate=plan.deflate,
        )
        #: The player has a seat in this unfinished room.
        self.room: str | None = None
        self.has_started = asyncio.Event()
        self.has_finished = asyncio.Event()
        self.is_playing = False
        self._is_connected = False
        self._lost_at: float | None = None
        self._asked_at: dict[str, float] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._has_turn = asyncio.Event()
        self._last_room: str | None = None
        self._seq = self._step = 0
        self._played_step = self._refused_seq = -1
        self._legal: list[Fields] = []

    async def open(self) -> None:
        await self._socket.open()

    async def close(self) -> None:
        self._is_connected = False
        for task in self._tasks:
            task.cancel()
        await self._socket.close()

    def begin_playing(self) -> None:
        self.is_playing = True
        self._spawn(self._play())

    def expect_match(self) -> None:
        self.has_started.clear()
        self.has_finished.clear()

    def longest_wait_s(self) -> float:
        return monotonic() - min(self._asked_at.values(), default=monotonic())

    async def ask(self, kind: str, **fields: Any) -> Fields:
        request_id = next(self._request_ids)
        text = orjson.dumps({"type": kind, "id": request_id, **fields})
        asked_at = self._asked_at[request_id] = monotonic()
        try:
            answer = await self._socket.request(kind, request_id, text)
        except ConnectionClosed as reason:
            raise Refusal("disconnected", str(reason)) from None
        finally:
            del self._asked_at[request_id]
        self._measured.times[kind].note(monotonic() - asked_at)
        return answer

    async def _ask_and_count_error(self, kind: str, **fields: Any) -> None:
        try:
            await self.ask(kind, **fields)
        except Refusal as refusal:
            self._measured.note_error(kind, refusal.code)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _on_open(self) -> None:
        self._is_connected = True
        self._measured.sockets += 1
        if self._lost_at is not None:
            self._spawn(self._catch_up())

    def _on_lost(self) -> None:
        if self._is_connected:
            self._is_connected = False
            self._measured.sockets -= 1
            if self._lost_at is None:
                self._lost_at = monotonic()
                self._measured.away += 1

    async def _catch_up(self) -> None:
        """A reconnection is timed until the player sees their table again."""
        if self.room:
            await self._ask_and_count_error("room.watch", room=self.room)
        if self._is_connected and self._lost_at is not None:
            self._measured.note_return(self._lost_at)
            self._lost_at = None

    def _on_frame(self, frame: Fields) -> None:
        if self._plan.entropy and frame["type"] == "queue.changed" and (placed := frame["match"]):
            self._spawn(self._ask_and_count_error("room.entropy", **placed, entropy=secrets.token_hex(32)))
        if frame["type"] != "update" or frame["room"] == self._last_room:
            return
        if not self.has_started.is_set():
            self.room, self._seq, self._played_step, self._refused_seq = frame["room"], 0, -1, -1
            self._measured.live_rooms.add(frame["room"])
            self.has_started.set()
        if frame["room"] != self.room or frame["seq"] < self._seq:
            return
        self._seq, self._step, self._legal = frame["seq"], frame["step"], frame["legal"]
        if frame["result"]:
            self._finish(frame["room"], frame["game"])
        elif self._legal:
            self._has_turn.set()

    def _finish(self, room: str, game: str) -> None:
        self.room, self._last_room = None, room
        self.has_finished.set()
        if room in self._measured.live_rooms:
            self._measured.live_rooms.remove(room)
            self._measured.finished[game] += 1
        if self.is_playing:
            self._spawn(self._ask_and_count_error("progress.matches"))
            self._spawn(self._ask_and_count_error("progress.leaderboard", game=choice((game, None))))

    def _may_move(self) -> bool:
        is_new = self._step != self._played_step and self._seq != self._refused_seq
        return self.is_playing and is_new and bool(self._legal and self.room)

    async def _play(self) -> None:
        while True:
            while not self._may_move():
                self._has_turn.clear()
                await self._has_turn.wait()
            if self._plan.think_ms:
                await asyncio.sleep(uniform(0, 2 * self._plan.think_ms / 1000))
            if self._may_move():
                await self._move()

    async def _move(self) -> None:
        room, step, seq = self.room, self._step, self._seq
        if random() < self._plan.chat:
            self._spawn(
                self._ask_and_count_error("chat.send", room=room, channel="table", text=choice(REMARKS))
            )
        try:
            await self.ask("move", room=room, step=step, move=choice(self._legal))
        except Refusal as refusal:
            # Where seats move at once, a move that was legal is refused if another got in first.
            was_beaten = refusal.code in ("illegal_move", "not_your_turn") and self._seq > seq
            if refusal.code not in OVERTAKEN and not was_beaten:
                self._measured.note_error("move", refusal.code)
            if room == self.room:
                self._refused_seq = seq
        else:
            if room == self.room:
                self._played_step = step
