from hangjack_lobby.lifecycle import Lifecycle
from hangjack_lobby.room_requests import RoomRequests
from hangjack_lobby.rooms import RoomWriter
from hangjack_lobby.settings import LobbySettings
from hangjack_lobby.tournaments import start_tournaments
from hangjack_runtime.router import Router
from hangjack_runtime.service import Service, run_service
from hangjack_runtime.store import Store


async def start(service: Service, settings: LobbySettings) -> None:
    store = await Store.open(service, settings)
    writer = RoomWriter(settings.room_expiry_seconds)
    router = Router(service)
    RoomRequests(store, writer).add_to(router)
    await start_tournaments(store, router, writer)
    await router.listen()
    await Lifecycle(store, writer).start()


def main() -> None:
    run_service("lobby", LobbySettings, start)
