"""This consumer counts each finished match towards its players' progress."""

from collections.abc import Sequence
from datetime import UTC

from hangjack_events.published.match import MatchEnded, MatchUnsealed
from hangjack_events.requests.progress import ProgressMade
from hangjack_players.progress import storage
from hangjack_players.progress.counting import FinishedMatch
from hangjack_runtime.consumers.consumer import Published
from hangjack_runtime.store import Transaction

RESULTS_CONSUMER = "progress"


async def count_results(tx: Transaction, batch: Sequence[Published[MatchEnded | MatchUnsealed]]) -> None:
    """A room that has been counted already, as by a rebuild, is passed over.

    A sealed match waits, since an award or a count on a profile would tell other tables of their deals.
    """
    endings = [
        (one.event.match, one.event.ended_at) if isinstance(one.event, MatchUnsealed) else (one.event, one.at)
        for one in batch
    ]
    endings = [(match, at) for match, at in endings if not match.sealed]
    await storage.lock(tx.db)
    places = await storage.give_places(tx.db, [match.room for match, _ in endings])
    fresh = [
        FinishedMatch(place, at.astimezone(UTC), match)
        for match, at in endings
        if (place := places.pop(match.room, None))
    ]
    for line, earned in await storage.count(tx.db, fresh):
        for earning in earned:
            tx.publish(storage.announcement(line.user_id, earning, line.room))
        if line.xp or line.rating is not None:
            tx.push(line.user_id, ProgressMade(room=line.room, earned=earned))
