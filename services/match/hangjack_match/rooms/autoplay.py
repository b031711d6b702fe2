"""What a room does with nobody sending anything: the table's ticks and the computers' moves."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from hangjack_engine.change import Change
from hangjack_engine.match_state import MatchState
from hangjack_games.game import Pause, Waiting
from hangjack_match.clocks.room_clocks import RoomClocks
from hangjack_match.rooms.bots import SearchPool, choose_now
from hangjack_runtime.tasks import Tasks

# The table's own timer has this key, among the seats' timers.
TABLE = -1
# Even at the instant pace a hidden choice takes this long, which is more than a search needs.
HIDDEN_CHOICE_S = 0.3


@dataclass(frozen=True, slots=True)
class AutoplayContext:
    now: Callable[[], float]
    tasks: Tasks
    searches: SearchPool
    intermission_ms: Callable[[], Awaitable[int]]


class Autoplay:
    __slots__ = ("_apply", "_clocks", "_context", "_match", "_timers", "is_stopped")

    def __init__(
        self,
        context: AutoplayContext,
        match: MatchState,
        clocks: RoomClocks,
        apply: Callable[[Callable[[Change], None]], None],
    ) -> None:
        self._context = context
        self._match = match
        self._clocks = clocks
        self._apply = apply
        self._timers: dict[int, asyncio.Handle | asyncio.Task[None]] = {}
        self.is_stopped = False

    def stop(self) -> None:
        if self.is_stopped:
            return
        self.is_stopped = True
        for timer in self._timers.values():
            timer.cancel()
        # It refers to the room, and a cycle would keep every finished match until a full collection.
        del self._apply

    def plan(self) -> None:
        """This follows each commit, so that the table never runs ahead of its log by itself."""
        if self.is_stopped or (match := self._match).stage != "live":
            return
        status = match.status
        if isinstance(status, Pause) and TABLE not in self._timers:
            self._timers[TABLE] = (
                self._context.tasks.spawn(self._rest(status.ms))
                if status.intermission
                else asyncio.get_running_loop().call_later(status.ms / 1000, self._tick)
            )
        elif isinstance(status, Waiting) and match.is_attended:
            for seat in status.moves:
                if (match.seats[seat].bot or match.seats[seat].held) and seat not in self._timers:
                    delay_s = 0 if match.is_instant else status.bot_delay_ms / 1000
                    turn = self._play_bot(seat, delay_s, status.hides_choice)
                    self._timers[seat] = self._context.tasks.spawn(turn)

    async def _rest(self, least_ms: int) -> None:
        loop = asyncio.get_running_loop()
        began, ms = loop.time(), least_ms
        try:
            ms = max(ms, await self._context.intermission_ms())
        finally:
            # Whatever becomes of the question, the next deal comes.
            if not self.is_stopped:
                self._timers[TABLE] = loop.call_at(began + ms / 1000, self._tick)

    def _tick(self) -> None:
        del self._timers[TABLE]
        if self._match.stage == "live" and isinstance(self._match.status, Pause):
            self._apply(Change.tick)

    async def _play_bot(self, seat: int, delay_s: float, hides_choice: bool) -> None:
        match = self._match
        step = match.step(seat)

        def is_still_due() -> bool:
            status = match.seats[seat]
            is_the_same_turn = seat in match.due and match.step(seat) == step
            return bool(status.bot or status.held) and is_the_same_turn and match.is_attended

        def may_have_choice() -> bool:
            return hides_choice or len(match.due[seat]) > 1

        # A hidden choice is thought over during the delay, so that the time taken gives nothing away.
        loop = asyncio.get_running_loop()
        began = loop.time()
        await asyncio.sleep(0 if hides_choice else delay_s)
        level = match.seats[seat].bot or "normal"
        bot, searched = match.game.bots[level], None
        if bot.searches and is_still_due() and may_have_choice():
            searched = await self._search(level, seat)
        if hides_choice:
            await asyncio.sleep(began + max(delay_s, HIDDEN_CHOICE_S) - loop.time())

        def play(change: Change) -> None:
            legal, move = match.due[seat], searched
            if move not in legal:
                if bot.searches and may_have_choice():
                    change.weaken(seat)
                quick = match.game.bots["normal"] if bot.searches else bot
                move = choose_now(quick.choose, match.game.view(match.state, seat), legal)
            change.move(seat, move, "bot")
            self._clocks.note_move(self._context.now())

        del self._timers[seat]
        if is_still_due():
            self._apply(play)
        else:
            self.plan()

    async def _search(self, level: str, seat: int) -> Any:
        match = self._match
        try:
            view = match.game.view(match.state, seat)
        except Exception:
            return None  # The quick bot meets the same failure, inside a change that handles it.
        return await self._context.searches.choose(match.game, level, view, match.due[seat])
