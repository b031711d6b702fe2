import asyncio
import json
import socket
from unittest.mock import Mock

import pytest
from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer
from typer.testing import CliRunner

from hangjack.main import app
from hangjack_events.frames import Error
from hangjack_gateway.access.rate_limits import RATE_LIMITED
from hangjack_ops.errors import CommandError
from hangjack_tools.load.measurements import WaitHistogram
from hangjack_tools.load.plan import Plan
from hangjack_tools.load.run import LoadTest
from tests.support.command import hangjack
from tests.support.waiting import async_wait_until


def test_with_no_flags_it_leaves_the_real_server_alone(stack, monkeypatch):
    class Throwaway(Exception):
        pass

    monkeypatch.setattr("hangjack_ops.launcher.scratch.ScratchStack.start", Mock(side_effect=Throwaway))
    monkeypatch.setattr("hangjack.commands.loadtest.stop_as_on_ctrl_c", Mock())
    done = CliRunner().invoke(app, ["loadtest"], env={"HANGJACK_DATA_DIR": str(stack.data_dir)})
    assert isinstance(done.exception, Throwaway)


def test_every_game_is_played_and_reported(stack):
    done = hangjack(
        *("loadtest", "--data-dir", stack.data_dir, "--json", "--rooms", 4, "--sockets", 15),
        *("--think-ms", 10, "--seconds", 2, "--chat", 0.1),
    )
    assert done.returncode == 0, done.stdout + done.stderr
    report = json.loads(done.stdout)
    moves = report["requests"]["move"]
    assert report["sockets"] == 15
    assert moves["count"] == pytest.approx(report["moves_per_second"] * report["seconds"], rel=0.1)
    assert 0 < moves["p50_ms"] <= moves["p99_ms"] <= moves["max_ms"]
    assert report["processes"]["gateway"]["memory_mb"][-1] > 1


async def test_players_who_lose_their_sockets_return_and_play_on(stack, monkeypatch):
    opened, connect = [], ClientSession.ws_connect

    async def connect_and_note(*arguments, **options):
        opened.append(await connect(*arguments, **options))
        return opened[-1]

    monkeypatch.setattr(ClientSession, "ws_connect", connect_and_note)
    plan = Plan(games=("all_fours",), rooms=2, bots="easy", think_ms=20, seconds=60)
    test = LoadTest(stack.url, plan, None)
    measured = test.measured
    running = asyncio.create_task(test.run())
    await async_wait_until(lambda: measured.times["move"].count > 10)
    for each in list(opened):
        each.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
    await async_wait_until(lambda: measured.reconnections.count == 2)
    moves = measured.times["move"].count
    await async_wait_until(lambda: measured.times["move"].count > moves + 10)
    measured.stop.set()
    report = await running
    assert (report.reconnections.count, report.sockets, report.errors) == (2, 2, {})


@pytest.mark.parametrize("tokens", [[], ["a token, so that the socket is what is refused"]])
async def test_rate_limits_stop_the_test_and_say_how_to_lift_them(tokens):
    async def refuse(_request):
        return web.Response(status=429, body=Error.of(None, RATE_LIMITED).to_json())

    limited = web.Application()
    limited.router.add_post("/api/v1/auth/guest", refuse)
    limited.router.add_get("/api/v1/ws", refuse)
    async with TestServer(limited) as server:
        plan = Plan(games=("psychic",), rooms=1, think_ms=0, seconds=1)
        with pytest.raises(CommandError, match="HANGJACK_RATE_LIMITS=off"):
            await LoadTest(f"http://127.0.0.1:{server.port}", plan, None, tokens).run()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "No server is ready"),
        (["--game", "poker"], "There is no game 'poker'"),
        (["--rooms", "0"], "Ask for some"),
        (["--url", "cards"], "--url should look like"),
        (["--bots", "hard", "--matchmade", "1"], "excludes --matchmade"),
    ],
)
def test_mistakes_are_named(tmp_path, arguments, said):
    done = CliRunner().invoke(app, ["loadtest", "--data-dir", str(tmp_path), *arguments])
    assert done.exit_code
    assert said in done.output


def test_percentiles_are_right_to_one_part_in_a_hundred():
    times = WaitHistogram()
    for ms in range(1, 1001):
        times.note(ms / 1000)
    assert [times.percentile_ms(percent) for percent in (50, 99, 100)] == pytest.approx(
        [500, 990, 1000], rel=0.01
    )
