"""Replicas of real services' stores, in this process, on empty schemas."""

from contextlib import AsyncExitStack, asynccontextmanager, suppress
from urllib.parse import urlsplit

import asyncpg
import nats
import pytest
from nats.js.errors import NotFoundError

from hangjack_runtime.messaging.jetstream import STREAM
from hangjack_runtime.service import Service
from hangjack_runtime.settings import StoreSettings
from hangjack_runtime.store import Store

DATABASE = "runtime_tests"


@asynccontextmanager
async def connected(url):
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


@pytest.fixture
async def database_url(servers):
    """One database for all these tests, because making and removing one is slow."""
    url = urlsplit(servers.database_url)._replace(path=f"/{DATABASE}").geturl()
    async with connected(servers.database_url) as admin:
        with suppress(asyncpg.DuplicateDatabaseError):
            await admin.execute(f"CREATE DATABASE {DATABASE}")
    async with connected(url) as connection:
        await connection.execute("DROP SCHEMA IF EXISTS lobby, match CASCADE")
    return url


@pytest.fixture
async def db(database_url):
    async with connected(database_url) as connection:
        yield connection


@pytest.fixture
async def jetstream(servers):
    """Another test's events must not reach this one's consumers, so each starts with no stream."""
    client = await nats.connect(servers.nats_url)
    with suppress(NotFoundError):
        await client.jetstream().delete_stream(STREAM)
    yield client.jetstream()
    await client.close()


@pytest.fixture
async def open_store(servers, database_url, jetstream, monkeypatch):
    """`await open_store("lobby")` starts one more replica, with none of the service's own handlers."""
    monkeypatch.setattr("hangjack_runtime.messaging.retention.STORES", ("lobby", "match"))
    monkeypatch.setattr("hangjack_runtime.messaging.relay.HEAD_INTERVAL_S", 0.1)
    settings = StoreSettings(database_url=database_url, nats_url=servers.nats_url)
    async with AsyncExitStack() as replicas:

        async def start(name):
            service = Service(name, settings)
            replicas.push_async_callback(stop, service)
            await service.bus.connect()
            await service.calls.start(service.tasks)
            return await Store.open(service, settings)

        yield start


async def stop(service):
    await service.on_stop.aclose()
    await service.bus.close()
    await service.tasks.close()
    await service.on_exit.aclose()
