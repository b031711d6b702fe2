from hangjack_players.facts import Facts
from hangjack_players.progress import start_progress
from hangjack_players.sessions import Sessions
from hangjack_players.users import Users
from hangjack_runtime.router import Router
from hangjack_runtime.service import Service, run_service
from hangjack_runtime.settings import StoreSettings
from hangjack_runtime.store import Store


async def start(service: Service, settings: StoreSettings) -> None:
    store = await Store.open(service, settings)
    router = Router(service)
    Sessions(store).add_to(router)
    Users(store).add_to(router)
    Facts(store).add_to(router)
    await start_progress(store, router)
    await router.listen()


def main() -> None:
    run_service("players", StoreSettings, start)
