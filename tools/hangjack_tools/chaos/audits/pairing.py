"""Nobody was paired into a match while in another matchmade one."""

from collections.abc import AsyncIterator
from itertools import pairwise

from hangjack_ops.database import Database
from hangjack_tools.chaos.evidence import Evidence

# From the logs, not from the table that enforces the rule. A seat that a bot took over counts as left.
SEATS = """
SELECT seat.data->'occupant'->>'user' AS user_id, seat.room, seat.at AS since, least(
    (SELECT min(at) FROM lobby.room_events WHERE room = seat.room AND type IN ('finished', 'closed')),
    (SELECT min(at) FROM match.outbox WHERE type = 'match.seat_changed_hands'
        AND data->>'room' = seat.room AND data->>'user' = seat.data->'occupant'->>'user')
) AS until
FROM lobby.room_events AS seat JOIN lobby.room_events AS created USING (room)
WHERE created.type = 'created' AND created.data->>'kind' = 'matchmade'
    AND seat.type = 'seat_filled' AND seat.data->'occupant'->>'user' IS NOT NULL
ORDER BY user_id, since
"""


async def audit(db: Database, evidence: Evidence) -> AsyncIterator[str]:
    seats = await db.fetch(SEATS)
    for earlier, later in pairwise(seats):
        has_overlap = earlier["until"] is None or later["since"] < earlier["until"]
        if earlier["user_id"] == later["user_id"] and has_overlap:
            yield f"user {later['user_id']}: paired into {later['room']} while in {earlier['room']}"
    evidence.checked["matchmade seats"] = len(seats)
