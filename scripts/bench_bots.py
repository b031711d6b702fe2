"""Time people's moves on a scratch stack, with and without many tables of hard bots beside them."""

import argparse
import asyncio
import signal
import subprocess
import tempfile
from pathlib import Path

import uvloop

from hangjack_games.registry import GAMES, games_in_order
from hangjack_ops.launcher.folder import DataFolder
from hangjack_ops.launcher.scratch import ScratchStack
from hangjack_ops.launcher.stack import HANGJACK
from hangjack_tools.load.plan import Plan
from hangjack_tools.load.run import LoadTest

PEOPLE = Plan(games=(games_in_order()[0].id,), rooms=10, think_ms=100, seconds=12)
SEARCHING_GAMES = [name for name, game in GAMES.items() if game.bots["hard"].searches]
# For the search process to start, and the tables to fall out of step.
SETTLE_S = 4
BOTS_LIMIT_S = 120


async def time_people(stack: ScratchStack, beside: str) -> None:
    report = await LoadTest(stack.url, PEOPLE, DataFolder(stack.data_dir)).run()
    moves = report.requests["move"]
    cores = ", ".join(f"{role} {usage.cores:.2f}" for role, usage in report.processes.items())
    print(f"Beside {beside}: p50 {moves.p50_ms} ms, p99 {moves.p99_ms} ms, of {moves.count:,} moves.")
    print(f"  Cores: {cores}. Errors: {sum(report.errors.values())}.", flush=True)


async def time_beside_bots(stack: ScratchStack, tables: int, level: str) -> None:
    """Their hosts run in another process, so that the people's timing does not wait for them."""
    bots = await asyncio.create_subprocess_exec(
        *(*HANGJACK, "loadtest", f"--data-dir={stack.data_dir}", f"--rooms={tables}", f"--bots={level}"),
        *("--pace=normal", "--think-ms=2000", f"--seconds={BOTS_LIMIT_S}"),
        *(f"--game={name}" for name in SEARCHING_GAMES),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    try:
        assert bots.stderr
        while not (line := await bots.stderr.readline()).startswith(b"Playing"):
            assert line, "The bots' tables did not start."
        await asyncio.sleep(SETTLE_S)
        await time_people(stack, f"{tables} tables of {level} bots")
    finally:
        if bots.returncode is None:
            bots.send_signal(signal.SIGINT)
        await bots.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--levels", nargs="+", choices=["easy", "normal", "hard"], default=["hard", "easy"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ScratchStack(Path(folder)) as stack:
        uvloop.run(time_people(stack, "nobody"))
        for level in options.levels:
            uvloop.run(time_beside_bots(stack, options.tables, level))


if __name__ == "__main__":
    main()
