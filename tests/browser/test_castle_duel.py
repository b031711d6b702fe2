import re
from itertools import cycle

from playwright.sync_api import expect

from tests.browser.card_tables import latest
from tests.browser.offstage import first_to_move, start_table
from tests.browser.pages import (
    ANIMATED,
    BLANK,
    DESKTOP,
    assert_accessible,
    assert_fits,
    button,
    double_tap,
    is_over_before,
    quick_start,
    result,
)

TITLE = "Castle Duel"
FATAL = re.compile("You would lose|You both lose")
MAX_PLAYS = 60


def hand(page):
    return page.get_by_role("group", name="Your hand")


def playable(page):
    return hand(page).get_by_role("button", disabled=False)


def overlay(page, text):
    return page.get_by_role("button", name=re.compile(text))


def turn(page):
    return int(page.get_by_text(re.compile(r"^Turn \d+$")).inner_text().split()[1])


def castles(page):
    """Each seat's (health, food), as a screen reader has them."""
    labels = [page.locator(f"[data-castle='{seat}']").get_attribute("aria-label") for seat in (0, 1)]
    return [tuple(map(int, re.search(r"(\d+) health, (\d+) food", label).groups())) for label in labels]


def moving_parts(page):
    return page.locator(".duel").evaluate("(duel) => duel.getAnimations({subtree: true}).length")


def hungriest(page):
    """The place and label of the card that costs most food, which makes for a short duel."""
    labels = playable(page).locator(".visually-hidden").all_text_contents()
    assert len(labels) == 5
    costs = [int(cost[1]) if (cost := re.search(r"You lose (\d+) food", label)) else 0 for label in labels]
    place = costs.index(max(costs))
    return place, labels[place]


def play(page, press):
    """Plays with `press(place)`, twice for a card that warns. Returns the card's name."""
    before, (place, label) = turn(page), hungriest(page)
    press(place)
    if FATAL.search(label):
        expect(playable(page).nth(place)).to_contain_text("Sure? Tap again")
        press(place)
    later = page.get_by_text(re.compile(rf"^Turn (?!{before}$)\d+$"))
    expect(later.or_(result(page)).first).to_be_visible()
    return label.split(".")[0]


def assert_the_result_follows_the_banners(page, headlines):
    """`headlines` is by winning seat."""
    standing = [seat for seat, castle in enumerate(castles(page)) if all(castle)]
    assert len(standing) < 2
    expect(result(page).get_by_role("heading")).to_have_text(headlines[standing[0]] if standing else "A draw")
    expect(result(page)).to_contain_text(re.compile("walls have fallen|food has run out"))
    assert page.locator("[data-castle='0'] .bubble").all_text_contents() == list(map(str, castles(page)[0]))


def test_a_duel_against_the_computer_on_a_phone_and_its_rematch(new_page, new_person):
    person = new_person()
    page = new_page(start_table("castle_duel", person, None), person=person, has_touch=True)
    expect(playable(page)).to_have_count(5)
    assert_accessible(page)
    for size in ({"width": 740, "height": 360}, {"width": 360, "height": 740}):
        page.set_viewport_size(size)
        assert_fits(page)
        for part in (*playable(page).all(), *page.locator(".bubble").all()):
            expect(part).to_be_in_viewport(ratio=0.99)

    # Two quick taps on one spot are a double tap, which plays only one card.
    spots = cycle({"x": 25, "y": y} for y in (15, 80))
    for _ in range(MAX_PLAYS):
        if is_over_before(page, playable(page)):
            break
        name = play(page, lambda place: playable(page).nth(place).tap(position=next(spots)))
        expect(page.locator("[role=log]")).to_contain_text(f"You played {name}.")
    assert_the_result_follows_the_banners(page, ["You won!", "You lost"])
    assert_accessible(page)

    result(page).get_by_role("heading").click()
    expect(result(page)).to_have_count(0)
    expect(playable(page)).to_have_count(5)
    assert turn(page) <= 2


