"""What a room hands to the writer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from hangjack_engine.draft import Entry
from hangjack_runtime import tracing

StageRow = tuple[int, str, bytes, str, str | None, str | None]
OutboxRow = tuple[str, int, str, str | None]
#: The user, request id, step and checksum that a change is remembered by.
ReceiptKey = tuple[str, str, int | None, int]


class Lease(Protocol):
    number: int
    epoch: int

    def lose(self) -> None:
        """Forget every room of the shard: memory may be ahead of, or behind, the log."""


class Author(Protocol):
    """The room that a write comes from."""

    lease: Lease
    #: Its memory has been given up, so its queued writes are void.
    forgotten: bool

    def seal(self, write: "Write") -> None:
        """Fill in its frames. Later changes go into another write."""

    def committed(self) -> None: ...

    def rejected(self, *, forked: bool) -> None: ...


@dataclass(slots=True)
class Write:
    """Rows, and the lines to send once they are safe. With no rows it is still checked against the lease."""

    author: Author
    room: str
    entries: list[Entry] = field(default_factory=list)
    #: That of the last entry.
    seq: int = 0
    #: Each with the first and last `seq` of its change.
    receipts: list[tuple[ReceiptKey, int, int]] = field(default_factory=list)
    #: These and the frames are each a subject and a line.
    answers: list[tuple[str, bytes]] = field(default_factory=list)
    frames: Sequence[tuple[str, bytes]] = ()
    stage: StageRow | None = None
    published: tuple[OutboxRow, ...] = ()
    moves: int = 0
    spans: tuple[tracing.Span, ...] = ()
