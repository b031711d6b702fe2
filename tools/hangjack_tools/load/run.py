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
from hangjack_client.reconnecting import ConnectionClosed
from hangjack_events.errors import Refusal
from hangjack_ops.errors import INTERRUPTED, CommandError
from hangjack_ops.launcher.folder import DataFolder
from hangjack_runtime.tuning import allow_open_files
from hangjack_tools.load.measurements import Measurements
from hangjack_tools.load.plan import Plan
from hangjack_tools.load.population import Population
from hangjack_tools.load.processes import Usage, read_usage, restart_gateways
from hangjack_tools.load.progress import showing_progress
from hangjack_tools.load.report import Report, RoleUsage, Waits

SPARE_FILES = 200
STALLED_ARRIVALS_S = 60.0
MAX_SAMPLES = 20
MIN_SAMPLE_INTERVAL_S = 5.0
RESTART_LIMIT_S = 120.0
POLL_S = 0.1
# A gateway answers within 8 s, if only to say that it could not.
OVERDUE_S = 10.0
# With fewer sockets or rooms, a process's ordinary growth would hide the cost of each.
FEWEST_TO_DIVIDE_BY = 500
# Garbage collection is put off, since a walk over so many players would be timed as the server's delay.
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
        self.measured = Measurements()

    async def run(self, *, tidy: bool = True) -> Report:
        """Ctrl-C ends the measuring early. With `tidy` the players leave their matches at the end."""
        loop, thresholds = asyncio.get_running_loop(), gc.get_threshold()
        async with new_session() as http:
            population = Population(self._url, http, self._plan, self.measured, self._tokens)
            _make_room_for(population.size)
            loop.add_signal_handler(signal.SIGINT, self.measured.stop.set)
            gc.set_threshold(GC_THRESHOLD)
            try:
                return await self._measure(population)
            finally:
                gc.set_threshold(*thresholds)
                loop.remove_signal_handler(signal.SIGINT)
                if tidy:
                    await population.leave()
                await population.close()

    async def _measure(self, population: Population) -> Report:
        measured, plan = self.measured, self._plan
        idle, arriving_at = await self._usage(), monotonic()
        with showing_progress("Arriving", measured, lambda: measured.sockets / population.size):
            await self._gather(population)

        samples = [await self._usage()]
        measured.start_measuring()
        began, own_cpu_s = monotonic(), process_time()
        intervals = max(1, min(MAX_SAMPLES, int(plan.seconds / MIN_SAMPLE_INTERVAL_S)))
        with showing_progress("Playing", measured, lambda: (monotonic() - began) / plan.seconds):
            while len(samples) <= intervals and not measured.stop.is_set():
                await self._wait(began + plan.seconds * len(samples) / intervals - monotonic())
                samples.append(await self._usage())
        seconds, own_cpu_s = monotonic() - began, process_time() - own_cpu_s
        sockets, rooms, last = measured.sockets, len(measured.live_rooms), samples[-1]
        moves = measured.times["move"].count
        requests = {kind: Waits.of(times) for kind, times in sorted(measured.times.items()) if times.count}
        finished, staked_seats = dict(measured.finished), measured.staked_seats
        overdue = sum(player.longest_wait_s() > OVERDUE_S for player in population.players)

        restart_s = (
            await self._restart(population) if plan.restart_gateway and not measured.stop.is_set() else None
        )
        if measured.is_limited:
            raise CommandError(LIMITS_ARE_ON)
        unsettled = {
            "players left waiting for an answer": overdue,
            "players left disconnected": measured.away,
        }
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
            reconnections=Waits.of(measured.reconnections),
            restart_seconds=restart_s,
            errors=dict((measured.errors + Counter(unsettled)).most_common()),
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

    async def _gather(self, population: Population) -> None:
        measured = self.measured
        gathering = asyncio.create_task(population.gather())
        entered, entered_at = 0, monotonic()
        try:
            while not gathering.done() and not measured.stop.is_set():
                await asyncio.wait([gathering], timeout=POLL_S)
                if len(population.players) > entered:
                    entered, entered_at = len(population.players), monotonic()
                elif monotonic() - entered_at > STALLED_ARRIVALS_S:
                    raise TimeoutError
            if gathering.done():
                gathering.result()
        except (Refusal, ConnectionClosed, TimeoutError) as error:
            measured.note_error("arriving", error.code if isinstance(error, Refusal) else "no_answer")
            if not measured.is_limited:
                raise CommandError(self._explain(error, population)) from None
        finally:
            gathering.cancel()
        if measured.is_limited:
            raise CommandError(LIMITS_ARE_ON)
        if measured.stop.is_set():
            raise CommandError("Interrupted before everyone had arrived.", INTERRUPTED)

    def _explain(self, error: Exception, population: Population) -> str:
        if not population.players:
            return f"No Hangjack server let a guest in at {self._url}. Is it running, and ready?"
        cause = error.message if isinstance(error, Refusal) else str(error) or "The server stopped answering."
        return f"The arrivals stopped at {self.measured.sockets:,} of {population.size:,} sockets: {cause}"

    async def _restart(self, population: Population) -> float | None:
        """The seconds until everyone is back, or None if someone is not."""
        assert self._folder
        measured, began = self.measured, monotonic()
        earlier = measured.reconnections.count
        restart_gateways(self._folder)
        with showing_progress(
            "Reconnecting", measured, lambda: (measured.reconnections.count - earlier) / population.size
        ):
            while measured.away or measured.reconnections.count - earlier < population.size:
                if measured.stop.is_set():
                    return None
                if monotonic() - began > RESTART_LIMIT_S:
                    measured.note_error("restart", "not_all_back")
                    return None
                await self._wait(POLL_S)
        return round(measured.last_back_at - began, 1)

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.measured.stop.wait(), seconds)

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
