import asyncio
from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import asyncpg
import pytest

from hangjack_runtime.service import Service
from hangjack_runtime.settings import StoreSettings
from hangjack_runtime.store import Store
from tests.runtime.conftest import connected, stop

DATABASE = "match_machines"


@pytest.fixture
def worker(servers):
    """A match `store` in this process, with no worker around it. `run` awaits, since Hypothesis cannot."""
    url = urlsplit(servers.database_url)._replace(path=f"/{DATABASE}").geturl()
    settings = StoreSettings(database_url=url, nats_url=servers.nats_url)

    async def open_store():
        async with connected(servers.database_url) as admin:
            with suppress(asyncpg.DuplicateDatabaseError):
                await admin.execute(f"CREATE DATABASE {DATABASE}")
                await admin.execute(f"ALTER DATABASE {DATABASE} SET synchronous_commit = off")
        service = Service("match", settings)
        await service.bus.connect()
        await service.calls.start(service.tasks)
        return await Store.open(service, settings)

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        store = runner.run(open_store())
        yield SimpleNamespace(
            store=store, run=runner.run, sql=lambda *query: runner.run(store.database.fetch(*query))
        )
        runner.run(stop(store.service))
