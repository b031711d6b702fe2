"""The wallet's handlers in this process, on a real Postgres and NATS."""

import uuid
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import pytest
import pytest_asyncio

from hangjack_runtime.database import Database
from hangjack_runtime.migrate import migrate
from hangjack_runtime.store import Store
from hangjack_wallet.main import start
from hangjack_wallet.settings import WalletSettings
from tests.support.sockets import connect, http, query
from tests.wallet.bank import Bank, running_service

__all__ = ["connect", "http"]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running_bank(servers):
    name = f"wallet_{uuid.uuid4().hex}"
    await query(servers, f"CREATE DATABASE {name}")
    url = urlsplit(servers.database_url)._replace(path=f"/{name}").geturl()
    settings = WalletSettings(database_url=url, nats_url=servers.nats_url)
    async with AsyncExitStack() as services:
        wallet, match = [
            await services.enter_async_context(running_service(role, settings))
            for role in ("wallet", "match")
        ]
        await Store.open(match, settings)  # The audit reads its rooms.
        lobby = Database(url, "lobby", 1)  # And its tournaments.
        await lobby.open()
        services.callback(lobby.close)
        await migrate(lobby, "lobby", "hangjack_lobby")
        await start(wallet, settings)
        store = Store(wallet, settings)
        await store.database.open()
        services.callback(store.database.close)
        yield Bank(store, url)


@pytest_asyncio.fixture(loop_scope="module")
async def bank(running_bank):
    """Whatever a test does, coins must add up after it."""
    yield running_bank
    assert await running_bank.problems() == []


@pytest.fixture
def users():
    return [uuid.uuid4().hex for _ in range(4)]
