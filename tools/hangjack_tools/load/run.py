"""One test: the arrivals, the measured stretch, perhaps a restart, and the departure."""

import asyncio
import gc
import resource
import signal
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from time import monotonic, process_time

from hangjack_client.http import new_session
from hangjack_events.errors import Refusal
from hangjack_ops.errors import INTERRUPTED, CommandError
from hangjack_ops.launcher.folder import DataFolder
from hangjack_runtime.open_files import allow_open_files
from hangjack_tools.load.crowd import Crowd
from hangjack_tools.load.display import showing
from hangjack_tools.load.machine import Usage, read_usage, restart_gateways
from hangjack_tools.load.plan import Plan
from hangjack_tools.load.report import Report, RoleUsage, Waits
from hangjack_tools.load.tally import Tally

SPARE_FILES = 200
STALLED_ARRIVALS_S = 60.0
MAX_SAMPLES = 20
MIN_SAMPLE_INTERVAL_S = 5.0
RESTART_LIMIT_S = 120.0
POLL_S = 0.1
# A gateway answers within 8 s, if only to say that it could not.
OVERDUE_S = 10.0
# Among fewer, what a process grows by anyway would hide what each costs.
FEWEST_TO_DIVIDE_BY = 500
# Or a collection, with so many players to walk, would be timed as the server's delay.
GC_THRESHOLD = 1_000_000

LIMITS_ARE_ON = (
    "The server's rate limits refused these players, who all come from one address."
    " Start it with HANGJACK_RATE_LIMITS=off, or test a throwaway server with --scratch."
)


