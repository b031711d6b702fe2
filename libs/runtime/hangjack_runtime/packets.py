"""How calls, answers and frames lie in NATS messages.

Compact JSON holds no tab or newline, so those separate the parts and a gateway forwards frames unparsed.

    call      ref \\n type \\n caller \\n body
    answer    ref \\t ok-or-error [\\t delivery]      a line each
    delivery  tag \\t frame                          a line each
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError
from pydantic_core import from_json

from hangjack_events.errors import Refusal, bad_request
from hangjack_events.frames import Error
from hangjack_events.request import Answer, Call, Caller

OK_PREFIX = b'{"type":"ok"'
NOBODY = Caller().to_json()
CACHED_CALLERS = 20_000

Audience = Literal["seat", "spectator"]


class RoomTag(NamedTuple):
    """Tells a gateway to follow a room for this frame's audience, or with `last` to stop."""

    room: str
    seq: int
    audience: Audience
    last: bool

    @classmethod
    def parse(cls, tag: bytes) -> "RoomTag":
        room, seq, audience, last = tag.decode().split(" ")
        return cls(room, int(seq), "seat" if audience == "seat" else "spectator", last == "1")


def delivery(frame: bytes, tag: RoomTag | None = None) -> bytes:
    if tag is None:
        return b"\t" + frame
    return f"{tag.room} {tag.seq} {tag.audience} {tag.last:d}\t".encode() + frame


def encode_call(ref: int, name: str, caller: bytes, body: bytes) -> bytes:
    return b"%d\n%b\n%b\n%b" % (ref, name.encode(), caller, body)


def encode_ok(request_id: str, fields: bytes) -> bytes:
    rest = b"}" if fields == b"{}" else b"," + fields[1:]
    return b'%b,"id":"%b"%b' % (OK_PREFIX, request_id.encode(), rest)


@lru_cache(maxsize=CACHED_CALLERS)
def _parse_caller(data: bytes) -> Caller:
    return Caller.model_validate_json(data)


@dataclass(slots=True)
class Incoming:
    """A call as received, with what it takes to answer it."""

    reply_to: str
    ref: bytes
    caller: Caller
    call: Call[Any] | Refusal
    request_id: str

    @classmethod
    def parse(cls, data: bytes, reply_to: str, known: Mapping[str, type[Call[Any]]]) -> "Incoming":
        ref, name, caller, body = data.split(b"\n", 3)
        call: Call[Any] | Refusal
        if contract := known.get(name.decode()):
            try:
                call = contract.model_validate_json(body)
            except ValidationError as error:
                call = bad_request(error)
        else:
            # During a rolling upgrade a newer replica may know it.
            call = Refusal("unsupported", "This server cannot do that yet. Try again.", retryable=True)
        request_id = from_json(body).get("id", "") if isinstance(call, Refusal) else getattr(call, "id", "")
        return cls(reply_to, ref, _parse_caller(caller), call, request_id)

    def answer_line(self, outcome: Answer | Refusal, then: bytes = b"") -> bytes:
        if isinstance(outcome, Refusal):
            frame = Error.of(self.request_id, outcome).to_json()
        else:
            frame = encode_ok(self.request_id, outcome.to_json())
        return b"\t".join((self.ref, frame, then) if then else (self.ref, frame))
