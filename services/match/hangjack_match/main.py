import asyncio
import signal

from hangjack_match.console import start_console
from hangjack_match.host import Host
from hangjack_match.intake import start_intake
from hangjack_match.intermission import follow_intermission
from hangjack_match.leases import Leases
from hangjack_match.replays.handlers import start_replays
from hangjack_match.rulebooks import Rulebooks
from hangjack_match.settings import MatchSettings
from hangjack_match.tables import table_consumer
from hangjack_match.timekeeper import Timekeeper
from hangjack_runtime.router import Router
from hangjack_runtime.service import Service, run_service
from hangjack_runtime.store import Store


async def start(service: Service, settings: MatchSettings) -> None:
    rulebooks = Rulebooks(settings.content_dir)
    store = await Store.open(service, settings, patient_relay=True)
    host = Host(store, settings, rulebooks)
    service.on_exit.callback(host.searches.close)
    # Without its writer a worker would keep its shards and play none of them.
    service.tasks.spawn(host.writer.run()).add_done_callback(_stop_if_failed)

    leases = Leases(host, service.id)
    await start_intake(host, leases)
    await leases.start()
    service.checks["shards"] = leases.cover_every_shard
    service.on_stop.push_async_callback(leases.leave)

    service.metrics.gauge("live_rooms", "Matches being played on this worker.", lambda: host.live_rooms)
    service.metrics.gauge("shards_owned", "Shards that this worker leases.", lambda: len(leases.shards))
    service.own_vitals = lambda: {
        "live_rooms": host.live_rooms,
        "moves": host.writer.moves.totals[()],
        "shards": sorted(leases.shards),
    }

    await Timekeeper(host, leases).start()
    await table_consumer(store).start()
    await follow_intermission(store)
    router = Router(service)
    await start_replays(store, router)
    await start_console(store, router)
    await router.listen()


def _stop_if_failed(task: asyncio.Task[None]) -> None:
    if not task.cancelled():
        signal.raise_signal(signal.SIGTERM)


def main() -> None:
    run_service("match", MatchSettings, start)
