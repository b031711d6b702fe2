"""Writing events to a service's outbox, in the transaction that makes them true."""

from hangjack_events.model import Event
from hangjack_runtime.storage.database import Connection

#: A row holds an event's type, version and JSON, and the `traceparent` of the request behind it.
OutboxRow = tuple[str, int, str, str | None]


def outbox_row(event: Event, traceparent: str = "") -> OutboxRow:
    return event.type, event.version, event.to_json().decode(), traceparent or None


def outbox_insert(first: int = 1) -> str:
    """The SQL takes the rows' four columns as arrays, from parameter `first` on. A `WHERE` may follow it."""
    return (
        f"INSERT INTO outbox (type, version, data, trace) SELECT unnest(${first}::text[]),"
        f" unnest(${first + 1}::smallint[]), unnest(${first + 2}::text[])::json, unnest(${first + 3}::text[])"
    )


async def publish(db: Connection, *events: Event, traceparent: str = "") -> None:
    """A running relay finds the events within a second. `Store.transaction` wakes it at once."""
    if events:
        rows = [outbox_row(event, traceparent) for event in events]
        await db.execute(outbox_insert(), *zip(*rows, strict=True))
