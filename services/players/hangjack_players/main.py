from hangjack_players.bans import start_enforcing_bans
from hangjack_players.console import start_console
from hangjack_players.download import Download
from hangjack_players.erasure import Erasure
from hangjack_players.facebook.app import FacebookApp
from hangjack_players.facebook.deletion import FacebookDeletion
from hangjack_players.facebook.login import FacebookLogin
from hangjack_players.facts import Facts
from hangjack_players.friends import Friends
from hangjack_players.logins.requests import Logins
from hangjack_players.progress import start_progress
from hangjack_players.retention import Retention
from hangjack_players.sessions import Sessions
from hangjack_players.settings import PlayersSettings, RetentionSettings
from hangjack_players.users import Users
from hangjack_runtime.router import Router
from hangjack_runtime.service import Service, load_settings, run_service
from hangjack_runtime.settings import WordListSettings
from hangjack_runtime.store import Store
from hangjack_runtime.word_list import WordList


async def start(service: Service, settings: PlayersSettings) -> None:
    facebook = FacebookApp.configured(settings)
    words = WordList.configured(load_settings(WordListSettings))
    store = await Store.open(service, settings)
    router = Router(service)
    Sessions(store, words).add_to(router)
    Users(store, words).add_to(router)
    Facts(store).add_to(router)
    Friends(store).add_to(router)
    logins = Logins(store, words)
    logins.add_to(router)
    Erasure(store, logins).add_to(router)
    Download(store).add_to(router)
    FacebookLogin(store, facebook, words).add_to(router)
    FacebookDeletion(store, facebook).add_to(router)
    await start_enforcing_bans(store)
    await start_progress(store, router)
    Retention(store, load_settings(RetentionSettings)).start()
    await start_console(store, router)
    await router.listen()


def main() -> None:
    run_service("players", PlayersSettings, start)
