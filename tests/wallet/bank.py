"""Calls a wallet over the bus, and hands it events as its consumers do."""

import uuid
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, date, datetime, timedelta
from urllib.parse import urlsplit

import asyncpg

from hangjack_events.earning import DAYS_AS_NEWCOMER
from hangjack_events.published.match import MatchEnded
from hangjack_events.request import Caller
from hangjack_events.requests.stakes import ReserveStakes
from hangjack_events.requests.wallet import GetBalance, GetStatement
from hangjack_events.table import Occupant, Result, TableOptions
from hangjack_ops.coin_audit import coin_problems
from hangjack_runtime.consumers.consumer import Published
from hangjack_runtime.service import Service
from hangjack_runtime.storage.database import Database
from hangjack_runtime.storage.migrate import migrate
from hangjack_runtime.store import Store
from hangjack_wallet.coins.ledger import SHOP, Leg, open_ledger, player
from hangjack_wallet.economy.loading import load_economy
from hangjack_wallet.main import start
from hangjack_wallet.payouts.results import pay_results
from hangjack_wallet.settings import WalletSettings
from tests.support.sockets import query

ECONOMY = load_economy()
REWARDS = ECONOMY.rewards


def new_id():
    return uuid.uuid4().hex


def seats_of(users):
    return tuple(Occupant(user=user) if user else Occupant(bot="normal") for user in users)


def ended(users, reason="won", *, room=None, kind="matchmade", options=None, **result):
    return MatchEnded(
        room=room or new_id(),
        game="all_fours" if len(users) == 4 else "psychic",
        kind=kind,
        table_options=TableOptions(**options or {}),
        seats=seats_of(users),
        sides=tuple(seat % 2 for seat in range(len(users))),
        result=Result(reason=reason, **result),
    )


@asynccontextmanager
async def running_service(name, settings):
    service = Service(name, settings)
    try:
        await service.bus.connect()
        await service.calls.start(service.tasks)
        yield service
    finally:
        await service.on_stop.aclose()
        await service.bus.close()
        await service.tasks.close()
        await service.on_exit.aclose()


@asynccontextmanager
async def open_bank(servers, **fields):
    """A wallet in this process, on a database of its own."""
    name = f"wallet_{uuid.uuid4().hex}"
    await query(servers, f"CREATE DATABASE {name}")
    url = urlsplit(servers.database_url)._replace(path=f"/{name}").geturl()
    settings = WalletSettings(database_url=url, nats_url=servers.nats_url, **fields)
    async with AsyncExitStack() as services:
        wallet, match = [
            await services.enter_async_context(running_service(role, settings))
            for role in ("wallet", "match")
        ]
        await Store.open(match, settings)  # The audit reads its rooms.
        clubs = Database(url, "clubs", 1)  # And its tournaments.
        await clubs.open()
        services.callback(clubs.close)
        await migrate(clubs, "clubs", "hangjack_clubs")
        await start(wallet, settings)
        store = Store(wallet, settings)
        await store.database.open()
        services.callback(store.database.close)
        # A new connection for each look would cost more than the test that looks.
        pool = await asyncpg.create_pool(url, min_size=1, max_size=4)
        services.callback(pool.terminate)
        yield Bank(store, url, settings, pool)


class Bank:
    def __init__(self, store, database_url, settings, pool):
        self.store, self.database_url, self.settings, self.pool = store, database_url, settings, pool

    async def query(self, sql, *arguments):
        return await self.pool.fetch(sql, *arguments)

    async def ask(self, call, user="", **options):
        if getattr(call, "id", None) == "":
            call = call.model_copy(update={"id": new_id()})
        caller = Caller(user=user).to_json()
        return await self.store.service.calls.ask(call, caller=caller, limit_s=30, **options)

    async def balances(self, *users):
        return [(await self.ask(GetBalance(), user)).balance for user in users]

    async def gains(self, *users):
        return [balance - REWARDS.welcome for balance in await self.balances(*users)]

    async def lines(self, user):
        """Oldest first, after the welcome gift."""
        page = await self.ask(GetStatement(limit=100), user)
        return [(line.text, line.amount) for line in reversed(page.lines)][1:]

    async def leave_with(self, user, coins):
        async with self.store.transaction() as tx, open_ledger(tx, REWARDS, [user]) as ledger:
            spent = ledger.balances[user] - coins
            ledger.transfer(new_id(), [Leg(player(user), -spent, "purchase"), Leg(SHOP, spent, "purchase")])

    async def give_history(self, *users):
        """So that they are no longer newcomers."""
        days = [date(2020, 1, day + 1) for day in range(DAYS_AS_NEWCOMER)]
        await self.query("INSERT INTO wallet.days_played SELECT unnest($1::text[]), $2", users, days)

    async def stake(self, users, lounge="rum_shop"):
        room = new_id()
        assert (await self.ask(ReserveStakes(room=room, lounge=lounge, seats=seats_of(users)))).short == []
        return room

    async def enqueue(self, *events, days_later=0, apply=pay_results):
        at = datetime.now(UTC) + timedelta(days=days_later)
        async with self.store.transaction() as tx:
            await apply(REWARDS, tx, [Published(0, at, event) for event in events])

    async def problems(self):
        async with self.pool.acquire() as db:
            return [problem async for problem in coin_problems(db)]
