"""This consumer counts each finished match towards its players' progress."""

from collections.abc import Sequence
from datetime import UTC

from hangjack_events.published.match import MatchEnded
from hangjack_events.requests.progress import ProgressMade
from hangjack_players.progress import storage
from hangjack_players.progress.counting import FinishedMatch
from hangjack_runtime.consumers.consumer import Published
from hangjack_runtime.store import Transaction

RESULTS_CONSUMER = "progress"


async def count_results(tx: Transaction, batch: Sequence[Published[MatchEnded]]) -> None:
    """A room that has been counted already, as by a rebuild, is passed over."""
    await storage.lock(tx.db)
    places = await storage.give_places(tx.db, [published.event.room for published in batch])
    fresh = [
        FinishedMatch(place, published.at.astimezone(UTC), published.event)
        for published in batch
        if (place := places.pop(published.event.room, None))
    ]
    for line, earned in await storage.count(tx.db, fresh):
        for earning in earned:
            tx.publish(storage.announcement(line.user_id, earning, line.room))
        if line.xp or line.rating is not None:
            tx.push(line.user_id, ProgressMade(room=line.room, earned=earned))
