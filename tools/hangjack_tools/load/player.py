"""A simulated person: thinks, makes a random legal move, and now and then says something."""

import asyncio
from functools import partial
from random import choice, random, uniform

from hangjack_client.client import OVERTAKEN
from hangjack_tools.load.line import Fields, Line
from hangjack_tools.load.plan import Plan
from hangjack_tools.load.tally import Tally

REMARKS = ("Good luck!", "Nice one.", "I did not see that coming.", "Well played.")


class Player(Line):
    def __init__(self, url: str, token: str, tally: Tally, plan: Plan) -> None:
        super().__init__(url, token, tally)
        self._plan = plan
        #: The unfinished room in which this player has a seat.
        self.room: str | None = None
        self.has_started = asyncio.Event()
        self.has_finished = asyncio.Event()
        self.is_playing = False
        self._last_room: str | None = None
        self._is_moving = False
        self._seq = self._step = 0
        self._played_step = self._refused_seq = -1
        self._legal: list[Fields] = []

    def begin_playing(self) -> None:
        self.is_playing = True
        self._consider()

    def expect_match(self) -> None:
        self.has_started.clear()
        self.has_finished.clear()

    async def catch_up(self) -> None:
        if self.room:
            await self.ask("room.watch", room=self.room)

    def on_frame(self, frame: Fields) -> None:
        if frame["type"] != "update" or frame["room"] == self._last_room:
            return
        if not self.has_started.is_set():
            self.room, self._seq, self._played_step, self._refused_seq = frame["room"], 0, -1, -1
            self.tally.live_rooms.add(frame["room"])
            self.has_started.set()
        if frame["room"] != self.room or frame["seq"] < self._seq:
            return
        self._seq, self._step, self._legal = frame["seq"], frame["step"], frame["legal"]
        if frame["result"]:
            self._finish(frame["room"], frame["game"])
        else:
            self._consider()

    def _finish(self, room: str, game: str) -> None:
        self.room, self._last_room = None, room
        self.has_finished.set()
        if room in self.tally.live_rooms:
            self.tally.live_rooms.remove(room)
            self.tally.finished[game] += 1
        if self.is_playing:
            self.tell("progress.matches")
            self.tell("progress.leaderboard", game=choice((game, None)))

    def _may_move(self) -> bool:
        is_new = self._step != self._played_step and self._seq != self._refused_seq
        return self.is_playing and is_new and bool(self._legal and self.room)

    def _consider(self) -> None:
        if not self._is_moving and self._may_move():
            self._is_moving = True
            asyncio.get_running_loop().call_later(uniform(0, 2 * self._plan.think_ms / 1000), self._move)

    def _move(self) -> None:
        if not self._may_move():
            self._is_moving = False
            return
        on_answer = partial(self._on_moved, self.room, self._step, self._seq)
        self.send("move", on_answer, room=self.room, step=self._step, move=choice(self._legal))
        if random() < self._plan.chat:
            self.tell("chat.send", room=self.room, channel="table", text=choice(REMARKS))

    def _on_moved(self, room: str | None, step: int, seq: int, answer: Fields) -> None:
        self._is_moving = False
        is_made = answer["type"] == "ok"
        # Where seats move at once, a move that was legal is refused if another got in first.
        was_overtaken = not is_made and (
            answer["code"] in OVERTAKEN
            or (answer["code"] in ("illegal_move", "not_your_turn") and self._seq > seq)
        )
        if not is_made and not was_overtaken:
            self.tally.note_error("move", answer["code"])
        if room == self.room and is_made:
            self._played_step = step
        elif room == self.room:
            self._refused_seq = seq
        self._consider()
