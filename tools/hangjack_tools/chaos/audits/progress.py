"""Progress was counted once: it equals a rebuild from the logs, and each earning was published once."""

from collections import Counter
from collections.abc import AsyncIterator

from hangjack_events.model import Event, type_name
from hangjack_events.published.progress import AwardEarned, LevelReached, ObjectiveCompleted
from hangjack_events.requests.progress import Earning
from hangjack_ops.database import Database
from hangjack_players.progress.rebuild import Rebuild, UnreadableLog
from hangjack_players.progress.tables import announcement
from hangjack_tools.chaos.evidence import Evidence

UNCOUNTED = """
SELECT room FROM match.events WHERE type = 'match.ended' EXCEPT SELECT room FROM players.progress_applied
"""


async def audit(db: Database, evidence: Evidence) -> AsyncIterator[str]:
    for (room,) in await db.fetch(UNCOUNTED):
        yield f"room {room}: ended and was not counted"
    try:
        for difference in (await Rebuild(db).run(mend=False)).differences:
            yield difference
    except UnreadableLog as error:
        yield str(error)

    earned = await db.fetch("SELECT user_id, earning FROM players.progress_earned")
    due = Counter(announcement(user, Earning.model_validate_json(data)) for user, data in earned)
    published: Counter[Event] = Counter(
        [
            kind.model_validate_json(data).model_copy(update={"room": None})
            for kind in (AwardEarned, LevelReached, ObjectiveCompleted)
            for (data,) in await db.fetch("SELECT data FROM players.outbox WHERE type = $1", type_name(kind))
        ]
    )
    for event in due | published:
        if not due[event] == published[event] == 1:
            yield f"{event.model_dump_json()}: earned {due[event]} times and published {published[event]}"
    evidence.checked["awards, levels and objectives"] = len(earned)
    evidence.checked["rating changes"] = await db.fetchval(
        "SELECT count(rating) FROM players.progress_matches"
    )
