"""What a player sees of an outage. web/tests has the timing of reconnecting and repeating."""

import os
import signal

from playwright.sync_api import expect

from tests.browser.offstage import start_table
from tests.browser.pages import BLANK, button, choose_from_menu, result
from tests.browser.psychic_steps import bid_highest, hand, play_round, playable, sit_alone

#: What Chromium itself logs while a server is down.
OUTAGE_ERRORS = ("WebSocket connection to", "Failed to load resource")


def test_a_move_made_while_the_gateway_is_dead_lands_once_it_is_back(new_page, new_person, start_stack):
    stack = start_stack()
    page = sit_alone(new_page, new_person(url=stack.url), allow_errors=OUTAGE_ERRORS)
    play_round(page, cards_left=12)

    # Frozen, the supervisor cannot restart the gateway before the page has noticed.
    gateways = stack.pids("gateway")
    stack.process.send_signal(signal.SIGSTOP)
    for pid in gateways:
        os.kill(pid, signal.SIGKILL)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    bid_highest(page)
    expect(hand(page)).to_have_count(11)
    hand(page).first.press("Enter")
    stack.process.send_signal(signal.SIGCONT)

    expect(playable(page)).to_have_count(11)
    expect(page.get_by_text("Reconnecting…")).to_have_count(0)
    play_round(page, cards_left=10)


def test_a_returning_players_socket_opens_before_the_app_has_come(new_page, new_person):
    person, sockets = new_person(), []
    page = new_page(BLANK, person=person)

    def hold_until_the_socket(route):
        if not sockets:
            page.wait_for_event("websocket")
        route.continue_()

    page.on("websocket", lambda socket: sockets.append(socket))
    page.route("**/assets/app-*.js", hold_until_the_socket)
    page.goto(start_table("psychic", person, None))
    play_round(page, cards_left=12)
    assert len(sockets) == 1


def test_a_slow_answer_is_shown_and_no_request_in_doubt_is_called_a_failure(new_page, new_person):
    person = new_person()
    page = new_page(BLANK, person=person, tapped=True)
    tap = page.wiretap
    page.clock.install()
    page.goto(start_table("psychic", person, None))
    expect(playable(page)).to_have_count(13)

    tap.lose_sent = lambda frame: frame["type"] == "move"
    bid_highest(page)
    tap.wait_for(lambda: tap.sent_of("move"))
    page.clock.fast_forward(2500)
    expect(page.locator(".toasts p")).to_have_text(["Waiting for the server to confirm your move…"])
    expect(hand(page)).to_have_count(12)
    tap.lose_sent = lambda frame: frame["type"] == "room.resign"
    page.clock.fast_forward(8000)
    expect(playable(page)).to_have_count(12)
    expect(page.get_by_text("Waiting for the server")).to_have_count(0)

    choose_from_menu(page, "Resign", "Resign")
    tap.wait_for(lambda: tap.sent_of("room.resign"))
    page.clock.fast_forward(2500)
    expect(page.get_by_role("dialog")).to_contain_text("Waiting for the server…")
    page.clock.fast_forward(30_000)
    expect(page.get_by_role("dialog")).to_contain_text("this may still go through")
    # A new socket fetches the room again, which is no change of mind.
    watches = len(tap.sent_of("room.watch"))
    tap.sockets[-1].close(code=1012)
    tap.wait_for(lambda: len(tap.sent_of("room.watch")) > watches)
    tap.lose_sent = lambda frame: False
    button(page.get_by_role("dialog"), "Resign").click()
    expect(result(page)).to_be_visible()
    for kind in ("move", "room.resign"):
        assert len({frame["id"] for frame in tap.sent_of(kind)}) == 1
