from playwright.sync_api import expect

from hangjack_events.requests.friends import Block
from tests.browser.offstage import open_room, run
from tests.browser.pages import (
    DEAD_COOKIE,
    DESKTOP,
    assert_accessible,
    assert_fits,
    button,
    start_match,
)

MARKUP = "<b>hi</b> 👋 مرحبا"


def panel(page):
    return page.get_by_role("region", name="Chat")


def say(page, text):
    panel(page).get_by_role("textbox", name="Message").fill(text)
    button(page, "Send").click()


def test_partners_and_an_opponent_chat_from_the_waiting_room_into_the_match(new_page, new_person):
    people = [new_person() for _ in range(3)]
    room = open_room("all_fours", *people)
    host, opponent = (new_page(room, person=person, allow_errors=DEAD_COOKIE) for person in people[:2])
    partner = new_page(room, person=people[2], viewport=DESKTOP)
    button(host, "Chat").click()
    say(host, MARKUP)
    button(opponent, "Chat, 1 unread").click()
    expect(panel(opponent)).to_contain_text(MARKUP)
    button(panel(opponent), "Good luck!").dblclick(delay=80)
    expect(panel(host)).to_contain_text("Good luck!")

    start_match(host, opponent, partner)
    button(panel(host), "Team").click()
    say(host, "I have the jack")
    button(partner, "Chat, 3 unread").click()
    partner.get_by_role("button", name="Team (1)").click()
    expect(panel(partner)).to_contain_text("I have the jack")
    say(host, "x" * 501)
    expect(host.get_by_text("at most 500 characters")).to_be_visible()
    expect(panel(host).get_by_role("textbox", name="Message")).to_have_value("x" * 501)
    button(panel(host), "Table").click()
    expect(panel(host).get_by_role("textbox", name="Message")).to_have_value("")
    expect(panel(host).get_by_role("listitem").filter(has_text="Good luck!")).to_have_count(1)
    assert_fits(host)
    assert_accessible(host)

    opponent.reload()
    button(opponent, "Chat").click()
    expect(panel(opponent)).to_contain_text(MARKUP)
    expect(panel(opponent)).not_to_contain_text("I have the jack")
    opponent.get_by_role("button", name="Options for").click()
    button(opponent, "Mute").click()
    expect(panel(opponent)).not_to_contain_text(MARKUP)
    button(opponent, "Unmute").click()
    expect(panel(opponent)).to_contain_text(MARKUP)
    opponent.get_by_role("button", name="Options for").click()
    button(opponent, "Report").click()
    expect(opponent.get_by_text("Reported to the operator.")).to_be_visible()

    run(people[2].request(Block(user=people[0].user.id)))  # From another device.
    expect(panel(partner)).not_to_contain_text("I have the jack", timeout=10_000)
    assert opponent.request.post("/api/v1/account/erase", data={}, headers={"Origin": people[1].url}).ok
    expect(panel(host).get_by_role("listitem").filter(has_text="Good luck!")).to_have_count(0, timeout=10_000)