def test_two_people_share_a_screen_by_keyboard_and_no_hand_shows_until_asked(new_page):
    page = new_page(viewport=DESKTOP)
    quick_start(page, TITLE, "Two on one screen")
    played = {}
    for _ in range(MAX_PLAYS):
        if is_over_before(page, overlay(page, "your turn")):
            break
        player = re.search(r"Player (\d), your turn", overlay(page, "your turn").inner_text())[1]
        foe = "2" if player == "1" else "1"
        expect(hand(page)).to_have_count(0)
        page.keyboard.press("Enter")
        if news := played.pop(foe, None):
            expect(overlay(page, f"Player {foe} played {', then '.join(news)}")).to_be_focused()
            expect(hand(page)).to_have_count(0)
            page.keyboard.press("Enter")
        expect(playable(page)).to_have_count(5)
        if not (news or played):
            page.reload()
            expect(overlay(page, f"Player {player}, your turn")).to_be_focused()
            assert_accessible(page)
            page.keyboard.press("Enter")
            expect(playable(page)).to_have_count(5)
        played.setdefault(player, []).append(play(page, lambda place: page.keyboard.press(str(place + 1))))
    assert_the_result_follows_the_banners(page, ["Player 1 won", "Player 2 won"])
    assert moving_parts(page) == 0
    button(result(page), "See the table").click()
    overlay(page, "Tap for a new game").click(position={"x": 30, "y": 30})
    expect(overlay(page, "your turn")).to_be_visible()


def test_a_shared_screen_shows_the_same_whatever_the_covered_hand_holds(new_page, new_person):
    person = new_person()
    page = new_page(BLANK, person=person, tapped=True, has_touch=True)
    tap = page.wiretap
    page.goto(start_table("castle_duel", person, same_screen=True))
    expect(overlay(page, "your turn")).to_be_visible()
    opening = latest(tap)
    cards, foe = opening["view"]["cards"], 1 - opening["seat"]
    slow, plain = (next(id_ for id_ in cards if cards[id_]["skip"] == skip) for skip in (True, False))
    last_play = {"turn": 4, "seat": foe, "card": plain, "health": [0, 0], "food": [0, 0]}

    def screen_with(card, fatal):
        page.reload()
        expect(overlay(page, "your turn")).to_be_visible()
        expect(page.get_by_text("The duel.")).to_be_visible()
        page.clock.fast_forward(6000)
        view = opening["view"] | {"turn": 5, "hand": [card] * 5, "fatal": fatal, "recent": [last_play]}
        tap.deliver(opening | {"seq": 1000, "view": view, "legal": [{"type": "play", "card": card}]})
        expect(page.get_by_text("Turn 5")).to_be_visible()
        expect(page.get_by_text("The duel.")).to_have_count(0)
        return page.locator("body").text_content()

    page.clock.install()
    assert screen_with(slow, [slow]) == screen_with(slow, []) == screen_with(plain, [])

    news = overlay(page, "Show my hand")
    double_tap(page, overlay(page, "your turn"), lambda: expect(news).to_be_visible())
    page.evaluate("new Promise(requestAnimationFrame)")
    assert news.is_visible()


def test_two_people_online_each_see_their_own_hand_and_the_same_castles(new_page, new_person):
    people = new_person(), new_person()
    table = start_table("castle_duel", *people, pace="normal")
    starter = first_to_move(table, people[0])
    second = new_page(table, person=people[1 - starter])
    first = new_page(table, person=people[starter], **ANIMATED)
    for page in (first, second):
        expect(hand(page).get_by_role("button")).to_have_count(5)
    expect(playable(second)).to_have_count(0)
    expect(second.get_by_text("is choosing…")).to_be_visible()

    name = play(first, lambda place: playable(first).nth(place).click())
    expect(playable(second)).to_have_count(5)
    expect(second.get_by_role("figure").get_by_role("img", name=name)).to_be_visible()
    expect(hand(first).get_by_role("button")).to_have_count(4)
    assert castles(first) == castles(second)
    assert moving_parts(first) > 0
