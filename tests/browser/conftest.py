"""Chromium, for plain `def` tests. See docs/programmers/web.md."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import hangjack_gateway
from hangjack_client import Client
from hangjack_gateway.access.cookies import COOKIE
from tests.browser.offstage import run
from tests.browser.pages import ANIMATED, BLANK, INSECURE_HOST, PHONE
from tests.browser.wiretap import Wiretap

#: The first has no windows to draw, and so takes the least CPU.
BROWSER_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
TIMEOUT_MS = 30_000
#: Chromium keeps only the last such list, so this one repeats what matters of Playwright's.
UNWANTED_FEATURES = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,ThirdPartyStoragePartitioning,"
    "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,Translate,"
    # Each window would load its address bar as web pages, for about a CPU-second.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
)
#: Animations are drawn in software, and Playwright waits for each to end before it clicks.
CONTEXT_DEFAULTS = {"reduced_motion": "reduce", "service_workers": "block"}
#: A chunk that loads between a press and its release can move the control away, and the click is then lost.
#: A finger holds on to its control in this way. Cards are left out, as they are dragged.
HOLD_THE_PRESSED_CONTROL = """addEventListener("pointerdown", ({target, pointerId}) => {
    target.closest("a, button:not([data-card]), [type=checkbox], [type=radio]")?.setPointerCapture(pointerId);
}, true)"""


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
                # No page lives long enough to repay an optimising compiler.
                "--js-flags=--no-maglev --no-turbofan",
                f"--disable-features={UNWANTED_FEATURES}",
            ],
        )


@pytest.fixture
def new_page(browser, request):
    """Opens the home page in a browser profile of its own, by default on the shared stack at phone size.

    An exception or console error in any tab fails the test, unless it contains one of `allow_errors`.
    With `BLANK` for the address, it loads nothing yet.
    `person` is who is logged in. `tapped` gives the page a `wiretap` from its first request.
    Other options go to Playwright's `new_context`; `**ANIMATED` turns animations and sound on,
    and `service_workers="allow"` the service worker.
    """
    contexts, errors = [], []

    def open_page(url=None, *, viewport=PHONE, allow_errors=(), person=None, tapped=False, **options):
        def note(text):
            if not any(allowed in text for allowed in allow_errors):
                errors.append(text)

        site = request.getfixturevalue("stack").url if url in (None, BLANK) else url
        context = browser.new_context(base_url=site, viewport=viewport, **CONTEXT_DEFAULTS | options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("console", lambda message: note(message.text) if message.type == "error" else None)
        context.on("weberror", lambda raised: note(raised.error.stack or raised.error.message))
        if person:
            origin = {"url": person.url, "httpOnly": True, "sameSite": "Lax"}
            context.add_cookies([{"name": COOKIE, "value": person.token, **origin}])
        context.add_init_script(HOLD_THE_PRESSED_CONTROL)
        if not ANIMATED.items() <= options.items():
            context.add_init_script("delete window.AudioContext")
        page = context.new_page()
        if tapped:
            page.wiretap = Wiretap(page)
        if url != BLANK:
            page.goto(site)
        return page

    yield open_page
    # Closing a page can break a request that is under way.
    seen = list(errors)
    for context in contexts:
        context.close()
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
