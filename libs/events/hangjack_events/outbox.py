"""How published events travel from one service's outbox to another's consumer."""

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
    """Consecutive entries: one JetStream message, or the answer to `Resend`."""

    entries: list[OutboxEntry]


class Resend(Internal[OutboxBatch]):
    type: Literal["outbox.resend"] = "outbox.resend"
    after: int


class Handled(Answer):
    #: By consumer, the position up to which it has applied every event, with none of them parked.
    positions: dict[str, int]


class ReadHandled(Internal[Handled]):
    """How far a service's consumers have got with one source's events. Only a ready replica answers."""

    type: Literal["outbox.handled"] = "outbox.handled"
    source: str


class NextEvent(Answer):
    #: When it was committed. None if there is no such event.
    at: datetime | None


class FindNextEvent(Internal[NextEvent]):
    """The oldest event that follows a position, numbered yet or not."""

    type: Literal["outbox.next"] = "outbox.next"
    after: int
