"""The account, profile and friends screens."""

import json
import re
from urllib.request import Request, urlopen

from playwright.sync_api import expect

from hangjack_client.http import register
from hangjack_events.requests.accounts import EraseAccount
from hangjack_events.requests.sessions import Rename
from tests.browser.offstage import run, start_table
from tests.browser.pages import (
    DEAD_COOKIE,
    DESKTOP,
    assert_accessible,
    assert_fits,
    button,
    choose_from_menu,
    set_name,
)
from tests.players.steps import PASSWORD, fresh_username
from tests.support.in_process import run_in_thread
from tests.support.sockets import query

LOST = ["ERR_FAILED", "WebSocket connection"]


def fill(scope, **fields):
    for label, text in fields.items():
        scope.get_by_label(re.compile(f"^\\s*{label.replace('_', ' ')}")).fill(text)


def follow_from_name(page, label):
    page.get_by_role("button", name=re.compile("pick a name|change name", re.IGNORECASE)).click()
    page.get_by_role("dialog").get_by_role("link", name=label).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def lose_answers(page, path, times):
    """The server gets the request, and the browser gets neither its answer nor its cookie."""

    def lose(route):
        headers = route.request.all_headers()
        sent = {name: headers[name] for name in ("cookie", "origin") if name in headers}
        urlopen(Request(route.request.url, route.request.post_data_buffer, sent)).close()
        route.abort()

    page.route(f"**/api/v1/{path}", lose, times=times)


def recovery_dialog(page):
    return page.get_by_role("dialog", name="Your recovery code")


def log_in(page, username):
    fill(page, Username=username, Password=PASSWORD)
    button(page, "Log in").click()


def keep_recovery_code(page):
    code = recovery_dialog(page).locator("code").inner_text()
    button(page, "I have kept it").click()
    return code


def test_an_account_from_registering_to_erasure(stack, new_page):
    username, phone = fresh_username(), new_page(allow_errors=LOST)
    set_name(phone, "Tanty Merle")
    follow_from_name(phone, "Register")
    fill(phone, Username=username, Password=PASSWORD)
    lose_answers(phone, "auth/register", 1)
    button(phone, "Register").click()
    expect(recovery_dialog(phone)).to_be_visible()
    phone.mouse.click(5, 5)
    button(phone, "Show it again").click()
    code = keep_recovery_code(phone)
    button(phone, "Scarlet ibis").click()
    expect(phone.get_by_role("banner").locator("button img")).to_have_attribute("src", re.compile("ibis"))
    assert_accessible(phone)
    assert_fits(phone)

    laptop = new_page(viewport=DESKTOP, allow_errors=["status of 401"])
    laptop.get_by_role("link", name="Log in").click()
    fill(laptop, Username=username, Password="forgotten")
    button(laptop, "Log in").click()
    expect(laptop.get_by_text("The username or the password is wrong.")).to_be_visible()
    laptop.get_by_role("link", name="Forgotten your password?").click()
    fill(laptop, Recovery_code=code, Username=username, New_password="second password")
    button(laptop, "Set the new password").click()
    assert keep_recovery_code(laptop) != code
    expect(phone.get_by_role("heading", name="Your session has ended")).to_be_visible()
    button(phone, "Go to the games").click()
    expect(button(phone, "Pick a name")).to_be_visible()

    own_id = "SELECT user_id, user_id FROM players.credentials WHERE username = $1"
    run(query(stack, f"INSERT INTO players.facebook_links {own_id}", username))
    button(laptop, "Change password").click()
    expect(laptop.get_by_role("dialog")).to_contain_text("You can still log in with Facebook")
    fill(laptop, Current_password="second password", New_password=PASSWORD)
    button(laptop, "Save").click()
    button(laptop, "Log out").click()
    expect(button(laptop, "Pick a name")).to_be_visible()
    follow_from_name(laptop, "Log in")
    fill(laptop, Username=username, Password=PASSWORD)
    button(laptop, "Log in").click()
    expect(button(laptop, "Tanty Merle: change name")).to_be_visible()

    follow_from_name(laptop, "Account")
    with laptop.expect_download() as download:
        button(laptop, "Download my data").click()
    data = json.loads(download.value.path().read_text())
    assert data["account"]["profile"][0]["username"] == username
    assert "wallet" in data

    button(laptop, "Erase my account").click()
    fill(laptop, Password=PASSWORD)
    button(laptop, "Erase it for good").click()
    expect(button(laptop, "Pick a name")).to_be_visible()
    laptop.goto(f"/profile/{data['account']['profile'][0]['id']}")
    expect(laptop.get_by_text("This account has been erased.")).to_be_visible()


