from functools import partial
from time import monotonic

from hangjack_events.requests.bot_accounts import ChallengeBot
from hangjack_events.requests.queue import CountWaiting
from hangjack_events.requests.reviews import PlayOn
from hangjack_events.requests.rooms import OpenTables
from hangjack_events.requests.user_facts import GetUserData
from hangjack_lobby.bot_accounts.challenges import challenge
from hangjack_lobby.bot_accounts.ladder import LadderPairer
from hangjack_lobby.bot_accounts.offers import BotOffers
from hangjack_lobby.console import start_console
from hangjack_lobby.departures import Departures
from hangjack_lobby.ended_tickets import prune_ended_tickets
from hangjack_lobby.invitations import InvitationRequests
from hangjack_lobby.match_events import follow_matches
from hangjack_lobby.matchmaking.match_seater import MatchSeater
from hangjack_lobby.matchmaking.matchmaker import Matchmaker
from hangjack_lobby.matchmaking.requests import QueueRequests
from hangjack_lobby.matchmaking.waiting import WaitingCounter
from hangjack_lobby.rooms.absence import AbsenceWatcher
from hangjack_lobby.rooms.deadlines import RoomDeadlines
from hangjack_lobby.rooms.packing import PACK_INTERVAL_S, pack_rooms
from hangjack_lobby.rooms.practice import play_on
from hangjack_lobby.rooms.previews import add_previews
from hangjack_lobby.rooms.requests import RoomRequests
from hangjack_lobby.rooms.streams import RoomWriter
from hangjack_lobby.rooms.tournament_tables import open_tables
from hangjack_lobby.settings import LobbySettings
from hangjack_lobby.site.console import start_site_status
from hangjack_lobby.site.games import check_games
from hangjack_lobby.tickets import TicketReader
from hangjack_lobby.user_data import user_data
from hangjack_runtime.router import Router
from hangjack_runtime.service import Service, run_service
from hangjack_runtime.storage.pruning import PRUNE_INTERVAL_S
from hangjack_runtime.store import Store


async def start(service: Service, settings: LobbySettings) -> None:
    check_games(settings)
    store = await Store.open(service, settings, keep_plans=True)
    writer = RoomWriter(settings.room_expiry_seconds)
    router = Router(service)
    RoomRequests(store, writer).add_to(router)
    tickets = TicketReader(settings.computer_offer_seconds)
    seater = MatchSeater(store, writer, tickets, settings.matchmade_pace)
    matchmaker = Matchmaker(store, tickets, seater.has_work)
    QueueRequests(store, writer, tickets, matchmaker.has_work, seater.has_work).add_to(router)
    router.add(CountWaiting, WaitingCounter(store.database, monotonic).count)
    InvitationRequests(store, writer).add_to(router)
    add_previews(store.database, router)
    router.add(OpenTables, partial(open_tables, store, writer))
    router.add(PlayOn, partial(play_on, store, writer))
    BotOffers(store, LadderPairer(store, writer, settings.bot_ladder_seconds)).add_to(router)
    router.add(ChallengeBot, partial(challenge, store, writer))
    router.add(GetUserData, partial(user_data, store.database))
    await start_console(store, router)
    await start_site_status(store, router)
    await router.listen()
    await follow_matches(store, writer)
    await Departures(store, writer).start()
    RoomDeadlines(store, writer).start()
    AbsenceWatcher(store, writer, settings.host_away_seconds).start()
    service.tasks.every(PRUNE_INTERVAL_S, partial(prune_ended_tickets, store.database, settings.ticket_days))
    service.tasks.every(PACK_INTERVAL_S, partial(pack_rooms, store.database))
    seater.start()
    matchmaker.start()


def main() -> None:
    run_service("lobby", LobbySettings, start)
