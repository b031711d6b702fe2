"""What a test found, as data and as text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import typer
from rich.console import Console

from hangjack_ops.output import print_table
from hangjack_tools.load.measurements import WaitHistogram
from hangjack_tools.load.plan import Plan

MEMORY_COLUMNS = 5


@dataclass(frozen=True)
class Waits:
    count: int
    p50_ms: float
    p90_ms: float
    p99_ms: float
    max_ms: float

    @classmethod
    def of(cls, times: WaitHistogram) -> Self:
        return cls(times.count, *map(times.percentile_ms, (50, 90, 99, 100)))


@dataclass(frozen=True)
class RoleUsage:
    cores: float
    idle_mb: float
    #: Memory is sampled at even intervals, from the start of the measuring to its end.
    memory_mb: list[float]


@dataclass(frozen=True, kw_only=True)
class Report:
    plan: Plan
    arrival_seconds: float
    seconds: float
    sockets: int
    live_rooms: int
    moves_per_second: float
    finished_matches: dict[str, int]
    staked_seats: int
    requests: dict[str, Waits]
    reconnections: Waits
    restart_seconds: float | None
    errors: dict[str, int]
    own_cores: float
    processes: dict[str, RoleUsage]
    kb_per_socket: float | None
    kb_per_room: float | None


def show(report: Report) -> None:
    console = Console(markup=False, highlight=False, soft_wrap=True)
    console.print(
        f"{report.sockets:,} sockets and {report.live_rooms:,} live rooms, gathered in"
        f" {report.arrival_seconds:.0f} s, made {report.moves_per_second:,.0f} moves a second"
        f" for {report.seconds:.0f} s."
    )
    finished = ", ".join(f"{count:,} {game}" for game, count in report.finished_matches.items())
    staked = f"; {report.staked_seats:,} seats had a stake" if report.staked_seats else ""
    console.print(f"Matches finished: {finished or 'none'}{staked}.\n")
    rows = (
        (name, f"{row.count:,}", *(f"{ms:,.1f}" for ms in (row.p50_ms, row.p90_ms, row.p99_ms, row.max_ms)))
        for name, row in {**report.requests, "reconnection": report.reconnections}.items()
        if row.count
    )
    _print_figures(("Waits, in ms", "Count", "p50", "p90", "p99", "Longest"), rows)
    if report.processes:
        _show_processes(console, report)
    if report.restart_seconds is not None:
        console.print(
            f"Everyone was back {report.restart_seconds:.1f} s after the gateways were told to stop."
        )
    console.print(
        f"The players themselves took {report.own_cores:.2f} of a core; near 1, they are the limit."
    )
    for what, count in report.errors.items():
        console.print(f"{count:>8,} {what}", style="red")
    console.print(f"Errors: {sum(report.errors.values()):,}.")


def _show_processes(console: Console, report: Report) -> None:
    last = max(len(usage.memory_mb) for usage in report.processes.values()) - 1
    picks = sorted({round(last * column / (MEMORY_COLUMNS - 1)) for column in range(MEMORY_COLUMNS)})
    titles = (f"At {report.seconds * pick / max(last, 1):.0f} s" for pick in picks)
    rows = (
        (role, f"{row.cores:.2f}", f"{row.idle_mb:.1f}", *(f"{row.memory_mb[pick]:.1f}" for pick in picks))
        for role, row in report.processes.items()
    )
    _print_figures(("Memory, in MB", "Cores", "Before", *titles), rows)
    if report.kb_per_socket is not None:
        console.print(f"The gateways grew by {report.kb_per_socket:.1f} KB a socket.")
    if report.kb_per_room is not None:
        console.print(f"The match workers grew by {report.kb_per_room:.1f} KB a live room.")


def _print_figures(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print_table(headings, rows, right=headings[1:])
    typer.echo()