def test_two_people_at_a_table_become_friends_and_one_blocks_the_other(new_page, new_person):
    host, ben = new_person("<b>Ann</b>"), new_page()
    follow_from_name(ben, "Register")
    fill(ben, Username=fresh_username(), Password=PASSWORD)
    button(ben, "Register").click()
    keep_recovery_code(ben)
    button(ben, "Turtle").click()
    expect(ben.get_by_role("banner").locator("button img")).to_have_attribute("src", re.compile("turtle"))
    [cookie] = ben.context.cookies()
    table = start_table("psychic", host, new_person(token=cookie["value"]))
    ann = new_page(table, person=host, allow_errors=DEAD_COOKIE)
    expect(ann.locator("[data-seat='1'] img").first).to_have_attribute("src", re.compile("turtle"))
    choose_from_menu(ann, "People at this table", "Add friend")
    expect(ben.get_by_text("<b>Ann</b> (guest) wants to be friends").first).to_be_visible()

    ben.goto("/friends")
    expect(ben.get_by_role("link", name="Friends 1 new")).to_be_visible()
    button(ben, "Accept").click()
    friends = ben.get_by_role("region", name="Your friends")
    expect(friends).to_contain_text(re.compile(r"<b>Ann</b>\s*Guest\s*Online"))
    assert_accessible(ben)
    assert_fits(ben)

    friends.get_by_role("link").click()
    expect(ben.get_by_role("heading", name="<b>Ann</b>", level=1)).to_be_visible()
    expect(ben.get_by_role("heading", name="Awards")).to_be_visible()
    assert_fits(ben)
    button(ben, "More about <b>Ann</b>").click()
    button(ben, "Block").click()
    expect(button(ben, "Unblock")).to_be_visible()
    expect(button(ann, "Add friend")).to_be_visible()

    run(host.call(EraseAccount()))
    expect(ben.get_by_text("This account has been erased.")).to_be_visible()
    expect(ann.get_by_role("heading", name="Your account has been erased")).to_be_visible()


def test_a_guest_is_told_what_stays_behind_and_returns_to_their_page(new_page, new_person, stack):
    username, guest, other = fresh_username(), new_person("Sly Ibis"), new_person("Kern")
    run(register(stack.url, username, PASSWORD))
    start_table("psychic", guest, other)
    page = new_page(f"{stack.url}/profile/{other.user.id}", person=guest)
    expect(page.get_by_role("heading", name="Kern", level=1)).to_be_visible()
    run(other.request(Rename(name="Kernel")))
    expect(page.get_by_role("heading", name="Kernel", level=1)).to_be_visible()

    follow_from_name(page, "Log in")
    log_in(page, username)
    question = page.get_by_role("dialog", name="Leave this guest behind?")
    expect(question).to_contain_text(re.compile(r"1,000.*Your match of Psychic", re.DOTALL))
    assert_accessible(page)
    assert_fits(page)
    button(page, "Leave it and log in").click()
    expect(button(page, f"{username}: change name")).to_be_visible()
    expect(page.get_by_role("heading", name="Kernel", level=1)).to_be_visible()


def test_a_ban_and_a_lost_registration_cost_nothing_and_nothing_outlives_a_session(
    new_page, new_person, stack
):
    username, other, guest = fresh_username(), fresh_username(), new_person("Merle")
    run(register(stack.url, other, PASSWORD))
    page = new_page(f"{stack.url}/friends", person=guest, allow_errors=LOST)
    expect(page.get_by_role("heading", name="Add a friend")).to_be_visible()
    run(run_in_thread("user", "ban", guest.user.id, "--reason", "Signalling.", "--data-dir", stack.data_dir))
    expect(page.get_by_text("The reason given: Signalling.")).to_be_visible()
    run(run_in_thread("user", "unban", guest.user.id, "--data-dir", stack.data_dir))
    button(page, "Check again").click()

    follow_from_name(page, "Register")
    lose_answers(page, "auth/register", 3)
    fill(page, Username=username, Password=PASSWORD)
    button(page, "Register").click()
    expect(page.get_by_role("heading", name="Finish registering")).to_be_visible()
    fill(page, Password=PASSWORD)
    button(page, "Register").click()
    expect(recovery_dialog(page)).to_be_visible()
    page.go_back()
    expect(recovery_dialog(page)).to_be_visible()
    assert page.request.get("/api/v1/auth/me").json()["user"]["id"] == guest.user.id
    page.evaluate("window.leftOver = 1")

    page.request.post("/api/v1/auth/logout", headers={"Origin": stack.url})
    expect(page.get_by_role("heading", name="Your session has ended")).to_be_visible()
    page.get_by_role("link", name="Log in").click()
    log_in(page, other)
    expect(page.get_by_role("heading", name="Add a friend")).to_be_visible()
    expect(recovery_dialog(page)).to_have_count(0)
    assert page.evaluate("[window.leftOver, sessionStorage.getItem('hangjack.recoveryCode')]") == [None, None]
