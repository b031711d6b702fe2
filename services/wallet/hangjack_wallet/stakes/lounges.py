"""Stakes, from the lobby's request to the start of the match."""

import asyncio
from contextlib import suppress
from datetime import timedelta

from hangjack_events.errors import Refusal, Unavailable
from hangjack_events.request import Caller
from hangjack_events.requests.match import GetStage, Stage, VoidRoom
from hangjack_events.requests.stakes import CheckFunds, Funds, HoldStakes, ListLounges, Lounge, Lounges
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store
from hangjack_wallet.economy import Economy, LoungeEntry
from hangjack_wallet.results import CALLED_OFF
from hangjack_wallet.stakes.holds import Hold, place_hold, refund_holds, room_hold

MAX_ROOMS_A_SWEEP = 200


class Stakes:
    def __init__(self, store: Store, economy: Economy, start_limit_s: int) -> None:
        self._store = store
        self._economy = economy
        self._start_limit = timedelta(seconds=start_limit_s)

    def add_to(self, router: Router) -> None:
        router.add(ListLounges, self._list)
        router.add(CheckFunds, self._check)
        router.add(HoldStakes, self.hold)

    async def _list(self, _caller: Caller, _request: ListLounges) -> Lounges:
        lounges = [Lounge(id=id_, **dict(entry)) for id_, entry in self._economy.lounge.items()]
        return Lounges(lounges=sorted(lounges, key=lambda lounge: lounge.stake))

    def _lounge(self, lounge: str) -> LoungeEntry:
        if lounge not in self._economy.lounge:
            known = ", ".join(self._economy.lounge) or "none"
            raise Refusal("unknown_lounge", f"There is no such lounge. This server has: {known}.")
        return self._economy.lounge[lounge]

    async def _check(self, _caller: Caller, call: CheckFunds) -> Funds:
        stake, welcome = self._lounge(call.lounge).stake, self._economy.rewards.welcome
        rows = await self._store.database.fetch(
            "SELECT user_id, balance FROM wallets WHERE user_id = ANY($1)", call.users
        )
        balances = {row["user_id"]: row["balance"] for row in rows}
        return Funds(stake=stake, short=[user for user in call.users if balances.get(user, welcome) < stake])

    async def hold(self, _caller: Caller, call: HoldStakes) -> Funds:
        lounge, users = self._lounge(call.lounge), [seat.user for seat in call.seats]
        hold = Hold(room_hold(call.room), lounge.name, lounge.stake, users, room=call.room)
        async with self._store.transaction() as tx:
            return await place_hold(tx, self._economy.rewards, hold)

    async def sweep(self) -> None:
        """Refund the holds whose match never began. Only a void in the match's log rules out a late start."""
        due = await self._store.database.fetch(
            "SELECT room FROM holds WHERE open AND room IS NOT NULL AND checked_at < now() - $1::interval"
            " ORDER BY checked_at LIMIT $2",
            self._start_limit,
            MAX_ROOMS_A_SWEEP,
        )
        if not due:
            return
        stages = await asyncio.gather(*(self._void_unless_begun(room) for (room,) in due))
        answered = {room_hold(room): stage for (room,), stage in zip(due, stages, strict=True) if stage}
        async with self._store.transaction() as tx:
            void = [hold for hold, stage in answered.items() if stage == "void"]
            await refund_holds(tx, self._economy.rewards, void, CALLED_OFF)
        await self._store.database.fetch(
            "UPDATE holds SET checked_at = now() WHERE id IN ("
            " SELECT id FROM holds WHERE id = ANY($1) AND open FOR UPDATE SKIP LOCKED)",
            list(answered),
        )

    async def _void_unless_begun(self, room: str) -> Stage | None:
        calls = self._store.service.calls
        with suppress(Unavailable):
            await calls.ask(VoidRoom(room=room))
            return (await calls.ask(GetStage(room=room))).stage
        return None
