"""Answering the `tournament.*` requests."""

import hashlib
from collections.abc import Callable
from contextlib import suppress

from hangjack_events.errors import Refusal, Unavailable
from hangjack_events.request import Answer, Caller
from hangjack_events.requests import tournaments as asks
from hangjack_lobby.tournaments import entering, knockout, pool, streams, views
from hangjack_lobby.tournaments.always_open import AlwaysOpenTournaments
from hangjack_lobby.tournaments.runner import TournamentRunner
from hangjack_lobby.tournaments.tournament import Tournament
from hangjack_runtime.router import Handler, Router
from hangjack_runtime.store import Store, Transaction

ENTRY_KEY_CHARS = 24
MAX_TROPHIES_LISTED = 50


class TournamentRequests:
    def __init__(self, store: Store, runner: TournamentRunner, always_open: AlwaysOpenTournaments) -> None:
        self._store = store
        self._runner = runner
        self._always_open = always_open

    def add_to(self, router: Router) -> None:
        router.add(asks.ListTournaments, self._list)
        router.add(asks.GetTournament, self._get)
        router.add(asks.ListMyTournaments, self._list_mine)
        router.add(asks.ListTrophies, self._trophies)
        router.add(asks.QuoteTournament, self._quote)
        router.add(asks.EnterTournament, self._enter)
        router.add(asks.WithdrawFromTournament, self._store.once(self._withdraw))
        router.add(asks.StartTournament, self._changing(entering.ask_to_start))
        router.add(asks.CheckIn, self._changing(knockout.check_in))

    def _changing(self, decide: Callable[[Tournament, str], None]) -> Handler[asks.TournamentChange]:
        async def handle(tx: Transaction, caller: Caller, request: asks.TournamentChange) -> Answer:
            async with self._runner.changing(tx, request.tournament) as (tournament, now):
                decide(tournament, caller.user)
            return asks.TournamentFound(details=views.details(tournament, caller.user, now))

        return self._store.once(handle)

    async def _withdraw(
        self, tx: Transaction, caller: Caller, request: asks.WithdrawFromTournament
    ) -> Answer:
        async with self._runner.changing(tx, request.tournament) as (tournament, now):
            entering.withdraw(tournament, caller.user, only_for_refund=request.only_for_refund)
        return asks.TournamentFound(details=views.details(tournament, caller.user, now))

    async def _enter(self, caller: Caller, request: asks.EnterTournament) -> Answer:
        """A repeated request has the same key, so it resumes the entry and pays no second fee."""
        key = hashlib.sha256(f"{caller.user}/{request.id}".encode()).hexdigest()[:ENTRY_KEY_CHARS]
        async with (
            self._store.transaction() as tx,
            self._runner.changing(tx, request.tournament) as (tournament, now),
        ):
            if key not in tournament.entries:
                entering.enter(
                    tournament,
                    key,
                    caller.user,
                    now,
                    invite_partner=request.invite_partner,
                    invitation=request.invitation,
                )
        if key not in tournament.entries:  # They chose a partner, and kept the entry that they had.
            key = tournament.entrants[caller.user].key
        if tournament.entries[key] in tournament.unpaid:
            tournament = await self._runner.collect_fee(tournament, tournament.entries[key])
        if tournament.entries[key].state == "unpaid":
            raise Refusal(
                "not_enough_coins",
                f"The entry fee is {tournament.terms.fee:,} coins, which is more than you have.",
            )
        return asks.TournamentFound(details=views.details(tournament, caller.user, now))

    async def _list(self, _caller: Caller, _request: asks.ListTournaments) -> Answer:
        if not self._always_open.are_open:
            with suppress(Unavailable):
                await self._always_open.keep_open()
        async with self._store.database.connection() as db:
            found, now = await streams.listed(db), await streams.clock(db)
        return asks.TournamentsFound(tournaments=[views.summary(tournament, now) for tournament in found])

    async def _get(self, caller: Caller, request: asks.GetTournament) -> Answer:
        async with self._store.database.connection() as db:
            tournament_id = request.tournament or await db.fetchval(
                "SELECT tournament FROM tournament_rooms WHERE room = $1", request.room
            )
            tournament, now = await streams.read(db, tournament_id or ""), await streams.clock(db)
        return asks.TournamentFound(details=views.details(tournament, caller.user, now))

    async def _quote(self, caller: Caller, request: asks.QuoteTournament) -> Answer:
        async with self._store.database.connection() as db:
            tournament = await streams.read(db, request.tournament)
        return await pool.quote(self._store.service.calls, tournament, caller.user)

    async def _list_mine(self, caller: Caller, _request: asks.ListMyTournaments) -> Answer:
        async with self._store.database.connection() as db:
            rows = await db.fetch(
                "SELECT tournament FROM tournaments WHERE members @> ARRAY[$1]"
                " AND status IN ('open', 'running') ORDER BY changed_at DESC LIMIT $2",
                caller.user,
                streams.MAX_LISTED,
            )
            if not rows:
                return asks.PlacesFound(places=[])
            found, now = await streams.read_many(db, [row[0] for row in rows]), await streams.clock(db)
        return asks.PlacesFound(places=[views.place(tournament, caller.user, now) for tournament in found])

    async def _trophies(self, _caller: Caller, request: asks.ListTrophies) -> Answer:
        rows = await self._store.database.fetch(
            "SELECT tournament, name, game, changed_at AS at, count(*) OVER () FROM tournaments"
            " WHERE members @> ARRAY[$1] AND $1 = ANY(champions) ORDER BY changed_at DESC LIMIT $2",
            request.user,
            MAX_TROPHIES_LISTED,
        )
        count = rows[0]["count"] if rows else 0
        return asks.TrophiesFound(count=count, trophies=[asks.Trophy(**row) for row in rows])
