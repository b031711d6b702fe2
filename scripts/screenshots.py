"""Save the README's pictures to docs/images/: a match of each game, caught in play on a scratch stack.

Build the client first. With games named, only their pictures are made.
"""

import argparse
import asyncio
import base64
import runpy
import shutil
import tempfile
from pathlib import Path
from random import Random

from playwright.async_api import Browser, async_playwright

from hangjack_client import Client
from hangjack_games.game import AnyGame
from hangjack_games.registry import GAMES
from hangjack_ops.launcher.scratch import ScratchStack

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "chromium-headless-shell")
MAX_MATCHES = 20
GAME_TIMEOUT_S = 300
MOVES_BEFORE_PICTURE = 4
WEBP_QUALITY = 85


async def play_to_moment(client: Client, game: AnyGame) -> str | None:
    """The room of a match that waits for our move at a good moment, or None if it ended without one."""
    room = (await client.create_room(game.id, pace="instant", turn_seconds=0)).room
    for _ in range(max(game.seat_counts) - 1):
        await client.add_bot(room)
    await client.start(room)
    shows_well = runpy.run_path(str(ROOT / "tests" / "games" / game.id / "probe.py")).get("shows_well", bool)
    steps: set[int] = set()
    async for update in client.updates(room):
        # The table stands still once the computers have all moved.
        if update.to_move != [update.seat] or update.step in steps:
            continue
        view = game.view_type.model_validate(update.view)
        if len(steps) >= MOVES_BEFORE_PICTURE and shows_well(view):
            return room
        steps.add(update.step)
        legal = [game.moves.validate_python(move) for move in update.legal]
        move = game.bots["normal"].choose(view, legal, Random(update.seq))
        await client.move(update, move.model_dump(mode="json"))
    return None


async def photograph(browser: Browser, url: str, game: AnyGame) -> Path:
    context = await browser.new_context(
        base_url=url, viewport={"width": 1200, "height": 760}, reduced_motion="reduce"
    )
    await context.add_init_script(f"localStorage['hangjack.tips.{game.id}'] = false")
    context.set_default_timeout(GAME_TIMEOUT_S * 1000)
    guest = await context.request.post("/api/v1/auth/guest", data={"name": "Guest"}, headers={"Origin": url})
    async with Client(url, (await guest.json())["token"]) as client:
        for _ in range(MAX_MATCHES):
            if room := await play_to_moment(client, game):
                break
        else:
            raise SystemExit(f"None of {MAX_MATCHES} matches of {game.title} reached a moment to show.")
        page = await context.new_page()
        await page.goto(f"/room/{room}")
        await page.locator("[data-seat], [data-fighter]").first.wait_for()
        await page.wait_for_load_state("networkidle")
        path = IMAGES / f"{game.id}.webp"
        # WebP is far smaller than PNG, and only Chromium's own protocol offers it.
        session = await context.new_cdp_session(page)
        picture = await session.send("Page.captureScreenshot", {"format": "webp", "quality": WEBP_QUALITY})
        path.write_bytes(base64.b64decode(picture["data"]))
    await context.close()
    return path


async def photograph_all(url: str, games: list[AnyGame]) -> None:
    async with async_playwright() as playwright:
        found = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
        browser = await playwright.chromium.launch(executable_path=found)
        for game in games:
            path = await asyncio.wait_for(photograph(browser, url, game), GAME_TIMEOUT_S)
            print(f"docs/images/{path.name}: {path.stat().st_size // 1024} KiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    names = parser.parse_args().games or list(GAMES)
    if unknown := [name for name in names if name not in GAMES]:
        parser.error(f"there is no game called {unknown[0]}")
    with tempfile.TemporaryDirectory() as folder, ScratchStack(Path(folder)) as stack:
        asyncio.run(photograph_all(stack.url, [GAMES[name] for name in names]))


if __name__ == "__main__":
    main()
