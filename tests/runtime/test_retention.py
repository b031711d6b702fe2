"""Nothing is pruned by age while a consumer still needs it."""

import asyncio
from datetime import timedelta

import pytest

from hangjack_events.errors import Unavailable
from hangjack_ops.messaging import discard_parked, outboxes_of
from tests.runtime.notes import notes_once_there_is, publish, take_notes
from tests.support.waiting import async_wait_until


@pytest.fixture
async def source(open_store, db):
    """As in an old backup: three events from two months ago, and a new one."""
    source = await open_store("match")
    await publish(source, "a", "b", "c", "new")
    await async_wait_until(lambda: db.fetchval("SELECT position = 4 FROM match.outbox_head"))
    await db.execute("UPDATE match.outbox SET at = now() - interval '60 days' WHERE position < 4")
    source.service.running = True
    return source


async def kept_after_pruning(source):
    await source.retention.prune_outbox()
    return [row[0] for row in await source.database.fetch("SELECT position FROM outbox ORDER BY position")]


async def test_old_events_wait_for_a_service_that_is_starting_and_a_consumer_with_no_cursor(
    source, open_store, db
):
    lobby = await open_store("lobby")
    assert await kept_after_pruning(source) == [1, 2, 3, 4]

    async with db.transaction():
        await db.execute("LOCK lobby.consumer_cursors IN EXCLUSIVE MODE")
        await take_notes(lobby)
        lobby.service.running = True
        assert await kept_after_pruning(source) == [1, 2, 3, 4]
    assert await source.retention.overdue_s() > timedelta(days=52).total_seconds()

    assert await notes_once_there_is(db, "new") == ["a", "b", "c", "new"]
    assert await kept_after_pruning(source) == [4]
    assert await source.retention.overdue_s() == 0


async def test_a_parked_event_is_kept_until_the_operator_discards_it(source, open_store, db):
    def fail_on_b(rooms):
        if "b" in rooms:
            raise ValueError

    lobby = await open_store("lobby")
    await take_notes(lobby, fail_on_b)
    lobby.service.running = True
    await notes_once_there_is(db, "new")
    assert await kept_after_pruning(source) == [2, 3, 4]
    [outbox] = [one for one in await outboxes_of(db) if one.service == "match"]
    assert (outbox.kept, outbox.waiting_for) == (3, ["lobby.notes"])

    assert [await discard_parked(db, "lobby.notes", position) for position in (1, 2)] == [False, True]
    assert await db.fetchval("SELECT action FROM lobby.audit_log") == "discard_event"
    assert await kept_after_pruning(source) == [4]


async def test_a_service_keeps_its_own_old_rows_while_it_has_old_events_to_handle(source, open_store, db):
    may_go_on, prunings = asyncio.Event(), []

    def wait(_rooms):
        if not may_go_on.is_set():
            raise Unavailable

    async def prune():
        prunings.append(True)

    lobby = await open_store("lobby")
    prune_if_caught_up = lobby.retention.when_caught_up(prune)
    await prune_if_caught_up()
    await take_notes(lobby, wait)
    lobby.service.running = True
    await prune_if_caught_up()
    assert not prunings

    may_go_on.set()
    await notes_once_there_is(db, "new")
    await prune_if_caught_up()
    assert prunings
