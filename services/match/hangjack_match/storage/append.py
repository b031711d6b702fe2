"""The one statement that stores a batch of writes: all of it if every lease holds, or else none."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any

from hangjack_engine.change import TICK
from hangjack_events.model import Event, type_name
from hangjack_events.quick_json import quick_json
from hangjack_events.room_log import HOST_EVENTS
from hangjack_match.storage.writes import Lease, Write
from hangjack_runtime.messaging.outbox import outbox_insert

_VALID = """ARRAY(
    SELECT shard FROM shards
    WHERE shard = ANY($1::smallint[]) AND epoch = ($2::bigint[])[array_position($1, shard)]
    ORDER BY shard FOR SHARE
)"""
#: This lists the claimed shards whose leases still hold.
VALID_LEASES = f"SELECT {_VALID}"
# Each column of the log comes as lines of one text: asyncpg takes longer over an array's items than
# Postgres takes to store them. In FROM, `unnest` would copy each column once more.
_LOG = """
INSERT INTO events (room, seq, type, version, data, cause, receipt)
SELECT unnest(string_to_array($3, E'\\n')), unnest(string_to_array($4, E'\\n'))::integer,
    unnest(string_to_array($5, E'\\n')), unnest(string_to_array($6, E'\\n'))::smallint,
    unnest(string_to_array($7, E'\\n'))::json, unnest(string_to_array($8, E'\\n', ''))::json,
    unnest(string_to_array($9, E'\\n', ''))::json
"""
# Most commits start and end no match, and Postgres pays for a part of a statement even when it has no rows.
APPEND_ENTRIES = f"{_LOG} WHERE $1::smallint[] <@ {_VALID}"
APPEND = f"""
WITH leases AS (
    SELECT $1::smallint[] <@ {_VALID} AS all_valid
), indexed AS (
    INSERT INTO rooms (shard, room, seed, status, game, snapshot)
    SELECT * FROM unnest($10::smallint[], $11::text[], $12::bytea[], $13::text[], $14::text[], $15::text[])
    WHERE (SELECT all_valid FROM leases)
    ON CONFLICT (room) DO UPDATE
    SET status = excluded.status, game = excluded.game, snapshot = excluded.snapshot, changed_at = now()
), published AS (
    {outbox_insert(16)}
    WHERE (SELECT all_valid FROM leases)
) {_LOG} WHERE (SELECT all_valid FROM leases)
"""
#: Postgres answers either statement with this when a lease has gone.
NOTHING_STORED = "INSERT 0 0"

_TICK_JSON = TICK.model_dump_json(exclude_none=True).encode()


class UnwritableEntry(Exception):
    """The rules made an event that has no JSON."""


def claims_of(leases: Collection[Lease]) -> tuple[list[int], list[int]]:
    return [lease.shard for lease in leases], [lease.epoch for lease in leases]


def append_statement(leases: Collection[Lease], writes: Sequence[Write]) -> tuple[Any, ...]:
    """Returns its SQL, and then its arguments. Each write has entries."""
    try:
        arguments = (*claims_of(leases), *_log_columns(writes))
    except ValueError as error:
        raise UnwritableEntry from error
    stages = {write.source: write.stage for write in writes if write.stage}
    published = [row for write in writes for row in write.published]
    if not stages and not published:
        return APPEND_ENTRIES, *arguments
    return APPEND, *arguments, *_columns(list(stages.values()), 6), *_columns(published, 4)


def _log_columns(writes: Sequence[Write]) -> list[str]:
    """A column at a time: Python runs short loops much faster than one long one."""
    rooms: list[str] = []
    seqs: list[int] = []
    receipts: list[bytes] = []
    for write in writes:
        count = len(write.entries)
        rooms += [write.source.room] * count
        seqs += range(write.seq - count + 1, write.seq + 1)
        receipts += [b""] * count
        for (user, request_id, step, crc), first_seq, seq in write.receipts:
            receipt = {"user": user, "id": request_id, "step": step, "seq": seq, "crc": crc}
            receipts[first_seq - write.seq - 1] = quick_json(receipt)
    entries = [entry for write in writes for entry in write.entries]
    names, versions, writers = _columns([_format_of(type(event)) for event, _ in entries], 3)
    data = [to_json(event) for to_json, (event, _) in zip(writers, entries, strict=True)]
    causes = [
        b"" if cause is None else _TICK_JSON if cause is TICK else quick_json(cause) for _, cause in entries
    ]
    return [
        *map("\n".join, (rooms, map(str, seqs), names, versions)),
        *map(bytes.decode, map(b"\n".join, (data, causes, receipts))),
    ]


@cache
def _format_of(event_type: type[Event]) -> tuple[str, str, Callable[[Event], bytes]]:
    name = type_name(event_type)
    # A start holds the game's rules, which nothing holds to `quick_json`'s terms.
    return name, str(event_type.version), Event.to_json if name in HOST_EVENTS.classes else quick_json


def _columns(rows: Sequence[tuple[Any, ...]], width: int) -> list[tuple[Any, ...]]:
    return list(zip(*rows, strict=True)) or [()] * width
