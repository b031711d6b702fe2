"""Record this release's fixtures: `python -m tests.compatibility.record`. It takes about a minute.

They stand for what servers and programs in the world already have. Once a version is released, raise the
one in pyproject.toml before recording again, and make the old fixtures pass.
"""

import asyncio
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp

from hangjack_games.registry import GAMES
from hangjack_ops.backups.saving import back_up
from hangjack_ops.launcher.scratch import ScratchStack
from hangjack_ops.messaging import consumers_of
from scripts.references.schemas import RELEASE, document
from tests.clubs.tournaments.steps import announce, details_when, take_seat, win_by_resignation
from tests.compatibility.releases import DUMP, ENDINGS, PASSWORD, RELEASED, SURFACE, USERNAME
from tests.compatibility.surface import surface
from tests.players.steps import Api
from tests.support.sockets import Socket, database, start_match
from tests.support.waiting import async_wait_until


async def play(stack, ann, bob):
    """A little of everything. Returns the last update of a whole match of each game."""
    for person, other in ((ann, bob), (bob, ann)):
        await person.ok("friend.add", user=other.user)
    await ann.ok("shop.buy", item="mauby")
    await ann.ok("shop.buy", item="flag_tt")
    endings = {}
    for game in GAMES.values():
        room = await start_match(game.id, ann, bob, bots=game.seat_counts[0] - 2)
        line = (await ann.ok("chat.send", room=room, channel="table", text="Good luck 🂫"))["line"]
        endings[room], _ = await asyncio.gather(ann.play_to_end(room), bob.play_to_end(room))
    await bob.ok("chat.report", message=line["message"], reason="spam")
    await bob.ok("chat.mute", user=ann.user, muted=True)

    for person in (ann, bob):
        await person.ok("queue.join", game="psychic", lounge="rum_shop")
    room = (await ann.frame(lambda f: f["type"] == "queue.changed" and f["match"]))["match"]["room"]
    endings[room], _ = await asyncio.gather(ann.play_to_end(room), bob.play_to_end(room))

    for is_left_running in (False, True):
        cup = await announce(stack, size=2)
        for person in (ann, bob):
            await person.ok("tournament.enter", tournament=cup)
        if is_left_running:
            await asyncio.gather(take_seat(ann, cup), take_seat(bob, cup))
        else:
            await win_by_resignation(cup, ann, bob)
            await details_when(ann, cup, lambda now: now["you"]["prize"] is not None)
    await ann.ok("room.create", game="all_fours")
    return endings


async def record(stack, folder):
    async with AsyncExitStack() as cleanup:
        http = await cleanup.enter_async_context(aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()))
        db, api, people = await cleanup.enter_async_context(database(stack)), Api(http, stack), []
        for entry in (
            await api.post("auth/register", username=USERNAME, password=PASSWORD),
            await api.post("auth/guest"),
        ):
            session = {"Authorization": f"Bearer {entry['token']}"}
            socket = await http.ws_connect(f"{stack.url}/api/v1/ws", headers=session)
            people.append(Socket(socket, entry["token"], entry["user"]["id"]))
            cleanup.push_async_callback(people[-1].close)
        endings = await play(stack, *people)

        async def all_have_caught_up():
            return not any(consumer.behind for consumer in await consumers_of(db))

        await async_wait_until(all_have_caught_up)
        (folder / DUMP).unlink(missing_ok=True)
        await back_up(stack.database_url, folder / DUMP)
        (folder / ENDINGS).write_text(document(endings, dict.fromkeys(endings, 0)), "utf-8")
        sections = await surface(db)
        (folder / SURFACE).write_text(document(sections, dict.fromkeys(sections, 1)), "utf-8")


def main():
    folder = RELEASED / RELEASE
    folder.mkdir(parents=True, exist_ok=True)
    settings = {"HANGJACK_MATCHMADE_PACE": "instant"}
    with tempfile.TemporaryDirectory() as scratch, ScratchStack(Path(scratch), env=settings) as stack:
        asyncio.run(record(stack, folder))
    print(f"Recorded {folder}", file=sys.stderr)


if __name__ == "__main__":
    main()
