from contextlib import AsyncExitStack, asynccontextmanager

from hangjack_runtime.service import Service
from hangjack_runtime.settings import StoreSettings
from hangjack_runtime.store import Store
from tests.runtime.conftest import stop


@asynccontextmanager
async def running_store(urls, name):
    settings = StoreSettings(database_url=urls.database_url, nats_url=urls.nats_url)
    service = Service(name, settings)
    async with AsyncExitStack() as cleanup:
        cleanup.push_async_callback(stop, service)
        await service.bus.connect()
        await service.calls.start(service.tasks)
        yield await Store.open(service, settings)
