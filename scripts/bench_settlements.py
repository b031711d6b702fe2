"""Time the wallet's settlement of staked four-player matches, on a scratch Postgres and NATS.

The clock runs from the first result written to match's outbox until the last pot is paid, so it covers the
relay, JetStream and the wallet's commits. Each match also pays two victories and any daily bonus.
"""

import argparse
import asyncio
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from time import perf_counter

import uvloop

from hangjack_events.published.match import MatchEnded
from hangjack_events.requests.stakes import ReserveStakes
from hangjack_events.table import Occupant, Result, TableOptions
from hangjack_games.registry import games_in_order
from hangjack_ops.coin_audit import coin_problems
from hangjack_ops.database import connected
from hangjack_ops.launcher.folder import ServerUrls
from hangjack_ops.launcher.servers import private_servers
from hangjack_runtime.service import Service
from hangjack_runtime.store import Store
from hangjack_runtime.telemetry.logs import configure_logging
from hangjack_wallet.inspection import coin_totals
from hangjack_wallet.main import start
from hangjack_wallet.settings import WalletSettings

MATCHES_A_PLAYER = 5
RESERVATIONS_AT_ONCE = 8
RESULTS_A_COMMIT = 50
POLL_S = 0.02
LIMIT_S = 600


def results(count: int) -> list[MatchEnded]:
    rng, players = Random(0), max(4, 4 * count // MATCHES_A_PLAYER)
    tables = [[(4 * number + seat) % players for seat in range(4)] for number in range(count)]
    rng.shuffle(tables)
    return [
        MatchEnded(
            room=rng.randbytes(12).hex(),
            game=games_in_order()[0].id,
            kind="matchmade",
            table_options=TableOptions(),
            seats=tuple(Occupant(user=f"{user:024x}") for user in table),
            sides=(0, 1, 0, 1),
            result=Result(reason="won", winners=rng.choice([(0, 2), (1, 3)])),
        )
        for table in tables
    ]


async def on_bus(name: str, settings: WalletSettings, stack: AsyncExitStack) -> Service:
    service = Service(name, settings)
    for step in (service.on_exit.aclose, service.tasks.close, service.bus.close, service.on_stop.aclose):
        stack.push_async_callback(step)
    await service.bus.connect()
    await service.calls.start(service.tasks)
    return service


async def reserve_stakes(lobby: Service, matches: list[MatchEnded]) -> None:
    for match in matches:
        await lobby.calls.ask(
            ReserveStakes(room=match.room, lounge="rum_shop", seats=match.seats), limit_s=60
        )


async def measure(urls: ServerUrls, matches: list[MatchEnded]) -> None:
    settings = WalletSettings.model_validate(
        {"database_url": urls.database_url, "nats_url": urls.nats_url, "log_level": "warning"}
    )
    configure_logging("bench", settings)
    async with AsyncExitStack() as stack, asyncio.timeout(LIMIT_S):
        source = await Store.open(await on_bus("match", settings, stack), settings)
        await Store.open(await on_bus("clubs", settings, stack), settings)  # The audit reads its tables.
        await start(await on_bus("wallet", settings, stack), settings)
        db = await stack.enter_async_context(connected(urls.database_url))

        began = perf_counter()
        await asyncio.gather(
            *(
                reserve_stakes(source.service, matches[lane::RESERVATIONS_AT_ONCE])
                for lane in range(RESERVATIONS_AT_ONCE)
            )
        )
        print(f"{len(matches) / (perf_counter() - began):,.0f} tables staked a second")

        began = perf_counter()
        for first in range(0, len(matches), RESULTS_A_COMMIT):
            async with source.transaction() as tx:
                tx.events += matches[first : first + RESULTS_A_COMMIT]
        cursor = "SELECT position FROM wallet.consumer_cursors WHERE consumer = 'results'"
        while await db.fetchval(cursor) != len(matches):  # noqa: ASYNC110
            await asyncio.sleep(POLL_S)
        print(f"{len(matches) / (perf_counter() - began):,.0f} settlements a second")

        problems = [problem async for problem in coin_problems(db)]
        paid = await db.fetchval("SELECT count(*) FROM wallet.transfers WHERE key LIKE 'close:%'")
        print(f"{paid:,} pots paid; {await coin_totals(db)}")
        if problems or paid != len(matches):
            raise SystemExit("\n".join(problems) or "Not every pot was paid.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5_000)
    matches = results(parser.parse_args().matches)
    with tempfile.TemporaryDirectory() as folder, private_servers(Path(folder) / "data") as urls:
        uvloop.run(measure(urls, matches))


if __name__ == "__main__":
    main()
