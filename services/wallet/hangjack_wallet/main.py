from hangjack_runtime.service import Service, run_service
from hangjack_runtime.settings import StoreSettings
from hangjack_runtime.store import Store


async def start(service: Service, settings: StoreSettings) -> None:
    await Store.open(service, settings)


def main() -> None:
    run_service("wallet", StoreSettings, start)
