"""One user's requests, over a socket that comes back as a browser's does."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from random import uniform
from time import monotonic
from typing import Any

import orjson

from hangjack_events.errors import Refusal
from hangjack_tools.load.tally import Tally
from hangjack_tools.load.wire import Wire, open_wire

Fields = dict[str, Any]

PATIENCE_S = 60.0
REPEAT_AFTER_S = 1.0
FIRST_BACKOFF_S = 0.5
MAX_BACKOFF_S = 5.0

_RUN = secrets.token_hex(4)
_request_numbers = count()


@dataclass(slots=True)
class _Sent:
    type: str
    text: bytes
    at: float
    on_answer: Callable[[Fields], None]


class Line:
    def __init__(self, url: str, token: str, tally: Tally) -> None:
        self.tally = tally
        self._url = url
        self._token = token
        self._wire: Wire | None = None
        self._unanswered: dict[str, _Sent] = {}
        self._returning: asyncio.Task[None] | None = None
        self._lost_at = 0.0

    def on_frame(self, frame: Fields) -> None:
        """For frames that are not answers."""

    async def catch_up(self) -> None:
        """What is left of a reconnection once the socket is open."""

    async def open(self) -> None:
        self._wire = await open_wire(self._url, self._token, self._on_text, self._on_lost)
        self.tally.sockets += 1
        for sent in self._unanswered.values():
            self._wire.send(sent.text)

    def close(self) -> None:
        if self._returning:
            self._returning.cancel()
        if self._wire:
            self._wire.close()

    def longest_wait_s(self) -> float:
        return max((monotonic() - sent.at for sent in self._unanswered.values()), default=0)

    def send(self, kind: str, on_answer: Callable[[Fields], None], **fields: Any) -> None:
        """Repeats the request while its outcome is unknown, for up to `PATIENCE_S`."""
        request_id = f"{_RUN}{next(_request_numbers)}"
        text = orjson.dumps({"type": kind, "id": request_id, **fields})
        self._unanswered[request_id] = _Sent(kind, text, monotonic(), on_answer)
        self._write(request_id)

    async def ask(self, kind: str, **fields: Any) -> Fields:
        answered: asyncio.Future[Fields] = asyncio.get_running_loop().create_future()

        def resolve(answer: Fields) -> None:
            if not answered.done():
                answered.set_result(answer)

        self.send(kind, resolve, **fields)
        answer = await answered
        if answer["type"] == "error":
            raise Refusal(answer["code"], answer["message"])
        return answer

    def tell(self, kind: str, **fields: Any) -> None:
        """A request whose answer matters only to the tally."""

        def note(answer: Fields) -> None:
            if answer["type"] == "error":
                self.tally.note_error(kind, answer["code"])

        self.send(kind, note, **fields)

    def _write(self, request_id: str) -> None:
        if self._wire and (sent := self._unanswered.get(request_id)):
            self._wire.send(sent.text)

    def _on_text(self, text: bytes) -> None:
        frame = orjson.loads(text)
        if frame["type"] not in ("ok", "error"):
            self.on_frame(frame)
        elif sent := self._unanswered.get(frame["id"]):
            waited_s = monotonic() - sent.at
            if frame["type"] == "ok":
                self.tally.times[sent.type].note(waited_s)
            elif frame["retryable"] and waited_s < PATIENCE_S:
                self.tally.note_error(sent.type, frame["code"])
                asyncio.get_running_loop().call_later(REPEAT_AFTER_S, self._write, frame["id"])
                return
            del self._unanswered[frame["id"]]
            sent.on_answer(frame)

    def _on_lost(self) -> None:
        self._wire = None
        self.tally.sockets -= 1
        if self._returning:
            self._returning.cancel()
        else:
            self.tally.away += 1
            self._lost_at = monotonic()
        self._returning = asyncio.create_task(self._come_back())

    async def _come_back(self) -> None:
        backoff_s = FIRST_BACKOFF_S
        while self._wire is None:
            try:
                await self.open()
                break
            except OSError:
                pass  # As expected of a server that is restarting.
            except Refusal as refusal:
                self.tally.note_error("reconnecting", refusal.code)
            await asyncio.sleep(uniform(backoff_s / 2, backoff_s))
            backoff_s = min(2 * backoff_s, MAX_BACKOFF_S)
        try:
            await self.catch_up()
        except Refusal as refusal:
            self.tally.note_error("reconnecting", refusal.code)
        self._returning = None
        self.tally.away -= 1
        self.tally.last_back_at = monotonic()
        self.tally.reconnections.note(self.tally.last_back_at - self._lost_at)
