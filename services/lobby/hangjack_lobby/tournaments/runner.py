"""The runner starts tournaments, opens their tables, takes their results and pays their prizes.

Other services are asked first, without a lock. Their answers are then recorded under the tournament's lock
if they are still wanted, so any number of replicas may do the same step and one of them counts.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from random import SystemRandom

from hangjack_events import subjects
from hangjack_events.errors import Refusal
from hangjack_events.published.lobby import RoomClosed
from hangjack_events.published.match import MatchEnded, RoomVoided
from hangjack_events.published.players import UserBanned, UserGone
from hangjack_events.requests.tournaments import TournamentChanged
from hangjack_events.requests.user_facts import GetSkills
from hangjack_events.table import Result
from hangjack_lobby.matchmaking.join_checks import avoided_by
from hangjack_lobby.rooms.fixed_table import open_fixed_table
from hangjack_lobby.rooms.seeds import SeedCommitment, commit_to_seed
from hangjack_lobby.rooms.streams import RoomWriter
from hangjack_lobby.tournaments import entering, events, knockout, pool, streams, views
from hangjack_lobby.tournaments.bracket import Pairing
from hangjack_lobby.tournaments.tournament import Tournament, TournamentEntry
from hangjack_lobby.tournaments.uptime import Uptime
from hangjack_runtime.store import Store, Transaction

SWEEP_INTERVAL_S = 1
RETRY_AFTER = timedelta(seconds=2)
MAX_IN_PROGRESS = 16

# Putting off `due_at` keeps the other replicas away, and is the retry if this one fails.
CLAIM_DUE = """
UPDATE tournaments SET due_at = now() + $1 WHERE tournament = ANY(ARRAY(
    SELECT tournament FROM tournaments WHERE due_at <= now() AND tournament <> ALL($2::text[])
    ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
)) RETURNING tournament
"""


class TournamentRunner:
    def __init__(self, store: Store, writer: RoomWriter) -> None:
        self._store = store
        self._calls = store.service.calls
        self._writer = writer
        self._uptime = Uptime("gateway", "database")
        self._wake = asyncio.Event()
        self._in_progress: set[str] = set()

    async def start(self) -> None:
        service = self._store.service
        await service.bus.listen(subjects.PULSE, lambda _data, _reply: self._uptime.note("gateway"))
        service.tasks.every(SWEEP_INTERVAL_S, self._sweep, wake=self._wake)

    @asynccontextmanager
    async def changing(
        self, tx: Transaction, tournament_id: str
    ) -> AsyncIterator[tuple[Tournament, datetime]]:
        """Yield the locked tournament and the time.

        Afterwards, advance the bracket and save what was recorded.
        """
        tournament, now = await streams.lock(tx.db, tournament_id), await streams.clock(tx.db)
        before = set(tournament.entrants)
        yield tournament, now
        knockout.advance(tournament, now)
        if tournament.unsaved:
            await streams.save(tx.db, tournament, now)
            for user in before | set(tournament.entrants):
                tx.push(user, TournamentChanged(place=views.place(tournament, user, now)))
            tx.after_commit(self._wake.set)

    async def collect_fee(self, tournament: Tournament, entry: TournamentEntry) -> Tournament:
        reserved = await pool.reserve_fee(self._calls, tournament, entry)
        async with self._store.transaction() as tx, self.changing(tx, tournament.id) as (locked, _):
            entering.note_fee(locked, entry.key, reserved=reserved)
        return locked

    async def take_results(self, tx: Transaction, endings: Iterable[MatchEnded | RoomVoided]) -> None:
        ended = {one.room: one for one in endings if isinstance(one, RoomVoided) or one.kind == "tournament"}
        if not ended:
            return
        for tournament_id, room in await tx.db.fetch(
            "SELECT tournament, room FROM tournament_rooms WHERE room = ANY($1::text[]) ORDER BY tournament",
            list(ended),
        ):
            async with self.changing(tx, tournament_id) as (tournament, _):
                if isinstance(event := ended[room], MatchEnded):
                    knockout.note_result(tournament, room, event.seats, event.result)
                else:
                    knockout.note_result(tournament, room, (), Result(reason="abandoned"))

    async def take_departures(self, tx: Transaction, departures: Iterable[UserGone]) -> None:
        """Withdraw these users from every tournament. Call it before locking any room."""
        # A ban can be lifted, so a prize that is won already stays, as the coins in the wallet do.
        gone = [
            (event.user, entering.remove_if_still_in if isinstance(event, UserBanned) else entering.remove)
            for event in departures
        ]
        for (tournament_id,) in await tx.db.fetch(
            "SELECT tournament FROM tournaments WHERE members && $1::text[] AND status IN ('open', 'running')"
            " ORDER BY tournament",
            [user for user, _ in gone],
        ):
            async with self.changing(tx, tournament_id) as (tournament, _):
                for user, remove in gone:
                    remove(tournament, user)

    async def _sweep(self) -> None:
        room_for = MAX_IN_PROGRESS - len(self._in_progress)
        due = await self._store.database.fetch(CLAIM_DUE, RETRY_AFTER, list(self._in_progress), room_for)
        self._uptime.note("database")
        for (tournament_id,) in due:
            self._in_progress.add(tournament_id)
            self._store.service.tasks.spawn(self._run_due_steps(tournament_id))

    async def _run_due_steps(self, tournament_id: str) -> None:
        try:
            async with self._store.database.connection() as db:
                tournament, now = await streams.read(db, tournament_id), await streams.clock(db)
            if tournament.status == "running":
                await self._open_tables(tournament, now)
            for entry in tournament.unpaid:
                await self.collect_fee(tournament, entry)
            for key in tournament.refunds_owed:
                await self._refund(tournament, key)
            if entering.is_time_to_start(tournament, now):
                await self._start(tournament)
            if tournament.is_unsettled:
                await self._settle(tournament)
        except Refusal as refusal:
            if not refusal.retryable:
                raise
        finally:
            self._in_progress.remove(tournament_id)
            self._wake.set()  # The sweep passed it over meanwhile, and its next step may be due.

    async def _refund(self, tournament: Tournament, key: str) -> None:
        await pool.refund_fee(self._calls, tournament, key)
        async with self._store.transaction() as tx, self.changing(tx, tournament.id) as (locked, _):
            if key in locked.refunds_owed:
                locked.record(events.FeeRefunded(entry=key))

    async def _start(self, tournament: Tournament) -> None:
        asked = GetSkills(game=tournament.terms.game, users=list(tournament.entrants))
        skills = (await self._calls.ask(asked)).skills
        partnered = asked.users if tournament.terms.team_size > 1 else []
        avoided = await asyncio.gather(*(avoided_by(self._calls, user) for user in partnered))
        blocks = dict(zip(partnered, avoided, strict=True))
        async with self._store.transaction() as tx, self.changing(tx, tournament.id) as (locked, now):
            if entering.is_time_to_start(locked, now) and set(locked.entrants) <= set(skills):
                entering.start(locked, skills, SystemRandom(), blocks)

    async def _open_tables(self, tournament: Tournament, now: datetime) -> None:
        strict = self._uptime.seconds >= tournament.terms.call_seconds
        # This is a trial on the unlocked copy, to learn how many rooms to ask for.
        knockout.advance(tournament, now, strict=strict)
        wanted = knockout.tables_wanted(tournament, now, strict=strict)
        seeds = await asyncio.gather(*(commit_to_seed(self._calls) for _ in wanted))
        async with self._store.transaction() as tx, self.changing(tx, tournament.id) as (locked, _):
            knockout.advance(locked, now, strict=strict)
            wanted = knockout.tables_wanted(locked, now, strict=strict)
            for pairing, seed in zip(wanted, seeds, strict=False):
                await _open_match(tx, self._writer, locked, pairing, seed)
            for spare in seeds[len(wanted) :]:
                tx.publish(RoomClosed(room=spare.room))

    async def _settle(self, tournament: Tournament) -> None:
        settled = await pool.settle(self._calls, tournament)
        async with self._store.transaction() as tx, self.changing(tx, tournament.id) as (locked, _):
            if locked.is_unsettled:
                locked.record(settled)


async def _open_match(
    tx: Transaction, writer: RoomWriter, tournament: Tournament, pairing: Pairing, seed: SeedCommitment
) -> None:
    """The room and the tournament's record of it commit together, so a pairing cannot get two."""
    seats, options = knockout.seats_for(tournament, pairing), dict(tournament.terms.options)
    if not any(seat.user for seat in seats):
        options["pace"] = "instant"
    room = await open_fixed_table(
        tx,
        writer,
        seed,
        game=tournament.terms.game,
        kind="tournament",
        seats=seats,
        options=options,
        others_wait=knockout.others_wait(tournament, [seat.user for seat in seats]),
    )
    tournament.record(
        events.TableOpened(pairing=pairing.number, room=room.id, commitment=room.created.commitment)
    )
