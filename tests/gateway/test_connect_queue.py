import asyncio

import pytest

from hangjack_events.errors import Refusal
from hangjack_gateway.sockets import connect_queue as admission
from hangjack_gateway.sockets.connect_queue import BUSY_UNANSWERED, MAX_AT_ONCE, Admission


async def test_a_crowd_comes_in_by_turns_and_in_order():
    door, inside, order, most = Admission(), set(), [], 0

    async def enter(number):
        nonlocal most
        async with door.turn():
            inside.add(number)
            order.append(number)
            most = max(most, len(inside))
            await asyncio.sleep(0)
            inside.remove(number)

    await asyncio.gather(*map(enter, range(1000)))
    assert (most, order) == (MAX_AT_ONCE, list(range(1000)))


async def test_a_backlog_delays_a_socket_but_does_not_shut_it_out(monkeypatch):
    door = Admission()
    door.unanswered = BUSY_UNANSWERED
    monkeypatch.setattr(admission, "WAIT_LIMIT_S", 0.01)
    with pytest.raises(Refusal, match="full"):
        async with door.turn():
            pass
    monkeypatch.undo()
    monkeypatch.setattr(admission, "MAX_HOLD_S", 0.05)
    async with door.turn():
        pass
