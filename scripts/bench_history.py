"""Time moves, match history and leaderboards on scratch stacks that hold few events and many."""

import argparse
import asyncio
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import asyncpg
import uvloop
from bench_export import fill

from hangjack_client.http import new_session
from hangjack_games.registry import GAMES, games_in_order
from hangjack_ops.launcher.scratch import ScratchStack
from hangjack_ops.schemas import silence_service_logs
from hangjack_players.progress.ratings import PROVISIONAL_MATCHES
from hangjack_tools.load.measurements import Measurements, WaitHistogram
from hangjack_tools.load.plan import Plan
from hangjack_tools.load.player import Player
from hangjack_tools.load.report import Waits
from hangjack_tools.load.run import LoadTest

MOVES = Plan(games=tuple(GAMES), rooms=20, think_ms=100, seconds=6)
REGULARS = 10
READS_EACH = 20
READS: dict[str, tuple[str, dict[str, str]]] = {
    "history": ("progress.matches", {}),
    "partnerships": ("progress.people", {}),
    "leaderboard by experience": ("progress.leaderboard", {}),
    "leaderboard by rating": ("progress.leaderboard", {"game": games_in_order()[0].id}),
}

# There are as many players as matches. Seat 0 goes to one of a few regulars, who do the reading: their
# histories grow with the events, and they stand in the middle of each board.
ADD_PLAYERS = f"""
CREATE FUNCTION pg_temp.player(number bigint) RETURNS text RETURN left(md5('player' || number), 24);
CREATE TEMP TABLE lines AS
    SELECT place, room, game, ended_at, seat, pg_temp.player(
        CASE WHEN seat = 0 THEN place % {REGULARS} ELSE {REGULARS} + (place + seat * 97) % matches END
    ) AS user_id
    FROM (
        SELECT *, row_number() OVER (ORDER BY room) AS place, count(*) OVER () AS matches FROM match.finished
    ) AS placed, generate_series(0, cardinality(sides) - 1) AS seat;
INSERT INTO users (id, name) SELECT DISTINCT user_id, 'Player' FROM lines;
INSERT INTO sessions (id, token_hash, user_id) SELECT id, sha256(id::bytea), id FROM users;
INSERT INTO progress_applied SELECT DISTINCT place, room FROM lines;
INSERT INTO progress_matches
    SELECT user_id, place, room, game, 'matchmade', ended_at, 'won', ARRAY[pg_temp.player(place + 1)],
        ARRAY[pg_temp.player(place), pg_temp.player(place + 2)], 'full', 20, 1500, 12
    FROM lines;
INSERT INTO progress_records
    SELECT user_id, game, count(*), 0, 0, count(*) + {PROVISIONAL_MATCHES},
        1500 + CASE WHEN min(seat) > 0 THEN (random() - random()) * 600 ELSE 0 END, 100
    FROM lines GROUP BY user_id, game;
INSERT INTO progress_careers
    SELECT user_id, xp, jsonb_build_object('xp', xp) FROM (
        SELECT user_id, (CASE WHEN min(seat) > 0 THEN 1 + random() * 10000 ELSE 5000 END)::integer AS xp
        FROM lines GROUP BY user_id
    ) AS drawn;
"""


async def prepare(url: str, wanted: int) -> list[str]:
    """Fill the tables unless they are full, and return the regulars' tokens."""
    events = await fill(url, wanted)
    db = await asyncpg.connect(url, server_settings={"search_path": "players"})
    try:
        if not await db.fetchval("SELECT count(*) FROM progress_careers"):
            await db.execute(ADD_PLAYERS)
            await db.execute("VACUUM ANALYZE")
            await db.execute("CHECKPOINT")
        players, lines, size = await db.fetchval(
            "SELECT ((SELECT count(*) FROM progress_careers), (SELECT count(*) FROM progress_matches),"
            " pg_database_size(current_database()))"
        )
        print(
            f"{events:,} events, {players:,} ranked players, {lines:,} lines of history, {size / 1e6:,.0f} MB"
        )
        rows = await db.fetch(
            f"SELECT left(md5('player' || n), 24) FROM generate_series(0, {REGULARS - 1}) AS n"
        )
        return [token for (token,) in rows]
    finally:
        await db.close()


async def measure(url: str, tokens: list[str]) -> dict[str, Waits]:
    times: defaultdict[str, WaitHistogram] = defaultdict(WaitHistogram)
    measured = Measurements()
    async with new_session() as http:
        for token in tokens:
            reader = Player(http, url, token, measured, MOVES)
            await reader.open()
            for name, (kind, fields) in READS.items():
                measured.times[kind] = times[name]
                for _ in range(READS_EACH):
                    answer = await reader.ask(kind, **fields)
                    assert answer.get("matches") or answer.get("partnerships") or answer["own"]
            await reader.close()
    report = await LoadTest(url, MOVES, None).run()
    assert not report.errors, report.errors
    return {"move": report.requests["move"], **{name: Waits.of(its) for name, its in times.items()}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, nargs="+", default=[100_000, 10_000_000])
    parser.add_argument(
        "--rounds", type=int, default=10, help="The stacks take turns, and medians are shown."
    )
    parser.add_argument("--keep", type=Path, help="A folder that keeps the made-up matches for the next run.")
    options = parser.parse_args()
    silence_service_logs()
    with ExitStack() as cleanup:
        folder = options.keep or Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        scenes = {}
        for events in options.events:
            stack = cleanup.enter_context(ScratchStack(folder / f"bench-history-{events}"))
            scenes[events] = (stack.url, asyncio.run(prepare(stack.database_url, events)))
        found: defaultdict[tuple[str, int], list[Waits]] = defaultdict(list)
        for number in range(options.rounds):
            for events in sorted(scenes, reverse=number % 2 == 1):  # The machine's speed drifts.
                for name, waits in uvloop.run(measure(*scenes[events])).items():
                    found[name, events].append(waits)
    for (name, events), rounds in sorted(found.items()):
        p50s, p99s = [waits.p50_ms for waits in rounds], [waits.p99_ms for waits in rounds]
        print(f"{name}, {events:,} events: p50 {median(p50s):.1f} ms of {p50s},", end=" ")
        print(f"p99 {median(p99s):.1f} ms of {p99s}")


if __name__ == "__main__":
    main()
