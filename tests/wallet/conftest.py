"""The wallet's handlers in this process, on a real Postgres and NATS."""

import uuid

import pytest
import pytest_asyncio

from tests.wallet.bank import open_bank


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running_bank(servers):
    async with open_bank(servers) as bank:
        yield bank


@pytest_asyncio.fixture(loop_scope="module")
async def bank(running_bank):
    """Whatever a test does, coins must add up after it."""
    yield running_bank
    assert await running_bank.problems() == []


@pytest.fixture
def users():
    return [uuid.uuid4().hex for _ in range(4)]
