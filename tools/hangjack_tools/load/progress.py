"""Progress, on standard error: a bar in a terminal, and a line now and then in a log."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from hangjack_tools.load.measurements import Measurements

REDRAW_INTERVAL_S = 1.0
LOG_INTERVAL_S = 10.0


@contextmanager
def showing_progress(stage: str, measured: Measurements, share_done: Callable[[], float]) -> Iterator[None]:
    drawing = asyncio.create_task(_draw(stage, measured, share_done))
    try:
        yield
    finally:
        drawing.cancel()


async def _draw(stage: str, measured: Measurements, share_done: Callable[[], float]) -> None:
    console = Console(stderr=True, markup=False, highlight=False)
    columns = (TextColumn(stage), BarColumn(12), TextColumn("{task.description}"))
    with Progress(
        *columns, console=console, auto_refresh=False, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=1)
        if not console.is_terminal:
            console.print(stage)
        while True:
            moves, since = measured.times["move"].count, monotonic()
            await asyncio.sleep(REDRAW_INTERVAL_S if console.is_terminal else LOG_INTERVAL_S)
            rate = (measured.times["move"].count - moves) / (monotonic() - since)
            text = (
                f"{measured.sockets:,} sockets, {len(measured.live_rooms):,} rooms, {rate:,.0f} moves/s,"
                f" {measured.errors.total():,} errors"
            )
            if console.is_terminal:
                bar.update(task, completed=share_done(), description=text, refresh=True)
            else:
                console.print(f"{stage} {share_done():.0%}: {text}", soft_wrap=True)
