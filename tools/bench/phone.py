"""Chromium as a slow phone, with Lighthouse's usual figures.

A proxy slows its network, because Chromium's own throttling counts a socket's frames as inflated, and gives
them no delay.
"""

import asyncio
import json
import shutil
from time import perf_counter
from typing import Any

from aiohttp import WSMsgType
from playwright.async_api import Browser, CDPSession, Playwright
from yarl import URL

from hangjack_gateway.access.cookies import COOKIE
from hangjack_tools.chaos.stack.link import Link

from .scene import POLL_S, CaseFailed

BROWSER_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
ROUND_TRIP_S = 0.15
RATES = {"up_bytes_a_second": 94_000, "down_bytes_a_second": 200_000}
CPU_SLOWDOWN = 4
#: A page has loaded when it asks for nothing more in this long.
QUIET_S = 0.4
_STATE = """() => ({
    is_busy: !document.body?.innerText || !!document.querySelector(".loading"),
    broken: document.body?.innerText.match(/No such page|This did not load/)?.[0],
    painted_ms: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0,
})"""


async def launch(playwright: Playwright) -> Browser:
    return await playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, BROWSER_NAMES)), None),
        args=[
            "--no-proxy-server",
            "--disable-gpu",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ],
    )


class PageTraffic:
    """This follows a page's requests, over HTTP and on its socket."""

    def __init__(self, session: CDPSession) -> None:
        self.unanswered: set[str] = set()
        self.changed_at = perf_counter()
        self.requests = self.bytes = 0
        self.refusals: list[str] = []
        session.on("Network.requestWillBeSent", lambda event: self._ask(event["requestId"]))
        session.on("Network.webSocketCreated", lambda event: self._ask(event["requestId"]))
        session.on("Network.webSocketFrameSent", lambda event: self._ask(_frame(event)["id"]))
        for ending in ("loadingFinished", "loadingFailed", "webSocketHandshakeResponseReceived"):
            session.on(f"Network.{ending}", self._finish)
        session.on("Network.webSocketFrameReceived", self._receive)

    def _ask(self, request: str) -> None:
        self.unanswered.add(request)
        self.requests += 1

    def _answer(self, request: str | None, size: int) -> None:
        self.bytes += size
        if request in self.unanswered:
            self.unanswered.remove(request)
            self.changed_at = perf_counter()

    def _finish(self, event: dict[str, Any]) -> None:
        self._answer(event["requestId"], event.get("encodedDataLength", 0))

    def _receive(self, event: dict[str, Any]) -> None:
        if event["response"]["opcode"] != WSMsgType.TEXT:
            return  # It is a compressed update, which answers no request.
        frame = _frame(event)
        self._answer(frame.get("id"), 0)
        if frame["type"] == "error" and not frame["retryable"]:
            self.refusals.append(frame["code"])


def _frame(event: dict[str, Any]) -> Any:
    return json.loads(event["response"]["payloadData"])


async def load(browser: Browser, url: str, path: str, token: str) -> tuple[float, str]:
    """Return the seconds until the page's last answer, and a note of what it fetched."""
    with Link(URL(url).port or 0, **RATES) as link:
        link.slow(ROUND_TRIP_S)
        return await _load(browser, link.instead_of(url), path, token)


async def _load(browser: Browser, url: str, path: str, token: str) -> tuple[float, str]:
    async with await browser.new_context(
        viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True, service_workers="block"
    ) as context:
        await context.add_cookies([{"name": COOKIE, "value": token, "url": url}])
        page = await context.new_page()
        session = await context.new_cdp_session(page)
        await session.send("Network.enable")
        await session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        traffic, began = PageTraffic(session), perf_counter()
        await page.goto(url + path)
        while True:
            await asyncio.sleep(POLL_S)
            if not traffic.unanswered and perf_counter() - traffic.changed_at > QUIET_S:
                state = await page.evaluate(_STATE)
                if not state["is_busy"] and not traffic.unanswered:
                    break
        if problem := state["broken"] or traffic.refusals:
            raise CaseFailed(f"{path}: {problem}")
        size = f"{traffic.requests} requests, {traffic.bytes / 1000:.0f} KB over HTTP"
        return traffic.changed_at - began, f"first paint at {state['painted_ms']:.0f} ms, {size}"
