"""A running stack, a stopped data folder, and a standby."""

import asyncio
import json
import signal
import subprocess
from contextlib import ExitStack
from pathlib import Path

import asyncpg

from hangjack_client.archive import Archive, updates_seen, verify
from hangjack_ops.launcher.folder import DataFolder
from hangjack_ops.launcher.postgres import private_postgres
from hangjack_ops.launcher.scratch import environment_without_settings
from hangjack_ops.launcher.servers import database_of
from hangjack_ops.launcher.stack import HANGJACK
from hangjack_ops.launcher.supervisor import supervising
from hangjack_ops.schemas import migrate_all
from tests.client.database import connected, store
from tests.client.tables import played
from tests.support.sockets import start_match
from tests.support.waiting import wait_until


async def test_a_real_match_is_tailed_and_replays_as_its_socket_saw_it(stack, connect):
    async with Archive(stack.database_url) as archive:
        cursor = await archive.latest_cursor()
    tail = await asyncio.create_subprocess_exec(
        *(*HANGJACK, "tail", "--data-dir", stack.data_dir, "--after", str(cursor)),
        env=environment_without_settings(),
        stdout=subprocess.PIPE,
        limit=2**24,
    )
    try:
        player = await connect(stack)
        room = await start_match("psychic", player, bots=1)
        await player.play_to_end(room)
        async with asyncio.timeout(60):
            while json.loads(await tail.stdout.readline())["room"] != room:
                pass
    finally:
        tail.send_signal(signal.SIGTERM)
        await tail.communicate()
    assert tail.returncode == 130

    async with Archive(stack.database_url) as archive:
        log = await archive.log(room)
    assert verify(log).ok
    sent = {update["seq"]: update for update in reversed(player.updates(room))}
    assert {update.seq: json.loads(update.to_json()) for update in updates_seen(log, 0)} == sent


def test_a_stopped_data_folder_and_then_a_standby_of_it(hangjack, new_folder, tmp_path):
    async def fill(url, game):
        await migrate_all(url)
        async with connected(url) as db:
            await store(db, played(game))

    with new_folder() as first, new_folder() as second:
        with database_of(first / "data") as url:
            asyncio.run(fill(url, "psychic"))
            role = hangjack("analyst", "add", "ana", url=url).stdout.strip()

        assert hangjack("verify", "psychic", "--data-dir", first / "data").exit_code == 0
        done = hangjack("tail", "--data-dir", first / "data")
        assert json.loads(done.stdout)["room"] == "psychic"

        # A copy of a stopped cluster is a base backup.
        subprocess.run(["rm", "-r", second / "data"], check=True)
        subprocess.run(["cp", "-a", first / "data", second / "data"], check=True)
        with (first / "data/postgres/pg_hba.conf").open("a") as rules:
            rules.write("host replication all 127.0.0.1/32 scram-sha-256\n")
        with database_of(first / "data") as primary, ExitStack() as resources:
            standby = start_standby(second / "data", primary, resources)
            assert hangjack("matches", url=role).exit_code == 0, "The URL should outlive a restart."
            role = role.split("@")[0] + "@" + standby.split("@")[1]
            asyncio.run(fill(primary, "castle_duel"))
            wait_until(lambda: "castle_duel" in hangjack("tail", "--no-follow", url=role).stdout)
            assert asyncio.run(is_in_recovery(role))
            for command in (
                ["matches"],
                ["replay", "castle_duel"],
                ["verify", "castle_duel"],
                ["export", "--pseudonyms", "--out", tmp_path / "events.csv"],
                ["export", "ledger", "--out", tmp_path / "ledger.csv"],
            ):
                assert hangjack(*command, url=role).exit_code == 0, command


def start_standby(data_dir, primary, resources):
    folder = DataFolder(data_dir)
    Path(folder.cluster, "standby.signal").touch()
    supervisor = resources.enter_context(supervising(folder))
    program, url = private_postgres(folder, resources)
    program.argv.append(f"--primary_conninfo={primary}")
    supervisor.start([program])
    return url


async def is_in_recovery(url):
    db = await asyncpg.connect(url)
    try:
        return await db.fetchval("SELECT pg_is_in_recovery()")
    finally:
        await db.close()
