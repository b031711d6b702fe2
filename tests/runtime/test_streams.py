import asyncio

import pytest

from hangjack_events.codec import EventCodec
from hangjack_events.published.match import RoomVoided
from hangjack_runtime.storage.streams import EventStreams, VersionConflict
from tests.runtime.conftest import connected
from tests.support.waiting import async_wait_until

STREAMS = EventStreams("lobby.words", "owner", EventCodec([RoomVoided]))


class Words:
    def __init__(self, stream, first=None):
        self.id, self.version, self.unsaved, self.words = stream, 0, [], []
        if first:
            self.apply(first)

    def apply(self, event):
        self.version += 1
        self.words.append(event.room)

    def say(self, *words):
        for word in words:
            self.unsaved.append(RoomVoided(room=word))
            self.apply(self.unsaved[-1])
        return self


@pytest.fixture(autouse=True)
async def table(db):
    await db.execute(
        "CREATE SCHEMA lobby; CREATE TABLE lobby.words"
        " (owner text, seq integer, type text, version smallint, data json, PRIMARY KEY (owner, seq))"
    )
    await STREAMS.append(db, Words("ann").say("a", "b"), Words("ben").say("c"), Words("silent"))


async def stored(db):
    return [(one.id, one.words) for one in await STREAMS.load(db, ["ben", "silent", "ann"], Words)]


@pytest.mark.parametrize("error", [-1, 1])
async def test_one_stream_at_another_version_stores_nothing_of_any(db, error):
    ann, ben = await STREAMS.load(db, ["ann", "ben"], Words)
    ann.version += error
    with pytest.raises(VersionConflict):
        await STREAMS.append(db, ben.say("d"), ann.say("e"))
    assert await stored(db) == [("ben", ["c"]), ("ann", ["a", "b"])]


async def test_of_two_racing_writers_the_second_is_refused(db, database_url):
    [first], [second] = [await STREAMS.load(db, ["ben"], Words) for _ in range(2)]
    async with connected(database_url) as other:
        async with db.transaction():
            await STREAMS.append(db, first.say("won"))
            racing = asyncio.create_task(STREAMS.append(other, second.say("lost", "too")))
            await async_wait_until(lambda: db.fetchval("SELECT pg_blocking_pids($1)", other.get_server_pid()))
        with pytest.raises(VersionConflict):
            await racing
    assert await stored(db) == [("ben", ["c", "won"]), ("ann", ["a", "b"])]
