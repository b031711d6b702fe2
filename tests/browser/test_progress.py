"""What a player sees of their rating, level and awards."""

import re

from playwright.sync_api import expect

from tests.browser.pages import (
    DESKTOP,
    assert_accessible,
    assert_fits,
    button,
    choose_from_menu,
    result,
    set_name,
    wait_for_table,
)
from tests.browser.wiretap import Wiretap

# On a socket of its own, which stays open so that the ticket does.
QUEUE = """() => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "queue.join", id: "q", game: "psychic" }));
    socket.onmessage = ({ data }) => (window.matched ??= JSON.parse(data).legal && JSON.parse(data).room);
}"""


def seat_from_the_queue(*pages):
    for page in pages:
        page.evaluate(QUEUE)
    for page in pages:
        page.wait_for_function("() => window.matched")
        room = page.evaluate("window.matched")
        page.goto(f"/room/{room}")
        wait_for_table(page)
    return room


def test_a_rated_win_is_shown_without_its_frame_and_reaches_the_profile_and_leaderboard(new_page):
    winner, loser = new_page(), new_page(viewport=DESKTOP)
    Wiretap(winner).lose_received = lambda frame: frame["type"] == "progress.made"
    set_name(winner, "Ria <b>")
    set_name(loser, "Kern")
    room = seat_from_the_queue(winner, loser)
    choose_from_menu(loser, "Resign", "Resign")

    expect(result(loser)).to_contain_text(re.compile(r"Rating\s+1421\s+\u221279"))
    for shown in (re.compile(r"Rating\s+1579\s+\+79"), "Off the mark", "Out in company", "Level 2"):
        expect(result(winner)).to_contain_text(shown)
    assert_accessible(winner)
    assert_fits(winner)

    winner.get_by_role("link", name="Back to the games").click()
    today = winner.get_by_role("region", name="Today's objectives")
    expect(today.get_by_role("listitem")).to_have_count(3)
    today.get_by_role("link", name="See your awards").click()
    expect(winner.get_by_role("region", name="Awards")).to_contain_text(re.compile(r"2 of \d+ earned"))
    expect(winner.get_by_role("row", name="Psychic")).to_contain_text("1579?")
    recent = winner.get_by_role("region", name="Recent matches").get_by_role("link", name="against Kern")
    expect(recent).to_have_attribute("href", re.compile(f"/(replay|room)/{room}"))
    button(winner, "Show all awards").click()
    assert_accessible(winner)
    assert_fits(winner)

    winner.get_by_role("link", name="1579?").click()
    expect(winner.get_by_role("list", name="Psychic").get_by_role("link", name="Ria <b>")).to_contain_text(
        "1579?"
    )
    assert_accessible(winner)
    assert_fits(winner)


def test_an_award_earned_while_away_is_shown_on_the_next_visit(new_page):
    winner, loser = new_page(), new_page()
    set_name(winner, "Dev")
    set_name(loser, "Tess")
    seat_from_the_queue(winner, loser)
    winner.goto("about:blank")
    choose_from_menu(loser, "Resign", "Resign")
    expect(result(loser)).to_contain_text("Rating")

    tap = Wiretap(winner)
    winner.goto("/")
    expect(winner.get_by_role("complementary", name="Just earned")).to_contain_text("Off the mark")
    assert tap.wait_for(lambda: tap.sent_of("progress.seen"))[0]["keys"] == ["award:first_win"]
