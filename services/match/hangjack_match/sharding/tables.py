"""Acting on the lobby's word. Whichever worker reads an event passes it to the room's owner."""

import asyncio
from collections.abc import Sequence
from functools import partial

from hangjack_events.published.lobby import RoomClosed, TableReady
from hangjack_events.requests.match import BeginMatch, VoidRoom
from hangjack_runtime.bus.calls import Calls
from hangjack_runtime.consumers.consumer import Consumer, Published
from hangjack_runtime.store import Store, Transaction


def table_consumer(store: Store) -> Consumer:
    return Consumer(
        store, "tables", "lobby", [TableReady, RoomClosed], partial(_pass_on, store.service.calls)
    )


async def _pass_on(
    calls: Calls, _tx: Transaction, batch: Sequence[Published[TableReady | RoomClosed]]
) -> None:
    # The room's log makes each of these take effect once, however often it is sent.
    asked = [
        calls.ask(
            BeginMatch(room=event.room, table=event)
            if isinstance(event, TableReady)
            else VoidRoom(room=event.room)
        )
        for event in (published.event for published in batch)
    ]
    for outcome in await asyncio.gather(*asked, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome
