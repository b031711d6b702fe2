"""What a kind of table is given to play with."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from random import Random
from time import monotonic
from typing import Any

from hangjack_client import Client, Refusal, Update
from hangjack_games.game import AnyGame
from hangjack_tools.chaos.evidence import Evidence
from hangjack_tools.chaos.plan import Plan
from hangjack_tools.chaos.stopwatch import Stopwatch
from hangjack_tools.chaos.witness import PATIENCE_S, Witness

ENTER_RETRY_S = 0.25


@dataclass
class Venue:
    """What all the tables of a run share."""

    url: str
    plan: Plan
    evidence: Evidence = field(default_factory=Evidence)
    moves: Stopwatch = field(default_factory=Stopwatch)
    other_requests: Stopwatch = field(default_factory=Stopwatch)
    #: Set after the last fault. People then move at once, and a long match should be cut short.
    closing: asyncio.Event = field(default_factory=asyncio.Event)


class Table:
    def __init__(self, venue: Venue, game: AnyGame, rng: Random, clients: AsyncExitStack) -> None:
        self.venue = venue
        self.evidence = venue.evidence
        #: The games take turns, so that every kind of table meets them all.
        self.game = game
        self.rng = rng
        self._clients = clients

    async def person(self, token: str | None = None) -> Client:
        """A connected guest, or the owner of a token. It is closed when the table is done."""
        venue, give_up_at = self.venue, monotonic() + PATIENCE_S
        with venue.other_requests.waiting():
            while True:
                witness = Witness(venue.url, token, venue.evidence, venue.moves, venue.other_requests)
                try:
                    return await self._clients.enter_async_context(witness)
                except Refusal as refusal:
                    if not refusal.retryable or monotonic() > give_up_at:
                        raise
                await asyncio.sleep(ENTER_RETRY_S)

    async def seat(self, people: int, bots: int, **options: Any) -> tuple[str, list[Client]]:
        """A private room of this table's game, which its first person can start."""
        clients = [await self.person() for _ in range(people)]
        seated = await clients[0].create_room(self.game.id, **options)
        for guest in clients[1:]:
            await guest.join_room(seated.code)
        for _ in range(bots):
            await clients[0].add_bot(seated.room, self.rng.choice(("easy", "normal")))
        return seated.room, clients

    def some_clock(self) -> int:
        """A `turn_seconds`: none, or one that the longer outages outlast."""
        return self.rng.choice((0, self.venue.plan.turn_seconds))

    async def play(self, room: str, *clients: Client) -> Update:
        """Each makes random legal moves, or just watches, until it has been shown the result."""
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(client.play(room, self.choose)) for client in clients]
        return playing[0].result()

    async def choose(self, update: Update) -> dict[str, Any]:
        if not self.venue.closing.is_set():
            await asyncio.sleep(self.rng.uniform(0, 2 * self.venue.plan.think_s))
        move: dict[str, Any] = self.rng.choice(update.legal)
        return move
