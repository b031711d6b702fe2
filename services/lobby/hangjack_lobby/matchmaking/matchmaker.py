"""The matchmaker pairs tickets in repeated passes, and drops those whose owners have gone."""

import asyncio
from collections import defaultdict
from datetime import timedelta

from asyncpg import Record

from hangjack_games.registry import GAMES
from hangjack_lobby.matchmaking.pairing import Party, pair
from hangjack_lobby.matchmaking.stake_limits import REVIEW_INTERVAL_S, review_limited_tickets
from hangjack_lobby.rooms.seeds import new_room_id
from hangjack_lobby.tickets import DECLINED, DISCONNECTED, JUST_ACCEPTED, end_tickets, lock_queue
from hangjack_runtime.bus.surveys import who_is_online
from hangjack_runtime.store import Store

PASS_INTERVAL_S = 0.25
# A replica wakes for the tickets that it writes, so this matters only when that replica has died.
IDLE_INTERVAL_S = 2
PRESENCE_INTERVAL_S = 1
MAX_TICKETS_A_PASS = 20_000
# This is long enough to reload the page. The ticket is not paired meanwhile.
OFFLINE_GRACE = timedelta(seconds=3)
PARTNER_WAIT = timedelta(minutes=2)
WAIT_BOUNDS_S = (1, 2, 5, 10, 20, 30, 60, 120, 300)

_READY = "room IS NULL AND offline_since IS NULL AND ready_at <= now() AND (partner IS NULL OR together)"


class Matchmaker:
    def __init__(self, store: Store, paired: asyncio.Event) -> None:
        self._store = store
        self._paired = paired
        self._has_tickets = False
        self.has_work = asyncio.Event()
        self._waits = {
            game: store.service.metrics.histogram(
                "queue_wait_seconds", "From joining the queue to being paired.", WAIT_BOUNDS_S, game=game
            )
            for game in GAMES
        }

    def start(self) -> None:
        self._store.service.tasks.every(IDLE_INTERVAL_S, self._pass, wake=self.has_work)
        self._store.service.tasks.every(PRESENCE_INTERVAL_S, self._drop_absent)
        self._store.service.tasks.every(REVIEW_INTERVAL_S, self._review_limits)

    async def _review_limits(self) -> None:
        if self._has_tickets:
            await review_limited_tickets(self._store)

    async def _pass(self) -> None:
        [(self._has_tickets, any_is_ready)] = await self._store.database.fetch(
            f"SELECT EXISTS (SELECT FROM tickets), EXISTS (SELECT FROM tickets WHERE {_READY})"
        )
        if any_is_ready:
            await self._pair()
        if self._has_tickets:
            await asyncio.sleep(PASS_INTERVAL_S)
            self.has_work.set()

    async def _pair(self) -> None:
        async with self._store.transaction() as tx:
            await lock_queue(tx)
            pools: dict[tuple[str, str | None, int], dict[str, Record]] = defaultdict(dict)
            for row in await tx.db.fetch(
                "SELECT user_id, game, lounge, stake, partner, skill, avoids || met_too_often AS avoids,"
                " is_newcomer, avoids_newcomers, computers,"
                f" {JUST_ACCEPTED} AS has_just_accepted,"
                " extract(epoch FROM clock_timestamp() - joined_at)::float AS waited_s"
                f" FROM tickets WHERE {_READY} ORDER BY joined_at LIMIT $1",
                MAX_TICKETS_A_PASS,
            ):
                pools[row["game"], row["lounge"], row["stake"]][row["user_id"]] = row
            in_play = {
                game
                for (game,) in await tx.db.fetch(
                    "SELECT DISTINCT live_game FROM rooms WHERE live_game IS NOT NULL AND attended"
                )
            }
            pairings = [
                (new_room_id(), game, lounge, stake, seats)
                for (game, lounge, stake), tickets in pools.items()
                for seats in pair(GAMES[game], _parties(tickets), is_quiet=game not in in_play)
            ]
            if pairings:
                await tx.db.executemany(
                    "WITH made AS (INSERT INTO pairings (room, game, lounge, stake, seats)"
                    "  VALUES ($1, $2, $3, $4, $5))"
                    " UPDATE tickets SET room = $1 WHERE user_id = ANY($5::text[])",
                    pairings,
                )
                tx.after_commit(self._paired.set)
        for _, game, lounge, stake, seats in pairings:
            for user in filter(None, seats):
                self._waits[game].observe(pools[game, lounge, stake][user]["waited_s"])

    async def _drop_absent(self) -> None:
        if not self._has_tickets:
            return
        owners = {user for (user,) in await self._store.database.fetch("SELECT user_id FROM tickets")}
        online = await who_is_online(self._store.service.bus, owners)
        async with self._store.transaction() as tx:
            await lock_queue(tx)
            await tx.db.execute(
                "UPDATE tickets SET offline_since = NULL"
                " WHERE offline_since IS NOT NULL AND user_id = ANY($1::text[])",
                list(online),
            )
            gone = await tx.db.fetch(
                "WITH marked AS (UPDATE tickets SET offline_since = coalesce(offline_since, now())"
                "  WHERE user_id = ANY($1::text[]) RETURNING user_id, offline_since)"
                " SELECT user_id FROM marked WHERE offline_since <= now() - $2::interval",
                list(owners - online),
                OFFLINE_GRACE,
            )
            await end_tickets(tx, {user for (user,) in gone}, DISCONNECTED)
            unanswered = await tx.db.fetch(
                "SELECT user_id FROM tickets"
                " WHERE partner IS NOT NULL AND NOT together AND joined_at < now() - $1::interval",
                PARTNER_WAIT,
            )
            await end_tickets(tx, {user for (user,) in unanswered}, DECLINED)


def _parties(tickets: dict[str, Record]) -> list[Party]:
    """Partners count once, and only when both are ready."""
    parties = []
    for user, ticket in tickets.items():
        if ticket["partner"] is None:
            members = [ticket]
        elif user < ticket["partner"] and ticket["partner"] in tickets:
            members = [ticket, tickets[ticket["partner"]]]
        else:
            continue
        parties.append(
            Party(
                users=tuple(member["user_id"] for member in members),
                skill=sum(member["skill"] for member in members) / len(members),
                waited_s=ticket["waited_s"],
                avoids=frozenset(user for member in members for user in member["avoids"]),
                has_newcomer=any(member["is_newcomer"] for member in members),
                avoids_newcomers=any(member["avoids_newcomers"] for member in members),
                accepts_computers=all(member["computers"] for member in members),
                has_just_accepted=any(member["has_just_accepted"] for member in members),
            )
        )
    return parties
