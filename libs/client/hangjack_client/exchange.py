"""Requests and their answers, over a link that may drop either."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from hangjack_client.link import ConnectionClosed
from hangjack_client.reading import read
from hangjack_events.errors import Refusal, Unavailable
from hangjack_events.frames import Error
from hangjack_events.request import Answer, Request

A = TypeVar("A", bound=Answer)

# The gateway answers within 8 s, if only to say that it could not.
REPEAT_UNANSWERED_S = 10.0
FIRST_RETRY_S = 0.1
MAX_RETRY_S = 2.0


class Exchange:
    """A request whose outcome is unknown is repeated under its id, for up to `patience_s`."""

    def __init__(self, send: Callable[[bytes], Awaitable[None]], patience_s: float) -> None:
        self._send = send
        self._patience_s = patience_s
        self._waiting: dict[str, tuple[bytes, asyncio.Future[dict[str, Any]]]] = {}
        self._closed: ConnectionClosed | None = None

    async def ask(self, request: Request[A]) -> A:
        if not request.id:
            request = request.model_copy(update={"id": secrets.token_hex(12)})
        give_up_at, wait_s = asyncio.get_running_loop().time() + self._patience_s, FIRST_RETRY_S
        while True:
            try:
                return read(request.answer_type(), await self._ask_once(request))
            except Refusal as refusal:
                if not refusal.retryable or asyncio.get_running_loop().time() > give_up_at:
                    raise
            await asyncio.sleep(wait_s)
            wait_s = min(wait_s * 2, MAX_RETRY_S)

    def unanswered(self) -> list[bytes]:
        return [text for text, _ in self._waiting.values()]

    def take_answer(self, fields: dict[str, Any]) -> None:
        if (waiting := self._waiting.get(fields["id"])) and not waiting[1].done():
            waiting[1].set_result(fields)

    def close(self, reason: ConnectionClosed) -> None:
        self._closed = reason
        for _, answer in self._waiting.values():
            if not answer.done():
                answer.set_exception(reason)

    async def _ask_once(self, request: Request[Any]) -> dict[str, Any]:
        if self._closed:
            raise self._closed
        text, answer = self._waiting[request.id] = (
            request.to_json(),
            asyncio.get_running_loop().create_future(),
        )
        try:
            async with asyncio.timeout(REPEAT_UNANSWERED_S):
                await self._send(text)
                fields: dict[str, Any] = await answer
        except TimeoutError:
            raise Unavailable from None
        finally:
            self._waiting.pop(request.id, None)
        if fields["type"] == "error":
            raise Error.model_validate(fields).refusal()
        return fields
