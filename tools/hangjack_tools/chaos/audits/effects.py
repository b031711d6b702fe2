"""Each match was announced, started, ended and finished in the lobby exactly once."""

from collections import Counter
from collections.abc import AsyncIterator

from hangjack_ops.database import Database
from hangjack_tools.chaos.evidence import Evidence

#: A match's way through the services: the table, how it names the room, and the type of entry.
STAGES = (
    ("lobby.room_events", "room", "started"),
    ("lobby.outbox", "data->>'room'", "lobby.table_ready"),
    ("match.events", "room", "match.started"),
    ("match.outbox", "data->>'room'", "match.started"),
    ("match.events", "room", "match.ended"),
    ("match.outbox", "data->>'room'", "match.ended"),
    ("lobby.room_events", "room", "finished"),
)


async def audit(db: Database, _evidence: Evidence) -> AsyncIterator[str]:
    counts = {}
    for table, room_column, name in STAGES:
        rows = await db.fetch(f"SELECT {room_column} FROM {table} WHERE type = $1", name)
        counts[table, name] = Counter(room for (room,) in rows)
    for room in sorted(set().union(*counts.values())):
        for (table, name), by_room in counts.items():
            if by_room[room] != 1:
                yield f"room {room}: {table} has {name} {by_room[room]} times"
