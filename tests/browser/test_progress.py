"""What a player sees of their rating, level and awards."""

import re

from playwright.sync_api import expect

from tests.browser.offstage import play_a_little, run
from tests.browser.pages import (
    DESKTOP,
    assert_accessible,
    assert_fits,
    button,
    choose_from_menu,
    result,
    wait_for_table,
)


def seat_from_the_queue(*people):
    placed, _ = run(*(person.queue("psychic") for person in people))
    play_a_little(placed.room, *people)
    return placed.room


def test_a_rated_win_is_shown_without_its_frame_and_reaches_the_profile_and_leaderboard(new_page, new_person):
    ria, kern = new_person("Ria <b>"), new_person("Kern")
    room = seat_from_the_queue(ria, kern)
    winner = new_page(f"{ria.url}/room/{room}", person=ria, tapped=True)
    winner.wiretap.lose_received = lambda frame: frame["type"] == "progress.made"
    wait_for_table(winner)
    expect(button(winner, "Hint")).to_have_count(0)
    run(kern.resign(room))

    for shown in (re.compile(r"Rating\s+1579\s+\+79"), "Off the mark", "Out in company", "Level 2"):
        expect(result(winner)).to_contain_text(shown)
    coins = result(winner).get_by_role("region", name="Coins")
    expect(coins).to_contain_text("Reached level 2")
    coins.locator("summary").click()
    gain, balance, before, *lines = map(
        int, re.findall(r"(\d+)\s+coins", coins.inner_text().replace(",", ""))
    )
    assert (before, gain, balance) == (1000, sum(lines), before + gain)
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
    expect(winner.get_by_text("Play 4 more rated matches to take your place.")).to_be_visible()
    expect(winner.get_by_role("main").get_by_role("link", name="Ria <b>")).to_have_count(0)
    assert_accessible(winner)
    assert_fits(winner)


def test_an_award_earned_while_away_is_shown_on_the_next_visit(new_page, new_person):
    dev, tess = new_person("Dev"), new_person("Tess")
    room = seat_from_the_queue(dev, tess)
    run(dev.close())
    loser = new_page(f"{tess.url}/room/{room}", person=tess, viewport=DESKTOP)
    choose_from_menu(loser, "Resign", "Resign")
    expect(result(loser)).to_contain_text(re.compile(r"Rating\s+1421\s+\u221279"))

    winner = new_page(person=dev, tapped=True)
    tap = winner.wiretap
    expect(winner.get_by_role("complementary", name="Just earned")).to_contain_text("Off the mark")
    assert tap.wait_for(lambda: tap.sent_of("progress.seen"))[0]["keys"] == ["award:first_win"]
