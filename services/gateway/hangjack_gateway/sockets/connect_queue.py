"""Letting sockets in no faster than the services can answer them.

After a restart everyone comes at once, and each asks for something. Taken together, their calls would
wait long enough to be repeated, and the repeats would keep the services from ever catching up.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from hangjack_events.errors import Refusal

MAX_AT_ONCE = 128
BUSY_UNANSWERED = 500
# A service that is down leaves calls unanswered too, and that must only slow the queue.
MAX_HOLD_S = 1.0
HOLD_POLL_S = 0.05
WAIT_LIMIT_S = 20.0

FULL = Refusal("overloaded", "This server is full. Try again in a moment.", retryable=True)


class Admission:
    def __init__(self) -> None:
        #: The requests of all this gateway's sockets that await an answer.
        self.unanswered = 0
        self._places = asyncio.Semaphore(MAX_AT_ONCE)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(WAIT_LIMIT_S), self._places:
                for _ in range(round(MAX_HOLD_S / HOLD_POLL_S)):
                    if self.unanswered < BUSY_UNANSWERED:
                        break
                    await asyncio.sleep(HOLD_POLL_S)
                yield
        except TimeoutError:
            raise FULL from None
