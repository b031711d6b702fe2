"""These messages carry published events from one service's outbox to another's consumer."""

from datetime import datetime
from typing import Literal

from hangjack_events.model import Model
from hangjack_events.request import Answer, Internal


class OutboxEntry(Model):
    position: int
    type: str
    version: int
    data: str
    at: datetime
    trace: str | None = None


class OutboxBatch(Answer):
    """A batch has consecutive entries. It is one JetStream message, or the answer to `Resend`."""

    entries: list[OutboxEntry]


class Resend(Internal[OutboxBatch]):
    type: Literal["outbox.resend"] = "outbox.resend"
    after: int


class Handled(Answer):
    #: Each consumer has applied every event up to its position, and has parked none of them.
    positions: dict[str, int]


class ReadHandled(Internal[Handled]):
    """Ask how far a service's consumers have got with one source's events. Only a ready replica answers."""

    type: Literal["outbox.handled"] = "outbox.handled"
    source: str


class NextEvent(Answer):
    #: The event was committed at this time. It is None if there is no such event.
    at: datetime | None


class FindNextEvent(Internal[NextEvent]):
    """Find the oldest event that follows a position, even if the relay has not numbered it yet."""

    type: Literal["outbox.next"] = "outbox.next"
    after: int
