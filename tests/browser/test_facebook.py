"""Logging in with Facebook, against the stand-in."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.offstage import run
from tests.players.steps import departures
from tests.support.facebook import APP_SECRET, Facebook, signed_request

REFUSED = ["status of 400"]


@pytest.fixture(scope="module")
def facebook():
    with Facebook() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def site(start_stack, facebook):
    stack = start_stack(env=facebook.settings)
    facebook.redirect_uris.add(f"{stack.url}/login/facebook")
    return stack


@pytest.fixture
def client(browser, site):
    """Gives what a browser profile sends and stores, without the cost of a page."""
    contexts = []

    def new():
        contexts.append(browser.new_context(base_url=site.url, extra_http_headers={"Origin": site.url}))
        return contexts[-1].request

    yield new
    for context in contexts:
        context.close()


def user_of(requests):
    return requests.get("/api/v1/auth/me").json()["user"]


def begin(requests, facebook):
    dialog = requests.get("/api/v1/auth/facebook")
    return {"code": facebook.last_code, "state": dict(parse_qsl(urlsplit(dialog.url).query))["state"]}


def finish(requests, returned):
    return requests.post("/api/v1/auth/facebook/finish", data=returned).json()


def ask_for_deletion(requests, signed):
    return requests.post("/api/v1/webhooks/facebook/deletion", form={"signed_request": signed})


def test_a_guest_links_facebook_and_gets_the_same_account_elsewhere(new_page, site, facebook):
    facebook.log_in("Merle Baptiste")
    phone = new_page(f"{site.url}/friends")
    expect(phone.get_by_role("heading", name="Add a friend")).to_be_visible()
    guest = user_of(phone.request)
    phone.goto("/account")
    phone.get_by_role("link", name="Continue with Facebook").click()
    phone.get_by_role("link", name="Continue", exact=True).click()
    expect(phone.get_by_role("button", name="Merle: change name")).to_be_visible()

    laptop = new_page(f"{site.url}/friends", allow_errors=["status of 409"])
    expect(laptop.get_by_role("heading", name="Add a friend")).to_be_visible()
    left = user_of(laptop.request)
    laptop.goto("/account")
    laptop.get_by_role("link", name="Continue with Facebook").click()
    laptop.get_by_role("link", name="Continue", exact=True).click()
    expect(laptop.get_by_role("dialog", name="Leave this guest behind?")).to_contain_text("1,000")
    assert user_of(laptop.request) == left
    laptop.get_by_role("button", name="Leave it and log in").click()
    expect(laptop.get_by_role("button", name="Merle: change name")).to_be_visible()
    expect(laptop.get_by_role("heading", name="Add a friend")).to_be_visible()
    assert run(departures(site, left["id"])) == [[("players.user_left_behind", guest["id"])]]
    assert user_of(laptop.request)["id"] == user_of(phone.request)["id"] == guest["id"]


def test_a_refusal_a_wrong_state_and_a_reused_code_log_nobody_in(new_page, client, site, facebook):
    facebook.log_in("Kelvin")
    elsewhere = client()
    used = begin(elsewhere, facebook)
    assert finish(elsewhere, used)["user"]["name"] == "Kelvin"

    page = new_page(f"{site.url}/api/v1/auth/facebook", allow_errors=REFUSED)
    page.get_by_role("link", name="Cancel").click()
    expect(page.get_by_text("Facebook gave no permission")).to_be_visible()

    anothers_state = begin(client(), facebook)["state"]
    for field, value, message in [
        ("state", anothers_state, "did not begin in this browser"),
        ("code", used["code"], "Facebook did not confirm this login"),
    ]:
        page.get_by_role("link", name="Try again").click()
        back = page.get_by_role("link", name="Continue", exact=True).get_attribute("href")
        page.goto(re.sub(f"{field}=[^&#]+", f"{field}={value}", back))
        expect(page.get_by_text(message)).to_be_visible()
    assert user_of(page.request) is None
    assert APP_SECRET not in site.log.read_text()


@pytest.mark.parametrize("facts", [{"app_id": "999"}, {"is_valid": False}, {"user_id": "1"}])
def test_a_token_that_facebook_does_not_vouch_for_is_refused_and_spends_the_state(client, facebook, facts):
    facebook.log_in("Kelvin")
    facebook.token_facts, requests = facts, client()
    returned = begin(requests, facebook)
    assert finish(requests, returned)["code"] == "facebook_refused"
    assert finish(requests, returned)["code"] == "bad_state"


def test_the_deletion_callback_erases_an_account_that_has_only_facebook(client, facebook):
    facebook_id, player, caller = facebook.log_in("Indra"), client(), client()
    finish(player, begin(player, facebook))
    for forged in (
        signed_request(facebook_id, secret="x"),
        signed_request(facebook_id, algorithm="none"),
        "é",
    ):
        assert ask_for_deletion(caller, forged).json()["code"] == "bad_signature"
    assert user_of(player)

    signed = signed_request(facebook_id)
    receipt = ask_for_deletion(caller, signed).json()
    assert user_of(player) is None
    assert f"{receipt['confirmation_code']} was carried out" in caller.get(receipt["url"]).text()
    assert caller.get(receipt["url"] + "0").status == 404
    assert ask_for_deletion(caller, signed_request("42")).json().keys() == receipt.keys()

    finish(player, begin(player, facebook))
    assert ask_for_deletion(caller, signed).json() == receipt
    assert user_of(player)["name"] == "Indra"


def test_an_account_with_a_password_loses_only_what_came_from_facebook(client, facebook):
    facebook_id, player, other = facebook.log_in("Indra"), client(), client()
    user = finish(player, begin(player, facebook))["user"]
    assert player.post("/api/v1/account/facebook/unlink").json()["code"] == "not_registered"
    for requests, username in [(player, "indra868"), (other, "kelvin868")]:
        assert requests.post(
            "/api/v1/auth/register", data={"username": username, "password": "sorrel time"}
        ).ok
    assert finish(other, begin(other, facebook))["code"] == "facebook_taken"

    ask_for_deletion(client(), signed_request(facebook_id))
    assert user_of(player)["id"] == user["id"]
    assert user_of(player)["name"] != "Indra"
    assert player.get("/api/v1/account").json()["facebook_linked"] is False

    assert finish(other, begin(other, facebook))["user"]["name"] == "kelvin868"
    assert other.post("/api/v1/account/facebook/unlink").ok
    assert other.get("/api/v1/account").json()["facebook_linked"] is False
