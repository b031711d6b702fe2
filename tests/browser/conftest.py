"""Chromium, for plain `def` tests. See docs/programmers/web.md."""

import os
import shutil
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

import hangjack_gateway
from hangjack_client import Client
from hangjack_gateway.access.cookies import COOKIE
from tests.browser.offstage import run
from tests.browser.pages import BLANK, INSECURE_HOST, PHONE
from tests.browser.profiles import TIMEOUT_MS, Profiles
from tests.browser.wiretap import Wiretap

#: The first has no windows to draw, and so takes the least CPU.
BROWSER_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
#: Chromium keeps only the last such list, so this one repeats what matters of Playwright's.
UNWANTED_FEATURES = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,ThirdPartyStoragePartitioning,"
    "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,Translate,RenderDocument,"
    # Each window would load its address bar as web pages, for about a CPU-second.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
)
#: With no memory for tiles, Chromium lays out and hit-tests as ever, but paints nothing.
UNPAINTED = [] if os.environ.get("SCREENSHOTS") else ["--force-gpu-mem-available-mb=0"]


@pytest.fixture(scope="package")
def browser():
    """Playwright keeps an event loop running until it stops, so a wider scope would break async tests."""
    if not (Path(hangjack_gateway.__file__).parent / "static" / "index.html").exists():
        pytest.fail("The client is not built: run `npm run build` in web/.")
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            # With none on the PATH, Playwright looks for its own.
            executable_path=next(filter(None, map(shutil.which, BROWSER_NAMES)), None),
            args=[
                f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
                "--no-proxy-server",
                "--disable-gpu",
                "--disable-software-rasterizer",
                "--in-process-gpu",
                "--enable-features=NetworkServiceInProcess2",
                *UNPAINTED,
                # No page lives long enough to repay an optimising compiler, but the next reuses its bytecode.
                "--js-flags=--no-maglev --no-turbofan --no-flush-bytecode",
                f"--disable-features={UNWANTED_FEATURES}",
            ],
        )


@pytest.fixture(scope="package")
def profiles(browser):
    return Profiles(browser)


@pytest.fixture
def new_page(profiles, request):
    """Opens the home page in a browser profile of its own, by default on the shared stack at phone size.

    An exception or console error in any tab fails the test, unless it contains one of `allow_errors`.
    With `BLANK` for the address, it loads nothing yet, and its cache is empty.
    `person` is who is logged in. `tapped` gives the page a `wiretap` from its first request.
    Other options go to Playwright's `new_context`; `**ANIMATED` turns animations and sound on,
    and `service_workers="allow"` the service worker.
    """
    taken, failures = [], request.session.testsfailed

    def open_page(url=None, *, viewport=PHONE, allow_errors=(), person=None, tapped=False, **options):
        site = request.getfixturevalue("stack").url if url in (None, BLANK) else url
        profile = profiles.take(
            viewport, new=url == BLANK, base_url=urljoin(site, "/"), tapped=tapped, **options
        )
        taken.append((profile, allow_errors))
        page = profile.page
        if person:
            origin = {"url": person.url, "httpOnly": True, "sameSite": "Lax"}
            page.context.add_cookies([{"name": COOKIE, "value": person.token, **origin}])
        if tapped:
            page.wiretap = Wiretap(page)
        if url != BLANK:
            page.goto(site)
        return page

    yield open_page
    # Leaving a page can break a request that is under way.
    seen = [
        text
        for profile, allowed in taken
        for text in profile.errors
        if not any(part in text for part in allowed)
    ]
    for profile, _ in taken:
        if request.session.testsfailed > failures:
            profile.context.close()
        else:
            profiles.give_back(profile)
    assert not seen, "The browser reported errors:\n" + "\n".join(seen)


@pytest.fixture
def new_person(request):
    """A guest on the Python client, by default on the shared stack. See offstage.py."""
    people = []

    def enter(name=None, *, url=None, token=None):
        async def connect(url):
            return await Client(url, token, name=name).__aenter__()

        people.extend(run(connect(url or request.getfixturevalue("stack").url)))
        return people[-1]

    yield enter
    run(*(person.close() for person in people))
