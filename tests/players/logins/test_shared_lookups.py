import asyncio

import pytest

from hangjack_events.errors import Unavailable
from hangjack_players.logins.shared_lookups import SharedLookups
from hangjack_runtime.tasks import Tasks


async def test_lookups_that_come_during_a_query_share_the_next_even_if_it_failed():
    queries, began, may_end = [], asyncio.Event(), asyncio.Event()

    async def fetch(keys):
        queries.append(keys)
        began.set()
        await may_end.wait()
        if keys == [0]:
            raise Unavailable
        return {key: -key for key in keys if key != 2}

    lookups = SharedLookups(Tasks(), fetch)
    first = asyncio.create_task(lookups.get(0))
    await began.wait()
    impatient, *later = [asyncio.create_task(lookups.get(key)) for key in (1, 2, 3, 3)]
    await asyncio.sleep(0)
    impatient.cancel()
    may_end.set()
    with pytest.raises(Unavailable):
        await first
    assert await asyncio.gather(*later) == [None, -3, -3]
    assert queries == [[0], [1, 2, 3, 3]]
