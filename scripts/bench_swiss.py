"""Play a big Swiss on a scratch stack, with a crowd on its live board, and time other tables beside it."""

import argparse
import asyncio
import json
import os
import subprocess
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import quantiles
from time import monotonic
from typing import Any

import aiohttp
import orjson
import uvloop
from bench_sockets import add_users

from hangjack_client import Client, Update
from hangjack_events.requests import tournaments as asks
from hangjack_events.requests.club_events import CreateEvent
from hangjack_events.requests.clubs import CreateClub, JoinClub
from hangjack_events.requests.rooms import SendEntropy
from hangjack_games.registry import games_in_order
from hangjack_ops.launcher.scratch import ScratchStack
from hangjack_ops.launcher.stack import HANGJACK

GAME = games_in_order()[0]
BOARD_POLL_S = 3
#: People take up to this long to answer a call.
ANSWER_S = 5
ENTRY_S = 25
RUN_LIMIT_S = 900
rng = Random(1)


def spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100, method="inclusive")
    return f"p50 {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms, of {len(seconds):,}"


class Timings:
    def __init__(self) -> None:
        #: These give, by round, when each player heard of its call and saw its result.
        self.called: defaultdict[int, list[float]] = defaultdict(list)
        self.ended: defaultdict[int, list[float]] = defaultdict(list)
        self.check_ins: list[float] = []


async def play_the_night(client: Client, tournament: str, think_s: float, timings: Timings) -> None:
    async def choose(update: Update) -> dict[str, Any]:
        await asyncio.sleep(rng.uniform(0, 2 * think_s))
        return dict(rng.choice(update.legal))

    answered, played = 0, 0
    while (place := (await client.next_frame(asks.TournamentChanged)).place).rank is None:
        if (call := place.call) and call.round > answered:
            answered = call.round
            timings.called[call.round].append(monotonic())
            await asyncio.sleep(rng.uniform(0, ANSWER_S))
            began = monotonic()
            await client.request(asks.CheckIn(tournament=tournament, brief=True))
            timings.check_ins.append(monotonic() - began)
        elif call and call.room and call.commitment and call.round > played:
            played = call.round
            entropy = SendEntropy(room=call.room, commitment=call.commitment, entropy="ab" * 32)
            await asyncio.gather(client.request(entropy), return_exceptions=True)  # It may come too late.
            await client.watch(call.room)
            await client.play(call.room, choose)
            timings.ended[call.round].append(monotonic())


async def watch_the_board(url: str, tokens: list[str], tournament: str, key: str) -> None:
    """These use bare sockets and a process of their own, so that they slow the players' timing least."""
    waits: list[float] = []

    async def watch(http: aiohttp.ClientSession, token: str) -> None:
        await asyncio.sleep(rng.uniform(0, 2 * BOARD_POLL_S))
        ask = {"type": "tournament.board", "id": "1", "tournament": tournament, "key": key, "revision": 0}
        async with http.ws_connect(
            f"{url}/api/v1/ws", headers={"Authorization": f"Bearer {token}"}
        ) as socket:
            while True:
                began = monotonic()
                await socket.send_json(ask)
                while (answer := orjson.loads(await socket.receive_str())).get("id") != "1":
                    pass
                waits.append(monotonic() - began)
                ask["revision"] = answer["revision"]
                if answer["board"] and answer["board"]["status"] == "finished":
                    return
                await asyncio.sleep(BOARD_POLL_S)

    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
        asyncio.timeout(RUN_LIMIT_S),
    ):
        await asyncio.gather(*(watch(http, token) for token in tokens))
    print(f"The board: {spread(waits)}.", flush=True)


def run_watchers(url: str, tokens: list[str], tournament: str, key: str) -> None:
    os.nice(10)  # Real watchers have phones of their own.
    uvloop.run(watch_the_board(url, tokens, tournament, key))


async def time_other_tables(stack: ScratchStack, beside: str, seconds: int) -> None:
    flags = [f"--data-dir={stack.data_dir}", f"--game={GAME.id}", f"--seconds={seconds}"]
    command = [*HANGJACK, "loadtest", *flags, "--rooms=10", "--think-ms=200", "--json"]
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, check=True)
    report = json.loads(done.stdout)
    moves = report["requests"]["move"]
    cores = ", ".join(f"{role} {usage['cores']:.2f}" for role, usage in report["processes"].items())
    print(
        f"Other tables {beside}: p50 {moves['p50_ms']} ms, p99 {moves['p99_ms']} ms, of {moves['count']:,}."
    )
    print(f"  Cores: {cores}.", flush=True)


async def run(stack: ScratchStack, options: argparse.Namespace) -> None:
    people = options.teams * GAME.seat_counts[-1] // 2
    tokens, timings = await add_users(stack.database_url, people + options.watchers), Timings()
    await time_other_tables(stack, "alone", 15)
    async with AsyncExitStack() as clients, asyncio.timeout(RUN_LIMIT_S):
        organiser = await clients.enter_async_context(Client(stack.url))
        await organiser.register("organiser", "a long enough password")
        club = await organiser.request(CreateClub(name="Benchmark"))
        players = [await clients.enter_async_context(Client(stack.url, token)) for token in tokens[:people]]
        starts_at = datetime.now(UTC) + timedelta(seconds=ENTRY_S)
        event = CreateEvent(
            club=club.club,
            name="Swiss",
            game=GAME.id,
            format="swiss",
            size=options.teams,
            rounds=options.rounds,
            starts_at=starts_at,
            options={"pace": "instant"},
        )
        tournament = (await organiser.request(event)).tournament
        for player in players:
            await player.request(JoinClub(invitation=club.invitation))
            details = (await player.request(asks.EnterTournament(tournament=tournament))).details
        assert details.event
        crowd = (stack.url, tokens[people:], tournament, details.event.board_key)
        watchers = get_context("spawn").Process(target=run_watchers, args=crowd, daemon=True)
        watchers.start()
        night = asyncio.gather(
            *(play_the_night(one, tournament, options.think_ms / 1000, timings) for one in players)
        )
        await asyncio.sleep((starts_at - datetime.now(UTC)).total_seconds() - 3)
        await asyncio.gather(night, time_other_tables(stack, "beside the event", options.seconds))
        await asyncio.to_thread(watchers.join)
    set_time = monotonic() - (datetime.now(UTC) - starts_at).total_seconds()
    for number, heard in timings.called.items():
        since = "the set time" if number == 1 else "the last result"
        waited = max(heard) - max(timings.ended[number - 1], default=set_time)
        print(f"Round {number}: all {len(heard)} players were called {waited:.2f} s after {since}.")
    print(f"Answering a call: {spread(timings.check_ins)}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", type=int, default=128)
    parser.add_argument("--watchers", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--think-ms", type=int, default=150)
    parser.add_argument(
        "--seconds", type=int, default=40, help="How long to time the other tables beside it."
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ScratchStack(Path(folder)) as stack:
        uvloop.run(run(stack, options))


if __name__ == "__main__":
    main()
