"""Chromium, for plain `def` tests. See docs/web.md."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import hangjack_gateway
from tests.browser.pages import INSECURE_HOST, PHONE

BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome")
TIMEOUT_MS = 30_000


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running until it stops, so a wider scope would break async tests."""
    if not (Path(hangjack_gateway.__file__).parent / "static" / "index.html").exists():
        pytest.fail("The client is not built: run `npm run build` in web/.")
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            # With none on the PATH, Playwright looks for its own.
            executable_path=next(filter(None, map(shutil.which, BROWSER_NAMES)), None),
            args=[f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1", "--no-proxy-server"],
        )


@pytest.fixture
def new_page(browser, request):
    """Opens the home page in a browser profile of its own, by default on the shared stack at phone size.

    An exception or console error in any tab fails the test, unless it contains one of `allow_errors`.
    Other options go to Playwright's `new_context`.
    """
    contexts, errors = [], []

    def open_page(url=None, *, viewport=PHONE, allow_errors=(), **options):
        def note(text):
            if not any(allowed in text for allowed in allow_errors):
                errors.append(text)

        url = url or request.getfixturevalue("stack").url
        context = browser.new_context(base_url=url, viewport=viewport, **options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("console", lambda message: note(message.text) if message.type == "error" else None)
        context.on("weberror", lambda raised: note(raised.error.stack or raised.error.message))
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    # Closing a page can break a request that is under way.
    seen = list(errors)
    for context in contexts:
        context.close()
    assert not seen, "The browser reported errors:\n" + "\n".join(seen)
