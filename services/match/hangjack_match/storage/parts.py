"""A log's parts: one commit's entries as text. The migration `160_log_parts` has the form."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import zip_longest
from zlib import crc32

import orjson

from hangjack_engine.change import TICK
from hangjack_engine.match_state import StoredEntry
from hangjack_events.model import Event, type_name
from hangjack_events.quick_json import quick_json
from hangjack_events.room_log import HOST_EVENTS
from hangjack_match.storage.writes import Write

_TICK_JSON = TICK.model_dump_json(exclude_none=True).encode()

#: The `seq` of a part's first entry, and its text.
Part = tuple[int, str]


def encode_part(write: Write) -> bytes:
    """Compact JSON holds no raw tab, newline or other control character, so nothing needs escaping."""
    lines = []
    for event, cause in write.entries:
        template, to_json = _format_of(type(event))
        cause_json = b"" if cause is None else _TICK_JSON if cause is TICK else quick_json(cause)
        lines.append(template % (to_json(event), cause_json))
    receipts = [b""] * len(lines)
    for (user, request_id, step, crc), first_seq, seq in write.receipts:
        place, fields = first_seq - write.seq - 1, (user, request_id, step, seq - first_seq, crc)
        # Checksums do not compress, so one that its own line gives is left out: a tenth of a packed log.
        receipts[place] = quick_json(fields[:-1] if crc == _checksum_of_move(lines[place]) else fields)
    return b"%b\x1f%b" % (b"\n".join(lines), b"\n".join(receipts).rstrip())


def decode_parts(parts: Iterable[Part]) -> Iterator[StoredEntry]:
    """Takes a whole log, in order."""
    next_seq = 1
    for first_seq, text in parts:
        if first_seq != next_seq:  # Whatever the room went on to write might collide with its last entries.
            raise ValueError("The log has lost an entry")
        lines, receipts = (half.split("\n") for half in text.split("\x1f"))
        for line, receipt in zip_longest(lines, receipts, fillvalue=""):
            name, version, data, cause = line.split("\t")
            yield name, int(version), data, cause or None, _whole_receipt(next_seq, receipt, line)
            next_seq += 1


def _checksum_of_move(line: bytes) -> int:
    """This is its request's checksum, if the line's cause is a person's move."""
    cause = line.rpartition(b"\t")[2]
    return crc32(cause.partition(b'"move":')[2].removesuffix(b',"by":"person"}'))


def _whole_receipt(seq: int, stored: str, line: str) -> str | None:
    if not stored.startswith("["):  # Release 0.1.0 stored it whole.
        return stored or None
    user, request_id, step, more, *kept = orjson.loads(stored)
    crc = kept[0] if kept else _checksum_of_move(line.encode())
    return orjson.dumps(
        {"user": user, "id": request_id, "step": step, "seq": seq + more, "crc": crc}
    ).decode()


@cache
def _format_of(event_type: type[Event]) -> tuple[bytes, Callable[[Event], bytes]]:
    name = type_name(event_type)
    # A start holds the game's rules, which nothing holds to `quick_json`'s terms.
    to_json = Event.to_json if name in HOST_EVENTS.classes else quick_json
    return f"{name}\t{event_type.version}\t%b\t%b".encode(), to_json
