"""The seater turns a pairing into a room. It checks the people, gets a seed, reserves stakes and fills seats.

Each step may be repeated, by any replica. The pairing's row is deleted in the transaction that opens the room
or calls it off, so exactly one of the two happens. Pairings that reach a step together share its queries.
"""

import asyncio
from dataclasses import dataclass, field
from datetime import timedelta

from hangjack_events.errors import Refusal
from hangjack_events.published.lobby import RoomClosed
from hangjack_events.requests.match import OpenRoom
from hangjack_events.requests.queue import Placed, QueueChanged, TicketEnded
from hangjack_events.requests.stakes import ReserveStakes
from hangjack_events.table import Occupant
from hangjack_games.registry import GAMES
from hangjack_lobby.matchmaking.closed_queues import why_closed
from hangjack_lobby.matchmaking.join_checks import avoided_by, who_has_blocks
from hangjack_lobby.matchmaking.stake_limits import refresh_limits
from hangjack_lobby.rooms import seating
from hangjack_lobby.rooms.fixed_table import TableToOpen, open_fixed_tables
from hangjack_lobby.rooms.room import LobbyRoom
from hangjack_lobby.rooms.seeds import SeedCommitment
from hangjack_lobby.rooms.streams import RoomWriter, lock_rooms, rooms_with_seats_for
from hangjack_lobby.tickets import (
    IN_MATCH,
    PARTNER_LEFT,
    TicketReader,
    cannot_afford,
    end_tickets,
    lock_tickets,
)
from hangjack_runtime.batching import REGROUP_S, Batcher
from hangjack_runtime.bus.surveys import who_is_looking
from hangjack_runtime.store import Store, Transaction

POLL_INTERVAL_S = 2
MAX_SEATINGS_AT_ONCE = 200
RETRY_AFTER = timedelta(seconds=5)
# This is under `RETRY_AFTER`, so the second look at a table that is not confirmed calls it off.
CONFIRM_WITHIN = timedelta(seconds=4)
# This is well inside the minute after which the wallet voids a staked room that has not begun.
GIVE_UP_AFTER = timedelta(seconds=30)
# A called-off stake takes a moment to come back, and its owner must not be turned away as short meanwhile.
REFUND_WAIT = timedelta(seconds=2)

STAKE_CHANGED = TicketEnded(code="stake_changed", message="This lounge's stake has changed. Queue again.")


@dataclass(frozen=True)
class QueuePairing:
    room: str
    game: str
    lounge: str | None
    stake: int
    seats: list[str | None]
    is_stale: bool
    is_past_confirming: bool
    #: A gateway takes seconds to notice a phone that has gone, so a stake needs the page's own word.
    unconfirmed: list[str]

    @property
    def people(self) -> list[str]:
        return [user for user in self.seats if user]

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        return tuple(Occupant(user=user) if user else Occupant(bot="normal") for user in self.seats)

    def table(self, commitment: str, pace: str) -> TableToOpen:
        return TableToOpen(
            seed=SeedCommitment(self.room, commitment),
            game=self.game,
            kind="matchmade",
            seats=self.occupants,
            options={"pace": pace},
            stake=self.stake,
            lounge=self.lounge,
        )


@dataclass(frozen=True)
class Obstacle:
    """An obstacle calls a pairing off. Everyone who is not turned away keeps their place in the queue."""

    turned_away: list[str] = field(default_factory=list)
    why: TicketEnded | None = None


#: A pairing that has been checked comes with its seed's commitment, or with what stands in its way.
Checked = tuple[QueuePairing, str | Obstacle]


