"""Following a link, turning notifications on, and coming back from another app."""

import json

import pytest
from playwright.sync_api import expect

from hangjack_events.requests.notifications import GetPushKey
from hangjack_events.requests.queue import JoinQueue
from tests.browser.offstage import run
from tests.browser.pages import (
    BLANK,
    assert_accessible,
    assert_fits,
    button,
    game_card,
    give_name,
    seat,
    wait_for_table,
)
from tests.support.push_service import PushService, decoded
from tests.support.sockets import query
from tests.support.waiting import wait_until

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
#: Chromium would subscribe at Google, so the browser's half is played here.
PUSH_MANAGER = """({endpoint, keys}) => {
    const subscription = {
        endpoint,
        options: {},
        getKey: (name) => new Uint8Array(keys[name]).buffer,
        unsubscribe: async () => localStorage.removeItem("subscribed"),
    };
    PushManager.prototype.subscribe = async () => (localStorage.subscribed = "yes", subscription);
    PushManager.prototype.getSubscription = async () => localStorage.subscribed ? subscription : null;
    Object.defineProperty(Notification, "permission", {get: () => localStorage.permission ?? "default"});
    Notification.requestPermission = async () => (localStorage.permission = "granted");
}"""
#: Only a real tap lets a worker focus a page.
AS_IF_TAPPED = """WindowClient.prototype.focus = async function () { return this }; openPage("/account")"""
AN_IPHONE = """delete window.PushManager; navigator.standalone = false"""


def test_a_link_asks_a_newcomer_for_a_name_before_anything_is_made(new_page, new_person):
    asha = new_person("Asha")
    [seated] = run(asha.create_room("psychic"))
    page = new_page(f"{asha.url}/join/{seated.code}")
    expect(page.get_by_role("heading", name="Come and play Psychic")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    assert page.context.cookies() == []
    give_name(page, "Kern")
    expect(seat(page, 2)).to_contain_text("Kern")
    page.reload()
    expect(seat(page, 2)).to_contain_text("Kern")

    page.context.clear_cookies()
    page.reload()
    button(page, "Skip for now").click()
    expect(page.get_by_text("You are watching.")).to_be_visible()


@pytest.fixture
def service():
    with PushService() as service:
        yield service


def join_queue(page):
    button(game_card(page, "Psychic"), "Play online").click()
    button(page, "Find a match").click()


def test_a_player_turns_notifications_on_in_the_queue_and_is_called_back(
    start_stack, service, new_page, new_person
):
    stack = start_stack(env={"HANGJACK_PUSH_TEST_ORIGIN": service.url})
    asha, kern = new_person("Asha", url=stack.url), new_person("Kern", url=stack.url)
    fields = service.subscribe(run(asha.request(GetPushKey()))[0].key)
    keys = {name: list(decoded(fields[name])) for name in ("p256dh", "auth")}
    page = new_page(stack.url, person=asha, service_workers="allow")
    page.add_init_script(f"({PUSH_MANAGER})({json.dumps(fields | {'keys': keys})})")
    page.reload()
    join_queue(page)
    button(page, "Notify me").click()
    expect(page.get_by_role("dialog").get_by_text("Notifications are on")).to_be_visible()
    run(asha.close())

    page.evaluate(SET_HIDDEN, True)
    run(kern.request(JoinQueue(game="psychic")))
    assert run(service.message(fields["endpoint"]))[0]["title"] == "Your table is ready"
    expect(page.get_by_role("dialog")).to_contain_text("Looking for players")
    page.evaluate(SET_HIDDEN, False)
    wait_for_table(page)

    page.context.service_workers[0].evaluate(AS_IF_TAPPED)
    switch = page.get_by_label("Notify me on this device")
    expect(switch).to_be_checked()
    switch.click()
    wait_until(lambda: run(query(stack, "SELECT FROM players.push_subscriptions")) == [[]])


def test_an_iphone_is_told_to_install_the_app(new_page, new_person):
    page = new_page(BLANK, person=new_person(), has_touch=True)
    page.add_init_script(AN_IPHONE)
    page.goto("/account")
    expect(page.get_by_role("region", name="Notifications")).to_contain_text("Add to Home Screen")
