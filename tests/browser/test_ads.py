"""Where the shipped ads show, and when they run and count. test_earning.py has an operator's own."""

import time

from playwright.sync_api import expect

from hangjack_games.registry import GAMES
from tests.browser.card_tables import LONG_NAMES, stage
from tests.browser.offstage import room_of, run, start_table
from tests.browser.pages import BLANK, DESKTOP, assert_settles, button, result, wait_for_table

PHONES = ((320, 568), (360, 640), (390, 844), (568, 320), (740, 360))
SCREENS = (*({"width": width, "height": height} for width, height in PHONES), DESKTOP)
IN_THE_WAY = """(selector) => {
    const boxOf = (part) => part.getBoundingClientRect();
    const ad = document.querySelector("[aria-label=Advertisement]");
    const parts = [...document.querySelectorAll(selector)]
        .filter((part) => part.checkVisibility({visibilityProperty: true}));
    const isCut = ({left, top, right, bottom}) =>
        left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return [
        ...(boxOf(ad).height < 70 || !parts.length ? ["Too little is drawn."] : []),
        ...[ad, ...parts].filter((part) => isCut(boxOf(part))).map((part) => `cut off: ${part.className}`),
        ...parts.filter((part) => meet(boxOf(part), boxOf(ad))).map((part) => `covered: ${part.className}`),
    ];
}"""
SET_HIDDEN = '(value) => void Object.defineProperty(document, "hidden", {value, configurable: true})'


def ad(page):
    return page.get_by_role("complementary", name="Advertisement")


def open_table(new_page, game, *people):
    """The page's clock then moves only when the test moves it."""
    page = new_page(BLANK, person=people[0], tapped=True)
    page.clock.install()
    page.goto(start_table(game, *people, pace="normal"))
    wait_for_table(page)
    page.wiretap.wait_for(lambda: any("vast_tag" in frame for frame in page.wiretap.received))
    page.clock.pause_at(time.time() + 5)
    return page


def let_pass(page, ms):
    # The server's heartbeats keep real time, and the page would take its socket for dead.
    page.wiretap.deliver({"type": "heartbeat"})
    page.clock.run_for(ms)


def run_until_shown(page):
    page.wiretap.wait_for(lambda: let_pass(page, 100) or ad(page).count())


def assert_clear_of(page, parts):
    for screen in SCREENS:
        page.set_viewport_size(screen)
        assert_settles(page, IN_THE_WAY, parts)


def test_the_short_ad_moves_nothing_and_covers_nothing(new_page, new_person):
    page = open_table(new_page, "all_fours", *map(new_person, LONG_NAMES * 2))
    page.set_viewport_size(DESKTOP)
    table = page.locator(".layout").bounding_box()
    stage(page.wiretap, GAMES["all_fours"], lambda state: state.phase == "count")
    count = page.locator(".count").bounding_box()
    run_until_shown(page)
    assert (page.locator(".layout").bounding_box(), page.locator(".count").bounding_box()) == (table, count)
    assert_clear_of(page, ".count, .slate-place, .trump-place, [data-seat], [data-prompt], .corner > *")


def test_the_long_ad_is_beside_the_result_and_runs_and_counts_only_in_view(new_page, new_person):
    people = [new_person(name) for name in LONG_NAMES]
    page = open_table(new_page, "psychic", *people)
    tap, timer = page.wiretap, ad(page).get_by_role("timer")
    run(people[1].resign(room_of(page.url)))
    run_until_shown(page)
    # A resignation in the first round leaves no tip behind.
    expect(page.locator("[aria-label=Tip]")).to_be_hidden()
    assert_clear_of(page, ".sheet, .banner, .actions > *")

    let_pass(page, 1000)
    expect(timer).to_have_text("14 s")
    page.evaluate(SET_HIDDEN, True)
    let_pass(page, 4000)
    page.evaluate(SET_HIDDEN, False)
    let_pass(page, 1000)
    button(result(page), "See the table").click()
    let_pass(page, 4000)
    button(page, "Show result").click()
    expect(timer).to_have_text("13 s")
    assert tap.sent_of("ad.count") == []

    let_pass(page, 3000)
    tap.wait_for(lambda: tap.sent_of("ad.count"))
    button(result(page), "Rematch").click()
    expect(button(page, "Leave")).to_be_visible()
    expect(timer).to_have_text("10 s")
    let_pass(page, 9000)
    expect(ad(page)).to_be_in_viewport(ratio=0.99)
    let_pass(page, 1200)
    expect(ad(page)).to_have_count(0)
    assert [count["event"] for count in tap.sent_of("ad.count")] == ["impression"]
