"""What a player does on the pages that every game shares, and checks that suit any page."""

import re
import time

from playwright.sync_api import expect

from tests.support.checkout import ROOT
from tests.support.waiting import DEFAULT_SECONDS

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1440, "height": 900}
ANIMATED = {"reduced_motion": "no-preference"}
DOUBLE_TAP_MS = 400
BLANK = "about:blank"
#: A page dials its socket before it learns that its cookie no longer counts.
DEAD_COOKIE = ("no valid credentials",)
#: The browser resolves this to 127.0.0.1 but, unlike localhost, does not treat it as secure.
INSECURE_HOST = "cardroom.test"
AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
#: Half way through an animation, text may be faint or out of place.
FINISH_ANIMATIONS = """document.getAnimations()
    .filter(({effect}) => effect.getComputedTiming().endTime < Infinity)
    .forEach((animation) => animation.finish())"""
#: A rule has one impact, so the lesser rules need not run.
RUN_AXE = f"""async () => {{
    {FINISH_ANIMATIONS};
    const lesser = axe._audit.rules.filter(({{impact}}) => ["minor", "moderate"].includes(impact));
    const rules = Object.fromEntries(lesser.map(({{id}}) => [id, {{enabled: false}}]));
    return (await axe.run({{rules, resultTypes: ["violations"], preload: false}})).violations;
}}"""
OVERFLOWING = """[...document.querySelectorAll("html, header, main, dialog, dialog .body")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.localName}: ${box.scrollWidth} px in ${box.clientWidth}`)"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def game_card(page, title):
    return page.get_by_role("article", name=title)


def seat(page, number):
    """A row of the waiting room, counted from 1."""
    return page.get_by_role("listitem", name=f"Seat {number}")


def result(page):
    return page.get_by_role("dialog", name="Result")


def set_name(page, name):
    """From a page with the header, or the waiting room."""
    page.get_by_role("button", name=re.compile("pick a name|change name", re.IGNORECASE)).click()
    page.get_by_label("Your name").fill(name)
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def give_name(page, name="Newcomer"):
    """What a visitor is asked on following a link."""
    page.get_by_label("Your name").fill(name)
    button(page, "Continue").click()


def quick_start(page, title, label=None):
    """From the home page to a table, against the normal computer if there is a choice."""
    name = label or re.compile("^Play (with )?the computer")
    game_card(page, title).get_by_role("button", name=name).click()
    normal = page.get_by_role("group", name="Choose a level").get_by_role("button", name="Normal")
    normal = normal.or_(button(page, "Play level 0"))
    expect(normal.or_(button(page, "Menu"))).to_be_attached()
    if normal.count():
        normal.click()
    wait_for_table(page)


def create_room(page, title, *, pace="normal", clock="No clock"):
    """From the home page to a new waiting room. Returns its code."""
    button(game_card(page, title), "Create a room").click()
    set_house_rule(page, "Time for a turn", clock)
    set_house_rule(page, "Pace", pace)
    return page.get_by_label("Link to join").input_value().rpartition("/")[2]


def set_house_rule(page, label, value):
    """`value` is an option's value or text, or a boolean for a checkbox."""
    control = page.get_by_role("region", name="House rules").get_by_label(label)
    if isinstance(value, bool):
        control.set_checked(value)
    else:
        control.select_option(value)
    expect(page.locator("fieldset[aria-busy=true]")).to_have_count(0)


def join_room(page, code):
    """From the home page to a seat in a waiting room."""
    page.get_by_role("textbox", name="Room code").fill(code)
    button(page, "Join").click()
    expect(button(page, "Change name")).to_be_visible()


def start_match(host, *others):
    """Computer players fill the seats that the game needs. Returns when every page shows the table."""
    for other in others:
        name = other.get_by_role("listitem").filter(has=button(other, "Change name")).locator("bdi")
        if name.count():
            expect(host.get_by_role("region", name="Seats")).to_contain_text(name.inner_text())
    host.get_by_role("button", name=re.compile("^Start (the match|with)")).click()
    for page in (host, *others):
        wait_for_table(page)


def wait_for_table(page):
    expect(button(page, "Menu")).to_be_attached()
    expect(page.get_by_text("Loading…")).to_have_count(0)


def is_over_before(page, prompt):
    """Waits for the prompt or the result, whichever the deal brings."""
    expect(prompt.or_(result(page)).first).to_be_visible()
    return result(page).is_visible()


def choose_from_menu(page, *labels):
    """Opens the table's menu and presses these buttons in turn."""
    button(page, "Menu").click()
    for label in labels:
        button(page.get_by_role("dialog"), label).click()


def double_tap(page, control, between, *, by_mouse=False):
    """Taps one spot twice. The taps are dated 0.2 s apart, however long `between` waits for the page."""
    box, began = control.bounding_box(), time.time()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools = page.context.new_cdp_session(page)

    def tap(at, _count):
        for kind, fingers in (("touchStart", [spot]), ("touchEnd", [])):
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": at})

    def click(at, count):
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "button": "left", "clickCount": count, "timestamp": at}
            devtools.send("Input.dispatchMouseEvent", press | spot)

    press = click if by_mouse else tap
    press(began, 1)
    between()
    press(began + 0.2, 2)


def assert_accessible(page):
    """Fails on anything that axe-core rates serious or critical."""
    # Evaluated, since the page's policy allows no added script.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8") + "; null")
    problems = [
        f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for violation in page.evaluate(RUN_AXE)
        for node in violation["nodes"]
    ]
    assert not problems, "\n".join(problems)


def assert_fits(page):
    """Fails if the page, its main part or a dialog is wider than the room that it has."""
    assert_settles(page, OVERFLOWING)


def assert_settles(page, faults, argument=None):
    """Fails unless this script comes to list nothing. Fonts and chunks that arrive late move things."""
    deadline = time.monotonic() + DEFAULT_SECONDS
    while found := page.evaluate(faults, argument):
        assert time.monotonic() < deadline, (page.viewport_size, found)
        page.wait_for_timeout(100)
