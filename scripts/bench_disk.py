"""Play staked matches from the queue on a scratch stack, and show the disk that each table keeps for one."""

import argparse
import asyncio
import tempfile
from collections import Counter
from pathlib import Path
from typing import get_args

import asyncpg
import uvloop

from hangjack_events.table import Pace
from hangjack_games.registry import GAMES, games_in_order
from hangjack_ops.launcher.scratch import ScratchStack
from hangjack_ops.schemas import SCHEMAS
from hangjack_tools.load.plan import Plan
from hangjack_tools.load.run import LoadTest

LONGEST_PLAY_S = 3600
#: A new player earns most of their awards and levels in this many matches.
WARM_UP_MATCHES = 8
#: A real server is vacuumed many times for each doubling of its tables. A short run must do that itself.
MATCHES_A_VACUUM = 25
POLL_S = 0.25
FEWEST_BYTES_SHOWN = 50
#: These are pruned within a month, so they grow with the rate of play and not with time.
PRUNED = ("outbox", "handled_requests", "tables", "ended_matches", "allowances", "withheld")
#: Nobody runs out of coins, or of winnings from new players.
ECONOMY = "[rewards]\nwelcome = 1_000_000\nnewcomers_a_day = 1_000_000\n"
#: The same few players meet all the time, and would soon have to play for nothing.
FORGET_MEETINGS = "DELETE FROM wallet.allowances WHERE name LIKE 'met:%'"

SIZES = """
SELECT schemaname || '.' || relname, pg_total_relation_size(relid) FROM pg_stat_user_tables
WHERE schemaname = ANY($1)
"""
FINISHED = "SELECT count(*) FROM analytics.matches"


class DiskSampler:
    def __init__(self, db: "asyncpg.Connection[asyncpg.Record]", playing: asyncio.Task[object]) -> None:
        self._db = db
        self._playing = playing
        self.matches = 0

    async def sizes_after(self, matches: int) -> Counter[str]:
        goal = self.matches + matches
        while self.matches < goal:
            step = min(goal, self.matches + MATCHES_A_VACUUM)
            while await self._db.fetchval(FINISHED) < step:
                if (await asyncio.wait([self._playing], timeout=POLL_S))[0]:
                    raise SystemExit(f"The players stopped: {self._playing.exception() or 'time is up'}")
            await self._db.execute(FORGET_MEETINGS)
            await self._db.execute("VACUUM")
            await self._db.execute("SELECT match.pack_logs('1 minute')")
            self.matches = await self._db.fetchval(FINISHED)
        return Counter({row[0]: row[1] for row in await self._db.fetch(SIZES, SCHEMAS)})


async def measure(stack: ScratchStack, plan: Plan, wanted: int) -> None:
    db, test = await asyncpg.connect(stack.database_url), LoadTest(stack.url, plan, None)
    sampler = DiskSampler(db, playing := asyncio.create_task(test.run(tidy=False)))
    before, earlier = await sampler.sizes_after(WARM_UP_MATCHES * plan.rooms), sampler.matches
    after, matches = await sampler.sizes_after(wanted), sampler.matches - earlier
    [(entries, staked)] = await db.fetch("SELECT avg(events), avg((stake > 0)::int) FROM analytics.matches")
    test.measured.stop.set()
    await playing
    await db.close()

    live_mb = [sizes.pop("match.live_parts") / 1e6 for sizes in (before, after)]
    grown = after - before
    pruned = sum(size for name, size in grown.items() if name.partition(".")[2] in PRUNED)
    for name, size in grown.most_common():
        if size >= FEWEST_BYTES_SHOWN * matches:
            print(f"{name:32}{size / matches:8,.0f}")
    print(
        f"Of {matches} matches, {staked:.0%} were staked. Each has {entries:.0f} entries, and keeps"
        f" {(grown.total() - pruned) / matches:,.0f}"
        f" bytes, with {pruned / matches:,.0f} more for up to a month."
        f" The live logs' table went from {live_mb[0]:.1f} to {live_mb[1]:.1f} MB."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default=games_in_order()[0].id)
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--rooms", type=int, default=25, help="Matches played at once.")
    parser.add_argument(
        "--pace",
        choices=get_args(Pace),
        default="fast",
        help="At `instant`, a move and the ticks after it share a commit, and so take less disk.",
    )
    parser.add_argument("--private", action="store_true", help="Play at private tables, with no stake.")
    parser.add_argument("--keep", type=Path, help="A new folder that keeps the server's data.")
    options = parser.parse_args()
    plan = Plan(
        games=(options.game,),
        rooms=options.rooms,
        seconds=LONGEST_PLAY_S,
        think_ms=0,
        pace=options.pace,
        entropy=True,
        matchmade=0 if options.private else 1,
    )
    with tempfile.TemporaryDirectory() as scratch:
        (economy := Path(scratch, "economy.toml")).write_text(ECONOMY)
        env = {"HANGJACK_ECONOMY_FILE": str(economy), "HANGJACK_MATCHMADE_PACE": plan.pace}
        with ScratchStack(options.keep or Path(scratch), env=env) as stack:
            uvloop.run(measure(stack, plan, options.matches))


if __name__ == "__main__":
    main()
