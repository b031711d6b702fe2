from functools import partial

from hangjack_events.requests.user_facts import GetUserData
from hangjack_lobby.console import start_console
from hangjack_lobby.departures import Departures
from hangjack_lobby.invitations import Invitations
from hangjack_lobby.match_news import follow_matches
from hangjack_lobby.matchmaking.matchmaker import Matchmaker
from hangjack_lobby.matchmaking.queue_requests import QueueRequests
from hangjack_lobby.matchmaking.tickets import TicketReader
from hangjack_lobby.matchmaking.usher import Usher
from hangjack_lobby.rooms.absence import Absence
from hangjack_lobby.rooms.lifecycle import Lifecycle
from hangjack_lobby.rooms.requests import RoomRequests
from hangjack_lobby.rooms.streams import RoomWriter
from hangjack_lobby.settings import LobbySettings
from hangjack_lobby.tournaments import start_tournaments
from hangjack_lobby.user_data import user_data
from hangjack_runtime.router import Router
from hangjack_runtime.service import Service, run_service
from hangjack_runtime.store import Store


async def start(service: Service, settings: LobbySettings) -> None:
    store = await Store.open(service, settings)
    writer = RoomWriter(settings.room_expiry_seconds)
    router = Router(service)
    RoomRequests(store, writer).add_to(router)
    tickets = TicketReader(settings.computer_offer_seconds)
    usher = Usher(store, writer, tickets, settings.matchmade_pace)
    matchmaker = Matchmaker(store, usher.has_work)
    QueueRequests(store, writer, tickets, matchmaker.has_work).add_to(router)
    Invitations(store, writer).add_to(router)
    router.add(GetUserData, partial(user_data, store.database))
    director = await start_tournaments(store, router, writer, settings)
    await start_console(store, router)
    await router.listen()
    await follow_matches(store, writer, director)
    await Departures(store, writer, director).start()
    Lifecycle(store, writer).start()
    Absence(store, writer, settings.host_away_seconds).start()
    usher.start()
    matchmaker.start()


def main() -> None:
    run_service("lobby", LobbySettings, start)
