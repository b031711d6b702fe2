"""Matches with nobody at the table. Each waits in Postgres, not in memory, for someone or for its limit.

The table `unattended` is only an index: what happens at a limit is decided from the room's log. Limits
are counted in the server's uptime, so an outage uses up nobody's time to come back.
"""

from collections.abc import Mapping

from hangjack_match.room import Room
from hangjack_match.shard import Shard
from hangjack_runtime.database import Database

MAX_CHANGES_A_SWEEP = 5000
MAX_EXPIRIES_A_SWEEP = 200
# A longer gap between sweeps, on every worker, was an outage.
MAX_UPTIME_STEP_S = 2.0

SWEEP = """
WITH clock AS (
    UPDATE uptime SET noted_at = greatest(noted_at, now()),
        seconds = seconds + least(greatest(extract(epoch FROM now() - noted_at), 0), $1::float)
    RETURNING seconds
), changed AS (
    SELECT * FROM unnest($2::text[], $3::smallint[], $4::float[]) AS changed (room, shard, limit_s)
), resumed AS (
    DELETE FROM unattended WHERE room IN (SELECT room FROM changed WHERE limit_s IS NULL)
), deserted AS (
    INSERT INTO unattended SELECT room, shard, seconds + limit_s FROM changed, clock WHERE limit_s IS NOT NULL
    ON CONFLICT (room) DO UPDATE SET until = excluded.until
)
SELECT room, shard FROM unattended
WHERE until <= (SELECT seconds FROM clock) AND shard = ANY($5::smallint[]) AND room <> ALL($2)
ORDER BY until LIMIT $6
"""


async def sweep_unattended(database: Database, shards: Mapping[int, Shard]) -> None:
    """Call it only while players can reach this worker."""
    changed = [
        (room, limit_s)
        for shard in shards.values()
        for room in shard.rooms.values()
        if (limit_s := room.clocks.wait_limit_s()) != room.stored_wait_limit_s and not room.uncommitted
    ][:MAX_CHANGES_A_SWEEP]
    expired = await database.fetch(
        SWEEP,
        MAX_UPTIME_STEP_S,
        [room.record.room for room, _ in changed],
        [room.lease.number for room, _ in changed],
        [limit_s for _, limit_s in changed],
        list(shards),
        MAX_EXPIRIES_A_SWEEP,
    )
    for room, limit_s in changed:
        room.stored_wait_limit_s = limit_s
    for room_id, number in expired:
        if (shard := shards.get(number)) and shard.is_open:
            shard.with_room(room_id, _expire)


def _expire(room: Room) -> None:
    limit_s = room.clocks.wait_limit_s()
    if limit_s is None or limit_s != room.stored_wait_limit_s:
        room.stored_wait_limit_s = 0  # Its row is out of date, and the next sweep mends that.
    elif room.record.stage == "damaged":
        room.shard.void_damaged(room)
    else:
        room.stop("deserted")
