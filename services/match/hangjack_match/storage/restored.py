"""After a restore. An unfinished room's cards and seed may have been seen since, so none can go on."""

from dataclasses import dataclass, field

from hangjack_engine.change import Change
from hangjack_engine.match_state import MatchState
from hangjack_match.storage.loader import LOGS, StoredLog
from hangjack_runtime.messaging.outbox import publish
from hangjack_runtime.storage.database import Connection


@dataclass
class EndedRooms:
    abandoned: int = 0
    voided: int = 0
    #: No worker can load these rooms either.
    unreadable: list[str] = field(default_factory=list)


async def end_unfinished_rooms(db: Connection) -> EndedRooms:
    """While no worker runs. The other services learn of it from the outbox, as of any other ending."""
    await db.execute(
        "DELETE FROM workers; UPDATE shards SET owner = NULL, epoch = epoch + 1; DELETE FROM unattended"
    )
    ended = EndedRooms()
    for (room,) in await db.fetch("SELECT room FROM rooms WHERE status IN ('open', 'live')"):
        [row] = await db.fetch(LOGS, [room])
        try:
            change = Change(StoredLog.of(row).fold(room))
        except Exception:
            ended.unreadable.append(room)
            continue
        if change.match.stage == "live":
            change.stop("restore" if _can_play(change.match) else "failure")
            ended.abandoned += 1
        else:
            change.void()
            ended.voided += 1
        await _save(db, change)
    return ended


def _can_play(match: MatchState) -> bool:
    return match.state is not None and match.game.rules_version == match.started.rules_version


async def _save(db: Connection, change: Change) -> None:
    match = change.match
    await db.executemany(
        "INSERT INTO events (room, seq, type, version, data, cause) VALUES ($1, $2, $3, $4, $5, $6)",
        [
            (
                match.room,
                seq,
                entry.type,
                entry.version,
                entry.model_dump_json(),
                cause and cause.model_dump_json(),
            )
            for seq, (entry, cause) in enumerate(change.entries, match.seq - len(change.entries) + 1)
        ],
    )
    await db.execute(
        "UPDATE rooms SET status = $2, snapshot = NULL, changed_at = now() WHERE room = $1",
        *(match.room, match.stage),
    )
    await publish(db, *change.published)
