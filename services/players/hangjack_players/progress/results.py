"""The consumer of results."""

from collections.abc import Sequence
from datetime import UTC

from hangjack_events.published.match import MatchEnded
from hangjack_events.requests.progress import ProgressMade
from hangjack_players.progress import tables
from hangjack_players.progress.scoresheet import Finished
from hangjack_runtime.consumer import Published
from hangjack_runtime.store import Transaction

RESULTS_CONSUMER = "progress"


async def count_results(tx: Transaction, batch: Sequence[Published[MatchEnded]]) -> None:
    """A room that has its place already, as from a rebuild, is passed over."""
    await tables.lock(tx.db)
    places = await tables.give_places(tx.db, [published.event.room for published in batch])
    fresh = [
        Finished(place, published.at.astimezone(UTC), published.event)
        for published in batch
        if (place := places.pop(published.event.room, None))
    ]
    for line, earned in await tables.count(tx.db, fresh):
        for earning in earned:
            tx.publish(tables.announcement(line.user_id, earning, line.room))
        if line.xp or line.rating is not None:
            tx.push(line.user_id, ProgressMade(room=line.room, earned=earned))
