import re

from playwright.sync_api import expect

from hangjack_games.registry import GAMES
from tests.browser.card_tables import (
    LONG_NAMES,
    announcements,
    assert_laid_out,
    card,
    cards_in_hand,
    latest,
    refuse_last_move,
    stage,
)
from tests.browser.offstage import start_table
from tests.browser.pages import assert_accessible, button, double_tap, result
from tests.browser.psychic_steps import playable, sit_alone

PARTS = "[data-bid], [data-spot=pack], [data-score], figcaption, .cards"
RED, BLUE = "#c8102e", "#1259c9"


def test_a_match_with_the_computer_is_played_by_keyboard(new_page, new_person):
    page = sit_alone(new_page, new_person(), tapped=True)
    tap = page.wiretap
    card(page, "AS").focus()
    for cards_left in range(13, 0, -1):
        expect(playable(page)).to_have_count(cards_left)
        expect(playable(page).first).to_be_focused()
        page.keyboard.press("ArrowLeft")
        page.keyboard.press("Enter")

    expect(result(page)).to_be_visible()
    view = latest(tap)["view"]
    assert [past["bids"][0] for past in view["rounds"]] == list(range(13, 0, -1))
    expect(result(page).locator("[data-score]")).to_have_text([str(score) for score in view["scores"]])
    expect(result(page).get_by_role("row").nth(1).get_by_role("cell").first).to_have_text("K")
    assert_accessible(page)


def test_a_bid_stays_face_down_until_both_are_in(new_page, new_person):
    people = [new_person(name) for name in LONG_NAMES]
    table = start_table("psychic", *people)
    host, guest = new_page(table, person=people[0], tapped=True), new_page(table, person=people[1])
    tap = host.wiretap
    prize = latest(tap)["view"]["prize"]
    expect(host.locator("[data-prompt]")).to_contain_text(f"Your bid for {prize} point")
    assert_laid_out(host, PARTS)

    card(guest, "KC").click()
    expect(guest.locator("[data-bid='1']")).to_contain_text(re.compile("Your bid: ?K"))
    expect(host.locator("[data-bid='1']").get_by_role("img")).to_have_accessible_name("A bid, face down")
    expect(host.get_by_role("img", name="holds: 1, 2")).to_have_accessible_name(
        f"{'W' * 13}… holds: {', '.join(map(str, range(1, 14)))}"
    )
    assert_accessible(host)

    card(host, "AS").press("Enter")
    expect(announcements(host)).to_contain_text(f"You bid 1, {'W' * 13}… bid 13.")
    for page in (host, guest):
        expect(page.locator("[data-score='1']")).to_have_text(str(prize))
        expect(page.get_by_role("img", name=f"Prizes won: {prize}", exact=True)).to_be_visible()
    expect(guest.get_by_role("img", name="holds: 2, 3")).to_be_visible()

    tap.lose_sent = lambda frame: frame["type"] == "move"
    card(host, "KS").click()
    expect(host.locator("[data-bid='0']")).to_contain_text(re.compile("Your bid: ?K"))
    assert "KS" not in cards_in_hand(host)
    refuse_last_move(tap, "That came too late.")
    assert "KS" in cards_in_hand(host)

    stage(tap, GAMES["psychic"], lambda state: state.phase == "reveal" and len(state.rounds) == 12)
    expect(host.locator("[data-bid='0']").get_by_role("img", name="of spades")).to_be_visible()
    expect(host.locator("[data-bid='1']").get_by_role("img", name="of clubs")).to_be_visible()
    assert_laid_out(host, PARTS)


def test_a_double_tap_or_a_held_key_is_one_action(new_page, new_person):
    page = sit_alone(new_page, new_person(), tapped=True, has_touch=True)
    double_tap(page, card(page, "7S"), lambda: expect(playable(page)).to_have_count(12))

    double_tap(page, card(page, "4S"), lambda: expect(playable(page)).to_have_count(11), by_mouse=True)

    playable(page).first.focus()
    for _ in range(2):
        page.keyboard.down("Enter")
        expect(playable(page)).to_have_count(10)
        expect(playable(page).first).to_be_focused()
    page.keyboard.up("Enter")

    # The second tap lands on the menu's backdrop.
    double_tap(page, button(page, "Menu"), lambda: expect(page.get_by_role("dialog")).to_be_visible())
    for _ in range(2):
        button(page.get_by_role("dialog"), "Resign").click()
    expect(result(page)).to_be_visible()
    assert len(page.wiretap.sent_of("move")) == 3


def test_the_four_colour_deck_is_kept_after_a_reload(new_page, new_person):
    page = sit_alone(new_page, new_person())
    pips = page.get_by_role("img", name="The prize").locator("> g[fill]")
    expect(pips).to_have_attribute("fill", RED)
    button(page, "Menu").click()
    page.get_by_label("Four-colour deck").check()
    page.reload()
    expect(pips).to_have_attribute("fill", BLUE)
