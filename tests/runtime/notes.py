"""A consumer whose only effect is a row for each event, in the order applied."""

from hangjack_events.published.match import RoomVoided
from hangjack_runtime.consumers.consumer import Consumer
from tests.support.waiting import async_wait_until


async def publish(store, *rooms):
    async with store.transaction() as tx:
        for room in rooms:
            tx.publish(RoomVoided(room=room))


async def take_notes(store, check=lambda batch: None):
    """`check` runs after the rows are written, and may raise."""
    await store.database.fetch("CREATE TABLE IF NOT EXISTS notes (place serial, room text, replica text)")

    async def apply(tx, batch):
        rows = [(published.event.room, store.service.id) for published in batch]
        await tx.db.executemany("INSERT INTO notes (room, replica) VALUES ($1, $2)", rows)
        check([room for room, _ in rows])

    await Consumer(store, "notes", "match", [RoomVoided], apply).start()


async def notes_once_there_is(db, room):
    await async_wait_until(
        lambda: db.fetchval("SELECT true FROM lobby.notes WHERE room = $1", room), what=room
    )
    return [row["room"] for row in await db.fetch("SELECT room FROM lobby.notes ORDER BY place")]
