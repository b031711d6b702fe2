"""What happens in a room with nobody sending anything: ticks, bots' moves, time-outs, absence."""

import asyncio
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any

from hangjack_engine.draft import Draft
from hangjack_games.game import Pause, Waiting
from hangjack_match.bots import choose_now
from hangjack_match.intermission import intermission_ms
from hangjack_match.timeouts import enforce

if TYPE_CHECKING:
    from hangjack_match.room import Room

CHECK_INTERVAL_S = 1.0
# Someone who reconnects without asking to watch is found again by this.
REMIND_AWAY_INTERVAL_S = 5.0
# The key of the table's own timer, among the seats'.
TABLE = -1


class Pacer:
    __slots__ = ("_room", "_stopped", "_timers", "check_at")

    def __init__(self, room: "Room") -> None:
        self._room = room
        self._timers: dict[int, asyncio.Handle | asyncio.Task[None]] = {}
        self._stopped = False
        self.check_at = 0.0

    def stop(self) -> None:
        if self._stopped:
            return
        self._stopped = True
        for timer in self._timers.values():
            timer.cancel()
        # The room holds its pacer, and a cycle would keep every finished match until a full collection.
        del self._room

    def plan(self) -> None:
        """Called after each commit, so that the table never runs ahead of its log by itself."""
        if self._stopped or (record := self._room.record).stage != "live":
            return
        self.check_at = 0.0
        status = record.status
        if isinstance(status, Pause) and TABLE not in self._timers:
            self._timers[TABLE] = (
                self._room.shard.host.tasks.spawn(self._rest(status.ms))
                if status.intermission
                else asyncio.get_running_loop().call_later(status.ms / 1000, self._tick)
            )
        elif isinstance(status, Waiting) and record.is_attended:
            for seat in status.moves:
                if (record.seats[seat].bot or record.seats[seat].held) and seat not in self._timers:
                    delay_s = 0 if record.is_instant else status.bot_delay_ms / 1000
                    self._timers[seat] = self._room.shard.host.tasks.spawn(self._play_bot(seat, delay_s))

    def check(self, now: float) -> None:
        """Called only while players can reach this worker, so that an outage times nobody out."""
        if self._stopped or (room := self._room).record.stage != "live":
            return
        if room.record.people and all(room.record.seats[seat].away for seat in room.record.people):
            return  # Any change would keep it in memory.
        room.change(partial(enforce, room.clocks, now))
        self.check_at = min([now + CHECK_INTERVAL_S, *room.clocks.deadlines(now).values()])
        if now - room.published_at > REMIND_AWAY_INTERVAL_S:
            away = [seat.user for seat in room.record.seats if seat.user and seat.away and not seat.held]
            if away:
                room.republish(away)

    async def _rest(self, least_ms: int) -> None:
        began, ms = monotonic(), least_ms
        try:
            ms = max(ms, await intermission_ms(self._room.shard.host.database))
        finally:
            # Whatever becomes of the question, the next deal comes.
            if not self._stopped:
                left_s = began + ms / 1000 - monotonic()
                self._timers[TABLE] = asyncio.get_running_loop().call_later(left_s, self._tick)

    def _tick(self) -> None:
        del self._timers[TABLE]
        record = self._room.record
        if record.stage == "live" and isinstance(record.status, Pause):
            self._room.change(Draft.tick)

    async def _play_bot(self, seat: int, delay_s: float) -> None:
        room, record = self._room, self._room.record
        step = record.step(seat)

        def is_still_due() -> bool:
            status = record.seats[seat]
            is_the_same_turn = seat in record.due and record.step(seat) == step
            return bool(status.bot or status.held) and is_the_same_turn and record.is_attended

        await asyncio.sleep(delay_s)
        level = record.seats[seat].bot or "normal"
        bot, searched = record.game.bots[level], None
        if bot.searches and is_still_due() and len(record.due[seat]) > 1:
            searched = await self._search(level, seat)

        def play(draft: Draft) -> None:
            legal, move = record.due[seat], searched
            if move not in legal:
                if bot.searches and len(legal) > 1:
                    draft.weaken(seat)
                quick = record.game.bots["normal"] if bot.searches else bot
                move = choose_now(quick.choose, record.game.view(record.state, seat), legal)
            draft.move(seat, move, "bot")
            room.clocks.note_move(monotonic())

        del self._timers[seat]
        if is_still_due():
            room.change(play)
        else:
            self.plan()

    async def _search(self, level: str, seat: int) -> Any:
        record = self._room.record
        try:
            view = record.game.view(record.state, seat)
        except Exception:
            return None  # The quick bot meets the same failure, inside a change that handles it.
        return await self._room.shard.host.searches.choose(record.game, level, view, record.due[seat])
