"""Browser profiles, wiped and used again: a new one fetches and compiles the client, at twice the CPU."""

from playwright.sync_api import Error

from tests.browser.pages import ANIMATED
from tests.browser.wiretap import SOCKETS

TIMEOUT_MS = 30_000
MAX_SPARE = 8
#: Animations are drawn in software, and Playwright waits for each to end before it clicks.
CONTEXT_DEFAULTS = {"reduced_motion": "reduce", "service_workers": "block"}
#: A chunk that loads between a press and its release can move the control away, and the click is then lost.
#: A finger holds on to its control in this way. Cards are left out, as they are dragged.
HOLD_THE_PRESSED_CONTROL = """addEventListener("pointerdown", ({target, pointerId}) => {
    target.closest("a, button:not([data-card]), [type=checkbox], [type=radio]")?.setPointerCapture(pointerId);
}, true)"""
#: What these do to a page or its context outlasts a wipe.
LASTING_CHANGES = ("add_init_script", "route", "route_web_socket")
#: A document of the site that runs nothing, from which to reach the site's storage.
INERT_PATH = "/icon.svg"


class Profile:
    """A context with one page."""

    def __init__(self, browser, viewport, *, tapped, **options):
        self.options = options | {"tapped": tapped}
        self.context = browser.new_context(viewport=viewport, **CONTEXT_DEFAULTS | options)
        self.context.set_default_timeout(TIMEOUT_MS)
        self.errors = []
        self.context.on("console", self._note)
        self.context.on(
            "weberror", lambda raised: self.errors.append(raised.error.stack or raised.error.message)
        )
        self.context.add_init_script(HOLD_THE_PRESSED_CONTROL)
        if not ANIMATED.items() <= options.items():
            self.context.add_init_script("delete window.AudioContext")
        self.page = self.context.new_page()
        if tapped:
            self.page.route_web_socket(SOCKETS, lambda socket: self.page.wiretap.connect(socket))
        self.is_changed = options.get("service_workers") == "allow"
        for owner in (self.page, self.context):
            for name in LASTING_CHANGES:
                setattr(owner, name, self._changing(getattr(owner, name)))

    def _note(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def _changing(self, method):
        def call(*arguments, **options):
            self.is_changed = True
            return method(*arguments, **options)

        return call

    def wipe(self):
        """Returns whether the profile is as good as new."""
        if self.is_changed or self.context.pages != [self.page]:
            return False
        try:
            self.page.goto(INERT_PATH)
            has_a_false_clock = self.page.evaluate("'__pwClock' in window")
            self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        except Error:  # The page was on its way elsewhere.
            return False
        self.page.mouse.move(0, 0)
        self.context.clear_cookies()
        self.errors.clear()
        return not has_a_false_clock


class Profiles:
    def __init__(self, browser):
        self.browser, self.spare = browser, []

    def take(self, viewport, *, new, **options):
        for profile in reversed(self.spare):
            if profile.options == options and not new:
                self.spare.remove(profile)
                profile.page.set_viewport_size(viewport)
                return profile
        return Profile(self.browser, viewport, **options)

    def give_back(self, profile):
        if not profile.wipe():
            profile.context.close()
            return
        self.spare.append(profile)
        if len(self.spare) > MAX_SPARE:
            self.spare.pop(0).context.close()
