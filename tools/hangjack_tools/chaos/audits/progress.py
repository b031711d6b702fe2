"""Progress was counted once: it equals a rebuild from the logs, and each earning was published once."""

from collections import Counter
from collections.abc import AsyncIterator

from hangjack_events.model import Event, type_name
from hangjack_events.published.progress import AwardEarned, LevelReached, ObjectiveCompleted
from hangjack_match.inspection import rooms_of_entries
from hangjack_players.inspection import count_rating_changes, counted_rooms, due_announcements
from hangjack_players.progress.rebuild import IncompleteLog, Rebuild
from hangjack_runtime.messaging.inspection import events_of_type
from hangjack_runtime.storage.database import Connection
from hangjack_tools.chaos.evidence import Evidence

#: A match with shared deals is counted once it is unsealed.
SETTLE_S = 10


async def audit(db: Connection, evidence: Evidence) -> AsyncIterator[str]:
    for room in set(await rooms_of_entries(db, "match.ended")) - await counted_rooms(db):
        yield f"room {room}: ended and was not counted"
    try:
        for difference in (await Rebuild(db).run(mend=False)).differences:
            yield difference
    except IncompleteLog as error:
        yield str(error)

    due = Counter(await due_announcements(db))
    published: Counter[Event] = Counter(
        [
            kind.model_validate_json(data).model_copy(update={"room": None})
            for kind in (AwardEarned, LevelReached, ObjectiveCompleted)
            for _at, data in await events_of_type(db, "players", type_name(kind))
        ]
    )
    for event in due | published:
        if not due[event] == published[event] == 1:
            yield f"{event.model_dump_json()}: earned {due[event]} times and published {published[event]}"
    evidence.checked["awards, levels and objectives"] = due.total()
    evidence.checked["rating changes"] = await count_rating_changes(db)
