import os
import signal

from playwright.sync_api import expect

from tests.browser.offstage import open_room, start_table
from tests.browser.pages import BLANK, button, choose_from_menu, result, seat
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


def test_a_move_is_repeated_under_its_id_and_comes_back_if_refused(new_page, new_person):
    page = sit_alone(new_page, new_person(), tapped=True)
    tap = page.wiretap
    opening = tap.received_of("update")[-1]
    tap.lose_sent = lambda frame: frame["type"] == "move"

    bid_highest(page)
    expect(hand(page)).to_have_count(12)
    hand(page).first.press("Enter")
    [move] = tap.wait_for(lambda: tap.sent_of("move"))
    error = {"type": "error", "id": move["id"], "code": "made_up", "message": "Not that card."}
    tap.deliver(error | {"retryable": True})
    tap.wait_for(lambda: len(tap.sent_of("move")) == 2)
    tap.sockets[-1].close(code=1012)
    tap.wait_for(lambda: len(tap.sent_of("move")) == 3)
    assert tap.sent_of("move") == [move] * 3

    tap.deliver(error | {"retryable": False})
    expect(page.get_by_text("Not that card.")).to_be_visible()
    expect(playable(page)).to_have_count(13)

    tap.lose_sent = lambda frame: False
    play_round(page, cards_left=12)
    tap.deliver(opening)
    tap.deliver({"type": "of.a.later.release"})
    play_round(page, cards_left=11)
    assert tap.sent_of("move")[-1]["step"] > opening["step"]


def test_an_unanswered_move_stays_pending_and_no_request_in_doubt_is_called_a_failure(new_page, new_person):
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
    waiting = page.get_by_text("Waiting for the server")
    assert waiting.is_visible()
    # This is how a gateway answers while its match worker hangs.
    unavailable = {"type": "error", "code": "unavailable", "message": "Try again.", "retryable": True}
    for _ in range(9):
        copies = tap.sent_of("move")
        tap.deliver(unavailable | {"id": copies[-1]["id"]})
        page.clock.fast_forward(8000)
        tap.wait_for(lambda copies=copies: tap.sent_of("move") != copies)
    expect(page.locator(".toasts p")).to_have_text(["Waiting for the server to confirm your move…"])
    expect(hand(page)).to_have_count(12)
    tap.lose_sent = lambda frame: frame["type"] == "room.resign"
    page.clock.fast_forward(8000)
    expect(playable(page)).to_have_count(12)
    expect(waiting).to_have_count(0)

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


def test_a_silent_link_is_replaced_and_the_table_catches_up(new_page, new_person):
    person = new_person()
    page = new_page(BLANK, person=person, tapped=True)
    tap = page.wiretap
    page.clock.install()
    page.goto(start_table("psychic", person, None))
    expect(playable(page)).to_have_count(13)
    tap.lose_received = lambda frame: len(tap.sockets) == 1
    bid_highest(page)
    tap.wait_for(lambda: tap.received_of("update")[-1]["view"]["round"] == 1)
    expect(playable(page)).to_have_count(0)

    page.clock.fast_forward(12_000)
    expect(playable(page)).to_have_count(12)
    assert len(tap.sockets) == 2


def test_the_waiting_room_survives_lost_frames_and_an_ended_session_is_explained(new_page, new_person):
    host = new_person()
    page = new_page(open_room("psychic", host), person=host, tapped=True, allow_errors=OUTAGE_ERRORS)
    page.wiretap.lose_received = lambda frame: frame["type"] == "room.changed"
    guest = new_page(page.get_by_label("Link to join").input_value())
    expect(button(page, "Start the match")).to_be_visible()
    expect(seat(page, 2)).not_to_contain_text("Free seat")

    expect(button(guest, "Change name")).to_be_visible()
    assert guest.evaluate("fetch('/api/v1/auth/logout', {method: 'POST'}).then((response) => response.ok)")
    expect(guest.get_by_role("heading", name="Your session has ended")).to_be_visible()
    button(guest, "Go to the games").click()
    expect(button(guest, "Pick a name")).to_be_visible()
