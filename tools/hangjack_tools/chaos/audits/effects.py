"""Each match was announced, started, ended and finished in the lobby exactly once."""

import json
from collections import Counter
from collections.abc import AsyncIterator

from hangjack_lobby import inspection as lobby
from hangjack_match import inspection as match
from hangjack_runtime.messaging.inspection import events_of_type
from hangjack_runtime.storage.database import Connection
from hangjack_tools.chaos.evidence import Evidence


async def audit(db: Connection, _evidence: Evidence) -> AsyncIterator[str]:
    # These are the stages of a match's way through the services.
    stages = {
        "lobby.room_events has started": await lobby.rooms_of_entries(db, "started"),
        "lobby.outbox has lobby.table_ready": await _rooms_published(db, "lobby", "lobby.table_ready"),
        "match.events has match.started": await match.rooms_of_entries(db, "match.started"),
        "match.outbox has match.started": await _rooms_published(db, "match", "match.started"),
        "match.events has match.ended": await match.rooms_of_entries(db, "match.ended"),
        "match.outbox has match.ended": await _rooms_published(db, "match", "match.ended"),
        "lobby.room_events has finished": await lobby.rooms_of_entries(db, "finished"),
    }
    counts = {stage: Counter(rooms) for stage, rooms in stages.items()}
    for room in sorted(set().union(*counts.values())):
        for stage, by_room in counts.items():
            if by_room[room] != 1:
                yield f"room {room}: {stage} {by_room[room]} times"


async def _rooms_published(db: Connection, schema: str, name: str) -> list[str]:
    return [json.loads(data)["room"] for _at, data in await events_of_type(db, schema, name)]
