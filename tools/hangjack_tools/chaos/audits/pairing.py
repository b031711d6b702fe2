"""Nobody was paired into a match while in another matchmade one."""

import json
from collections.abc import AsyncIterator
from datetime import datetime
from itertools import pairwise

from hangjack_lobby.inspection import matchmade_seats
from hangjack_runtime.messaging.inspection import events_of_type
from hangjack_runtime.storage.database import Connection
from hangjack_tools.chaos.evidence import Evidence


async def audit(db: Connection, evidence: Evidence) -> AsyncIterator[str]:
    seats = await matchmade_seats(db)
    # A seat that a bot took over counts as left.
    left_at: dict[tuple[str, str], datetime] = {}
    for at, data in await events_of_type(db, "match", "match.seat_changed_hands"):
        event = json.loads(data)
        seat = event["room"], event.get("user")
        left_at[seat] = min(at, left_at.get(seat, at))
    for earlier, later in pairwise(seats):
        ends = (earlier["until"], left_at.get((earlier["room"], earlier["user_id"])))
        has_overlap = all(end is None or later["since"] < end for end in ends)
        if earlier["user_id"] == later["user_id"] and has_overlap:
            yield f"user {later['user_id']}: paired into {later['room']} while in {earlier['room']}"
    evidence.checked["matchmade seats"] = len(seats)
