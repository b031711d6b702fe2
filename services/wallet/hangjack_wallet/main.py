from functools import partial

from hangjack_events.published.match import MatchEnded, RoomVoided
from hangjack_runtime.consumer import Consumer
from hangjack_runtime.router import Router
from hangjack_runtime.service import Service, run_service
from hangjack_runtime.store import Store
from hangjack_wallet.ads import Billboard
from hangjack_wallet.allowances import prune_allowances
from hangjack_wallet.cash.checkouts import Checkouts
from hangjack_wallet.cash.console import add_payment_actions
from hangjack_wallet.cash.labels import Labels
from hangjack_wallet.cash.list_reader import ListReader
from hangjack_wallet.cash.payment_checker import PaymentChecker
from hangjack_wallet.cash.pruning import prune_orders
from hangjack_wallet.cash.sweep import Sweep
from hangjack_wallet.cash.till import Till, configured_providers
from hangjack_wallet.cash.webhooks import Webhooks
from hangjack_wallet.console import start_console
from hangjack_wallet.economy_file import configured_economy
from hangjack_wallet.grants import PLAYER_EVENTS, pay_grants
from hangjack_wallet.results import pay_results
from hangjack_wallet.settings import WalletSettings
from hangjack_wallet.shop import Shop
from hangjack_wallet.stakes.lounges import Stakes
from hangjack_wallet.stakes.pools import Pools
from hangjack_wallet.statements import Statements
from hangjack_wallet.waiter import Waiter

SWEEP_INTERVAL_S = 2
PRUNE_INTERVAL_S = 600


async def start(service: Service, settings: WalletSettings) -> None:
    economy = configured_economy(settings)
    rewards = economy.rewards
    providers = configured_providers(settings)
    store = await Store.open(service, settings)
    till = Till(store, rewards, providers, await Labels.load(store.database))
    checker, billboard = PaymentChecker(store, till, economy), Billboard(store, economy)
    stakes, waiter = Stakes(store, economy, settings.stake_wait_seconds), Waiter(store, economy)
    router = Router(service)
    for part in (
        Statements(store, rewards),
        Shop(store, economy, providers),
        Pools(store, economy),
        Checkouts(store, settings, economy, till),
        Webhooks(store.database, till, checker),
        billboard,
        stakes,
        waiter,
    ):
        part.add_to(router)
    await start_console(store, router, economy)
    add_payment_actions(store, router)
    await router.listen()
    await Consumer(store, "results", "match", [MatchEnded, RoomVoided], partial(pay_results, rewards)).start()
    await Consumer(store, "grants", "players", PLAYER_EVENTS, partial(pay_grants, rewards)).start()
    Sweep(store, till, settings.payment_check_seconds).start()
    checker.start()
    await ListReader(store, till, checker).start()
    service.tasks.spawn(billboard.announce())
    service.tasks.every(SWEEP_INTERVAL_S, stakes.sweep)
    service.tasks.every(PRUNE_INTERVAL_S, waiter.clear_old_tables)
    service.tasks.every(
        PRUNE_INTERVAL_S, store.retention.when_caught_up(partial(prune_allowances, store.database))
    )
    service.tasks.every(PRUNE_INTERVAL_S, partial(prune_orders, store.database))


def main() -> None:
    run_service("wallet", WalletSettings, start)