class LoadTest:
    """`folder` is the server's data folder, if it is on this machine. Guests enter once `tokens` run out."""

    def __init__(self, url: str, plan: Plan, folder: DataFolder | None, tokens: Iterable[str] = ()) -> None:
        self._tokens = tokens
        self._url = url
        self._plan = plan
        self._folder = folder
        self.tally = Tally()

    async def run(self, *, tidy: bool = True) -> Report:
        """Ctrl-C ends the measuring early. With `tidy` the players leave their matches at the end."""
        loop, thresholds = asyncio.get_running_loop(), gc.get_threshold()
        async with new_session() as http:
            crowd = Crowd(self._url, http, self._plan, self.tally, self._tokens)
            _make_room_for(crowd.size)
            loop.add_signal_handler(signal.SIGINT, self.tally.halt.set)
            gc.set_threshold(GC_THRESHOLD)
            try:
                return await self._measure(crowd)
            finally:
                gc.set_threshold(*thresholds)
                loop.remove_signal_handler(signal.SIGINT)
                if tidy:
                    await crowd.leave()
                crowd.disperse()

    async def _measure(self, crowd: Crowd) -> Report:
        tally, plan = self.tally, self._plan
        idle, arriving_at = await self._usage(), monotonic()
        with showing("Arriving", tally, lambda: tally.sockets / crowd.size):
            await self._gather(crowd)

        samples = [await self._usage()]
        tally.start_measuring()
        began, own_cpu_s = monotonic(), process_time()
        intervals = max(1, min(MAX_SAMPLES, int(plan.seconds / MIN_SAMPLE_INTERVAL_S)))
        with showing("Playing", tally, lambda: (monotonic() - began) / plan.seconds):
            while len(samples) <= intervals and not tally.halt.is_set():
                await self._wait(began + plan.seconds * len(samples) / intervals - monotonic())
                samples.append(await self._usage())
        seconds, own_cpu_s = monotonic() - began, process_time() - own_cpu_s
        sockets, rooms, last = tally.sockets, len(tally.live_rooms), samples[-1]
        moves = tally.times["move"].count
        requests = {kind: Waits.of(times) for kind, times in sorted(tally.times.items()) if times.count}
        finished, staked_seats = dict(tally.finished), tally.staked_seats
        overdue = sum(player.longest_wait_s() > OVERDUE_S for player in crowd.players)

        restart_s = await self._restart(crowd) if plan.restart_gateway and not tally.halt.is_set() else None
        if tally.is_limited:
            raise CommandError(LIMITS_ARE_ON)
        unsettled = {"players left waiting for an answer": overdue, "players left disconnected": tally.away}
        return Report(
            plan=plan,
            arrival_seconds=round(began - arriving_at, 1),
            seconds=round(seconds, 1),
            sockets=sockets,
            live_rooms=rooms,
            moves_per_second=round(moves / seconds, 1),
            finished_matches=finished,
            staked_seats=staked_seats,
            requests=requests,
            reconnections=Waits.of(tally.reconnections),
            restart_seconds=restart_s,
            errors=dict((tally.errors + Counter(unsettled)).most_common()),
            own_cores=round(own_cpu_s / seconds, 2),
            processes={
                role: RoleUsage(
                    cores=round(last.cpu_s_since(samples[0], role) / seconds, 3),
                    idle_mb=round(idle.private_bytes[role] / 1e6, 1),
                    memory_mb=[round(sample.private_bytes[role] / 1e6, 1) for sample in samples],
                )
                for role in sorted(last.private_bytes)
            },
            kb_per_socket=_kb_each(idle, last, "gateway", sockets),
            kb_per_room=_kb_each(idle, last, "match", rooms),
        )

    async def _gather(self, crowd: Crowd) -> None:
        tally = self.tally
        gathering = asyncio.create_task(crowd.gather())
        entered, entered_at = 0, monotonic()
        try:
            while not gathering.done() and not tally.halt.is_set():
                await asyncio.wait([gathering], timeout=POLL_S)
                if len(crowd.players) > entered:
                    entered, entered_at = len(crowd.players), monotonic()
                elif monotonic() - entered_at > STALLED_ARRIVALS_S:
                    raise TimeoutError
            if gathering.done():
                gathering.result()
        except (Refusal, OSError) as error:
            tally.note_error("arriving", error.code if isinstance(error, Refusal) else "no_answer")
            if not tally.is_limited:
                raise CommandError(self._explain(error, crowd)) from None
        finally:
            gathering.cancel()
        if tally.is_limited:
            raise CommandError(LIMITS_ARE_ON)
        if tally.halt.is_set():
            raise CommandError("Interrupted before everyone had arrived.", INTERRUPTED)

    def _explain(self, error: Refusal | OSError, crowd: Crowd) -> str:
        if not crowd.players:
            return f"No Hangjack server let a guest in at {self._url}. Is it running, and ready?"
        cause = (
            error.message if isinstance(error, Refusal) else error.strerror or "The server stopped answering."
        )
        return f"The arrivals stopped at {self.tally.sockets:,} of {crowd.size:,} sockets: {cause}"

    async def _restart(self, crowd: Crowd) -> float | None:
        """The seconds until everyone is back, or None if someone is not."""
        assert self._folder
        tally, began = self.tally, monotonic()
        earlier = tally.reconnections.count
        restart_gateways(self._folder)
        with showing("Reconnecting", tally, lambda: (tally.reconnections.count - earlier) / crowd.size):
            while tally.away or tally.reconnections.count - earlier < crowd.size:
                if tally.halt.is_set():
                    return None
                if monotonic() - began > RESTART_LIMIT_S:
                    tally.note_error("restart", "not_all_back")
                    return None
                await self._wait(POLL_S)
        return round(tally.last_back_at - began, 1)

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.tally.halt.wait(), seconds)

    async def _usage(self) -> Usage:
        return await asyncio.to_thread(read_usage, self._folder) if self._folder else Usage(Counter(), {})


def _kb_each(idle: Usage, loaded: Usage, role: str, count: int) -> float | None:
    if count < FEWEST_TO_DIVIDE_BY or role not in loaded.private_bytes:
        return None
    return round((loaded.private_bytes[role] - idle.private_bytes[role]) / count / 1000, 1)


def _make_room_for(sockets: int) -> None:
    wanted = sockets + SPARE_FILES
    allow_open_files(wanted)
    if 0 <= (allowed := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) < wanted:
        raise CommandError(
            f"{sockets:,} sockets need {wanted:,} open files, and this system allows {allowed:,}."
            " Raise `ulimit -Hn`, or run several smaller tests at once."
        )