class MatchSeater:
    def __init__(self, store: Store, writer: RoomWriter, tickets: TicketReader, pace: str) -> None:
        self._store = store
        self._writer = writer
        self._tickets = tickets
        self._pace = pace
        self._seating: set[asyncio.Task[None]] = set()
        self._may_have_more = False
        self._people = Batcher(store.service.tasks, self._ask_about_people)
        self._conclusions = Batcher(
            store.service.tasks, self._conclude, key=lambda checked: checked[0].room, max_rest_s=REGROUP_S
        )
        self.has_work = asyncio.Event()

    def start(self) -> None:
        self._store.service.tasks.every(POLL_INTERVAL_S, self._take_due, wake=self.has_work)

    async def _take_due(self) -> None:
        free, self._may_have_more = MAX_SEATINGS_AT_ONCE - len(self._seating), True
        rows = await self._store.database.fetch(
            "UPDATE pairings SET due_at = now() + $1 WHERE room = ANY(ARRAY("
            " SELECT room FROM pairings WHERE due_at <= now()"
            " ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED))"
            " RETURNING room, game, lounge, stake, seats, created_at < now() - $3::interval AS is_stale,"
            " created_at < now() - $4::interval AS is_past_confirming,"
            " ARRAY(SELECT user_id FROM tickets WHERE room = pairings.room AND must_confirm) AS unconfirmed",
            RETRY_AFTER,
            free,
            GIVE_UP_AFTER,
            CONFIRM_WITHIN,
        )
        self._may_have_more = len(rows) == free
        for row in rows:
            task = self._store.service.tasks.spawn(self._seat(QueuePairing(**row)))
            self._seating.add(task)
            task.add_done_callback(self._done)

    def _done(self, task: asyncio.Task[None]) -> None:
        if self._may_have_more:
            self.has_work.set()
        self._seating.discard(task)

    async def _seat(self, pairing: QueuePairing) -> None:
        if pairing.unconfirmed and not pairing.is_past_confirming:
            return  # The last to confirm makes it due again.
        if obstacle := await self._check_people(pairing):
            await self._conclusions.run((pairing, obstacle))
            return
        commitment = (await self._store.service.calls.ask(OpenRoom(room=pairing.room))).commitment
        await self._conclusions.run((pairing, await self._reserve_stakes(pairing) or commitment))

    async def _ask_about_people(self, tables: list[list[str]]) -> list[tuple[set[str], set[str]]]:
        """Every table gets all those who are present, and all those who block or are blocked."""
        service, people = self._store.service, [user for table in tables for user in table]
        # A block shows from both ends, so a table's first person need not be asked about.
        others = [user for table in tables for user in table[1:]]
        present, with_blocks = await asyncio.gather(
            who_is_looking(service.bus, people), who_has_blocks(service.calls, others)
        )
        return [(present, with_blocks)] * len(tables)

    async def _check_people(self, pairing: QueuePairing) -> Obstacle | None:
        """Look for absence and blocks, and note them on the tickets, or the next pass would choose the same
        table."""
        if pairing.is_stale:
            return Obstacle()
        if pairing.unconfirmed:
            return await self._note_offline(pairing.unconfirmed)
        service, database, people = self._store.service, self._store.database, pairing.people
        present, with_blocks = await self._people.run(people)
        if offline := [user for user in people if user not in present]:
            return await self._note_offline(offline)
        for user in filter(with_blocks.__contains__, people):
            avoids = await avoided_by(service.calls, user)
            if blocked := [other for other in people if other in avoids]:
                tickets = await database.fetch(
                    "UPDATE tickets SET avoids = $2 WHERE user_id = $1 RETURNING partner", user, avoids
                )
                is_partner = any(ticket["partner"] in blocked for ticket in tickets)
                return Obstacle([user], PARTNER_LEFT) if is_partner else Obstacle()
        return None

    async def _note_offline(self, users: list[str]) -> Obstacle:
        await self._store.database.fetch(
            "UPDATE tickets SET offline_since = coalesce(offline_since, now())"
            " WHERE user_id = ANY($1::text[])",
            users,
        )
        return Obstacle()

    async def _reserve_stakes(self, pairing: QueuePairing) -> Obstacle | None:
        if pairing.lounge is None:
            return None
        sides = GAMES[pairing.game].sides(len(pairing.seats))
        try:
            funds = await self._store.service.calls.ask(
                ReserveStakes(room=pairing.room, lounge=pairing.lounge, seats=pairing.occupants, sides=sides)
            )
        except Refusal as refusal:
            if refusal.code != "unknown_lounge":
                raise
            return Obstacle(pairing.people, TicketEnded(code=refusal.code, message=refusal.message))
        if funds.stake != pairing.stake:
            return Obstacle(pairing.people, STAKE_CHANGED)
        if funds.limited:
            await refresh_limits(self._store, pairing.people)
            return Obstacle()
        return Obstacle(funds.short, cannot_afford(funds.stake)) if funds.short else None

    async def _conclude(self, batch: list[Checked]) -> list[None]:
        """Open each pairing's room or call it off, unless another replica has."""
        async with self._store.transaction() as tx:
            rows = await tx.db.fetch(
                "SELECT room, created_at >= now() - $2::interval AS is_in_time FROM pairings"
                " WHERE room = ANY($1::text[]) ORDER BY room FOR UPDATE",
                [pairing.room for pairing, _ in batch],
                GIVE_UP_AFTER,
            )
            in_time = {row["room"]: row["is_in_time"] for row in rows}
            ours = [
                (pairing, outcome if in_time[pairing.room] or isinstance(outcome, Obstacle) else Obstacle())
                for pairing, outcome in batch
                if pairing.room in in_time
            ]
            await self._open_or_call_off(tx, ours)
            tx.defer("DELETE FROM pairings WHERE room = ANY($1::text[])", list(in_time))
        return [None] * len(batch)

    async def _open_or_call_off(self, tx: Transaction, batch: list[Checked]) -> None:
        people = [user for pairing, outcome in batch if isinstance(outcome, str) for user in pairing.people]
        # Rooms are locked before tickets, as a room's start locks them, to avoid a deadlock.
        rooms = await lock_rooms(tx, await rooms_with_seats_for(tx.db, people, only_waiting=True))
        tickets = await lock_tickets(tx, {user for pairing, _ in batch for user in pairing.people})
        waiting = [room for room in rooms if room.status == "waiting"]
        busy = {user for room in waiting if room.created.kind != "private" for user in room.people}
        busy.update(user for user in people if tickets[user]["is_in_match"])
        tables = []
        for pairing, outcome in batch:
            if isinstance(outcome, Obstacle):
                await self._call_off(tx, pairing, outcome)
            elif why := why_closed(tx.service, pairing.game, pairing.lounge):
                await self._call_off(tx, pairing, Obstacle(pairing.people, why))
            elif any(tickets[user]["room"] != pairing.room for user in pairing.people):
                await self._call_off(tx, pairing, Obstacle())
            elif elsewhere := busy.intersection(pairing.people):
                await self._call_off(tx, pairing, Obstacle(list(elsewhere), IN_MATCH))
            else:
                tables.append(pairing.table(outcome, self._pace))
        if tables:
            await self._open(tx, tables, waiting)

    async def _open(self, tx: Transaction, tables: list[TableToOpen], waiting: list[LobbyRoom]) -> None:
        placed = {seat.user: table.seed for table in tables for seat in table.seats if seat.user}
        # A private room that started later would put them at two tables.
        for room in waiting:
            for user in placed:
                if user in room.people_and_expected:
                    seating.leave(room, user)
        await self._writer.save(tx, *waiting)
        await end_tickets(tx, placed, "matched")
        for user, seed in placed.items():
            tx.push(user, QueueChanged(match=Placed(room=seed.room, commitment=seed.commitment)))
        await open_fixed_tables(tx, self._writer, tables)

    async def _call_off(self, tx: Transaction, pairing: QueuePairing, obstacle: Obstacle) -> None:
        # This voids the room, and the wallet then returns any stakes that it reserved.
        tx.publish(RoomClosed(room=pairing.room))
        released = await tx.db.fetch(
            "UPDATE tickets SET room = NULL, ready_at = now() + $2 WHERE room = $1 RETURNING user_id",
            pairing.room,
            REFUND_WAIT if pairing.lounge else timedelta(),
        )
        users = {user for (user,) in released}
        if obstacle.why:
            await end_tickets(tx, users.intersection(obstacle.turned_away), obstacle.why)
        await self._tickets.announce(tx, users)
