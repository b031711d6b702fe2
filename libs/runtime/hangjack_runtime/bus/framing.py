"""How calls, answers and frames lie in NATS messages.

Compact JSON holds no tab or newline, so those separate the parts and a gateway forwards frames unparsed.

    call      ref \\t type \\t caller \\t trace \\t body      to a worker, a line each, after shard \\t
    answer    ref \\t ok-or-error [\\t delivery]      a line each
    delivery  tag \\t frame                          a line each; to any user, after user \\t
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from hangjack_events.errors import Refusal, bad_request
from hangjack_events.frames import Error
from hangjack_events.request import Answer, Call, Caller

OK_PREFIX = b'{"type":"ok"'
NOBODY = Caller().to_json()
CACHED_CALLERS = 20_000


@dataclass(slots=True)
class RoomTag:
    """Tells a gateway to follow a room for a seated user or for spectators, or with `last` to stop."""

    room: str
    seq: int
    seated: bool
    last: bool

    @classmethod
    def parse(cls, tag: bytes) -> "RoomTag":
        room, seq, seated, last = tag.split(b" ")
        return cls(room.decode(), int(seq), seated == b"1", last == b"1")


def delivery(frame: bytes) -> bytes:
    return b"\t" + frame


def room_delivery(frame: bytes, room: str, seq: int, seated: bool, last: bool) -> bytes:
    return b"%b %d %d %d\t%b" % (room.encode(), seq, seated, last, frame)


def user_delivery(user: str, delivery: bytes) -> bytes:
    return b"%b\t%b" % (user.encode(), delivery)


def split_deliveries(data: bytes) -> list[list[bytes]]:
    """Each has a tag, which may be empty, and a frame."""
    return [line.split(b"\t", 1) for line in data.split(b"\n")]


def split_user_deliveries(data: bytes) -> list[list[bytes]]:
    """Each has a user, a tag and a frame."""
    return [line.split(b"\t", 2) for line in data.split(b"\n")]


def split_answers(data: bytes) -> list[list[bytes]]:
    """Each has a ref and a frame, and some have a delivery."""
    return [line.split(b"\t", 2) for line in data.split(b"\n")]


def shard_call(shard: int | str, call: bytes) -> bytes:
    return b"%a\t%b" % (shard, call)


def split_shard_calls(data: bytes) -> list[list[bytes]]:
    """Each has a shard's number and a call."""
    return [line.split(b"\t", 1) for line in data.split(b"\n")]


def encode_call(ref: int, name: str, caller: bytes, body: bytes, trace: str = "") -> bytes:
    # A client's JSON may be laid out on several lines. Once it is valid, a newline can only be a space.
    return b"%d\t%b\t%b\t%b\t%b" % (ref, name.encode(), caller, trace.encode(), body.replace(b"\n", b" "))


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
    name: str
    caller: Caller
    trace: str
    call: Call[Any] | Refusal
    request_id: str

    @classmethod
    def parse(cls, data: bytes, reply_to: str, known: Mapping[str, type[Call[Any]]]) -> "Incoming":
        ref, raw_name, caller, trace, body = data.split(b"\t", 4)
        name = raw_name.decode()
        call: Call[Any] | Refusal
        if contract := known.get(name):
            try:
                call = contract.__pydantic_validator__.validate_json(body)
            except ValidationError as error:
                call = bad_request(error)
        else:
            # During a rolling upgrade a newer replica may know it.
            call = Refusal("unsupported", "This server cannot do that yet. Try again.", retryable=True)
        fields = from_json(body) if isinstance(call, Refusal) else vars(call)
        return cls(reply_to, ref, name, _parse_caller(caller), trace.decode(), call, fields.get("id", ""))

    def answer_line(self, outcome: Answer | Refusal) -> bytes:
        if isinstance(outcome, Refusal):
            return b"%b\t%b" % (self.ref, Error.of(self.request_id, outcome).to_json())
        return self.ok_line(outcome.to_json())

    def ok_line(self, fields: bytes, then: bytes = b"") -> bytes:
        line = b"%b\t%b" % (self.ref, encode_ok(self.request_id, fields))
        return b"%b\t%b" % (line, then) if then else line
