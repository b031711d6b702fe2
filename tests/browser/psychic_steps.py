"""The shortest game, for tests of what surrounds a table."""

from playwright.sync_api import expect

from tests.browser.pages import create_room, join_room, set_name, start_match


def hand(page):
    return page.get_by_role("toolbar", name="Your hand").get_by_role("button")


def playable(page):
    return page.locator("button[data-legal=true]")


def bid_highest(page):
    playable(page).last.press("Enter")


def play_round(*pages, cards_left):
    """Each page bids, and then holds `cards_left` cards that it may play."""
    for page in pages:
        bid_highest(page)
    for page in pages:
        expect(playable(page)).to_have_count(cards_left)


def seat_two(host, guest, names=("Asha", "Kern")):
    set_name(host, names[0])
    set_name(guest, names[1])
    join_room(guest, create_room(host, "Psychic", pace="instant"))
    start_match(host, guest)


def play_alone(page):
    create_room(page, "Psychic", pace="instant")
    start_match(page)
    expect(playable(page)).to_have_count(13)
