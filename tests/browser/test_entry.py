"""A server that was open and is now by invitation, with a real OpenID Connect provider."""

import json
import re
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect
from yarl import URL

from hangjack_client import Client, Refusal, register
from hangjack_events.requests.bot_accounts import CreateBot
from hangjack_events.requests.clubs import CreateClub, ReplaceClubLink
from hangjack_events.requests.daily import PlayDaily
from hangjack_events.requests.entry import CreateInvitation, ListEntryInvitations
from hangjack_events.requests.queue import JoinQueue
from hangjack_events.requests.rooms import CreateRoom, JoinRoom, ListMyRooms
from hangjack_events.requests.tournaments import EnterTournament, ListTournaments
from hangjack_ops.doctor.logins import check_login_provider
from hangjack_ops.launcher.network import reserve_port
from tests.browser.offstage import open_room, room_of, run, start_table
from tests.browser.pages import DEAD_COOKIE, assert_accessible, assert_fits, button, seat, wait_for_table
from tests.players.steps import PASSWORD, fresh_username
from tests.stack.admin.steps import command
from tests.support.facebook import Facebook, signed_request
from tests.support.oidc import CLIENT_SECRET, oidc_provider
from tests.support.sockets import query
from tests.support.waiting import async_wait_until

REFUSED = ["status of 40"]


@pytest.fixture(scope="module")
def site(start_stack):
    """Its `guests` came while it was open, and the last two are in matches, the last at `table`."""
    stack = start_stack(quick_hashes=True)
    names = ("Idle", "Linking", "Lingering", "Playing")
    guests = run(*(Client(stack.url, name=name).__aenter__() for name in names))
    _, table = (start_table("psychic", guest, None) for guest in guests[-2:])
    run(*(guest.close() for guest in guests))
    stack.stop()
    with Facebook() as facebook, oidc_provider(stack.url) as oidc:
        facebook.redirect_uris.add(f"{stack.url}/login/facebook")
        stack.env |= {"HANGJACK_ENTRY": "invited", **facebook.settings, **oidc}
        stack.start()
        link = run(command(stack, "invite", "create"))[0].stdout.strip()
        [account] = run(register(stack.url, "first_admin", PASSWORD, invitation=link))
        run(command(stack, "admin", "grant", "first_admin"))
        [admin] = run(Client(stack.url, account.token).__aenter__())
        yield SimpleNamespace(
            stack=stack, url=stack.url, admin=admin, guests=guests, table=table, facebook=facebook, oidc=oidc
        )
        run(admin.close())


@pytest.fixture
def client(browser, site):
    """Gives what a browser profile sends and stores, without the cost of a page."""
    with ExitStack() as contexts:
        options = {"base_url": site.url, "extra_http_headers": {"Origin": site.url}}
        yield lambda: contexts.enter_context(browser.new_context(**options)).request


def invite(site, **terms):
    return run(site.admin.request(CreateInvitation(**terms)))[0].invitation


def uses_of(site, invitation):
    [listed] = run(site.admin.request(ListEntryInvitations()))
    return next(one.uses for one in listed.invitations if one.id == invitation.id)


def post(requests, path, **fields):
    return requests.post(f"/api/v1/{path}", data=fields).json()


def sign_up(requests, invitation, username=None):
    fields = {"username": username or fresh_username(), "password": PASSWORD, "invitation": invitation}
    return post(requests, "auth/register", **fields)


def fill_in(page):
    page.get_by_label("Username").fill(fresh_username())
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Register").click()
    button(page, "I have kept it").click()


def by_oidc(requests, who, invitation=None, **forged):
    """`forged` replaces parts of the question that the provider is sent."""
    question = requests.get("/api/v1/auth/oidc", max_redirects=0).headers["location"]
    back = requests.get(str(URL(question).update_query(forged))).url
    if "/interaction/" in back:
        back = requests.get(back, params={"who": who}).url
    return post(requests, "auth/oidc/finish", **dict(parse_qsl(urlsplit(back).query)), invitation=invitation)


def by_facebook(requests, site, invitation=None):
    state = dict(parse_qsl(urlsplit(requests.get("/api/v1/auth/facebook").url).query))["state"]
    fields = {"code": site.facebook.last_code, "state": state, "invitation": invitation}
    return post(requests, "auth/facebook/finish", **fields)


def test_every_way_in_needs_an_invitation_and_a_visitor_reads_nothing(site, client, new_person):
    visitor = client()
    site.facebook.log_in("Kelvin")
    assert post(visitor, "auth/guest")["code"] == "account_needed"
    for answer in (sign_up(visitor, None), by_facebook(visitor, site), by_oidc(visitor, "Stranger")):
        assert answer["code"] == "invitation_needed"
    assert sign_up(visitor, "made-up", "FIRST_ADMIN")["code"] == "bad_invitation"

    idle, room = site.guests[0], room_of(site.table)
    for token in (None, idle.token):
        with pytest.raises(Refusal, match="takes no guests"):
            new_person(url=site.url, token=token)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        for path in (f"replay?room={room}", f"replay/log?room={room}", "calendar.ics?tournament=any"):
            assert visitor.get(f"/api/v1/{path}", headers=headers).json()["code"] == "account_needed"
    assert visitor.get("/api/v1/ws", headers=headers).json()["code"] == "account_needed"
    assert visitor.get("/api/v1/account/data", headers=headers).ok
    assert "Psychic" not in visitor.get(open_room("psychic", site.admin)).text()


def test_an_invitation_s_limits_hold_and_a_repeat_uses_nothing(site, client):
    two, username = invite(site, uses=2), fresh_username()
    assert sign_up(client(), two.path, "first_admin_")["user"]
    assert sign_up(client(), two.path, "FIRST_ADMIN")["code"] == "username_taken"
    first, again = (sign_up(client(), two.path, username) for _ in range(2))
    assert (first["user"], uses_of(site, two)) == (again["user"], 2)
    assert "used up" in sign_up(client(), two.path)["message"]

    async def tried(link):
        try:
            return bool(await register(site.url, fresh_username(), PASSWORD, invitation=link))
        except Refusal:
            return False

    one = invite(site)
    assert sum(run(*(tried(f" {site.url}{one.path}?from=chat") for _ in range(4)))) == 1

    expired, revoked = invite(site), invite(site)
    run(query(site.stack, "UPDATE players.invitations SET ends_at = now() WHERE id = $1", expired.id))
    run(command(site.stack, "invite", "revoke", revoked.id))
    assert "expired" in sign_up(client(), expired.path)["message"]
    assert "withdrawn" in sign_up(client(), revoked.path)["message"]
    listed = json.loads(run(command(site.stack, "invite", "list", "--json"))[0].stdout)
    statuses = {row["id"]: row["status"] for row in listed}
    assert [statuses[made.id] for made in (two, expired, revoked)] == ["used_up", "expired", "revoked"]


def test_a_newcomer_with_a_room_s_link_gets_an_invitation_and_ends_up_seated(site, new_page):
    [seated] = run(site.admin.create_room("psychic"))
    page = new_page(f"{site.url}/join/{seated.code}")
    expect(page.get_by_label("Invitation link")).to_be_visible()
    assert_accessible(page)

    console = new_page(f"{site.url}/admin/invitations", person=site.admin)
    button(console, "New invitation").click()
    console.get_by_label("Note").fill("For Asha")
    console.get_by_label("How many people").fill("2")
    button(console, "Make the link").click()
    row = console.get_by_role("listitem").filter(has_text="For Asha")
    link = row.get_by_label("Invitation link").input_value()
    assert_fits(console)

    # A chat app opens each link in a tab of its own.
    page.evaluate("sessionStorage.clear()")
    page.goto(link)
    fill_in(page)
    expect(seat(page, 2)).to_contain_text("player_")
    button(row, "Revoke").click()
    button(console.get_by_role("dialog"), "Revoke").click()
    expect(row).to_contain_text("Revoked")
    expect(row).to_contain_text("1 of 2 used")


def test_a_club_s_link_admits_only_once_an_admin_has_made_it_an_invitation(site, client, new_page):
    [club] = run(site.admin.request(CreateClub(name="Lime")))
    link = f"{site.url}/clubs/join/{club.invitation}"
    assert sign_up(client(), link)["code"] == "bad_invitation"
    assert run(command(site.stack, "invite", "create", "--club-link", link + "0"))[0].exit_code == 1
    made = run(command(site.stack, "invite", "create", "--club-link", link, "--uses=5"))[0]
    assert made.stdout.strip() == link

    page = new_page(link)
    expect(page.get_by_role("heading", name="Join Lime")).to_be_visible()
    page.get_by_role("link", name="Continue with Club ID").click()
    page.get_by_label("Who").fill("Indra Singh")
    button(page, "Sign in").click()
    button(page, "Join the club").click()
    expect(page).to_have_url(f"{site.url}/clubs/{club.club}")
    expect(page.get_by_role("button", name="Indra: change name")).to_be_visible()

    run(site.admin.request(ReplaceClubLink(club=club.club)))
    assert "withdrawn" in sign_up(client(), link)["message"]


def test_a_guest_in_a_match_finishes_it_and_then_registers_with_all_that_they_had(site, new_page, new_person):
    guest = site.guests[-1]
    page = new_page(site.table, person=guest, allow_errors=(*REFUSED, *DEAD_COOKIE))
    wait_for_table(page)
    playing = new_person(url=site.url, token=guest.token)
    late = "UPDATE players.entry_settings SET closed_at = now() - $1::text::interval"
    run(query(site.stack, late, "121 minutes"))
    assert page.request.get("/api/v1/auth/me").json()["needs_account"]
    run(query(site.stack, late, "0"), playing.resign(room_of(site.table)))
    expect(page.get_by_role("dialog", name="Result")).to_be_visible()
    run(until_no_room(playing))

    page.goto("/wallet")
    expect(page.get_by_text("you keep all that the guest Playing has")).to_be_visible()
    page.get_by_label("Invitation link").fill(site.url + invite(site).path)
    button(page, "Continue").click()
    fill_in(page)
    expect(page.get_by_role("button", name="Playing: change name")).to_be_visible()
    expect(page).to_have_url(f"{site.url}/wallet")
    assert page.request.get("/api/v1/auth/me").json()["user"]["id"] == guest.user.id


def test_a_guest_who_is_finishing_takes_no_new_seat_until_they_register(site, client, new_person):
    guest = new_person(url=site.url, token=site.guests[2].token)
    [room], [cups] = run(site.admin.create_room("psychic")), run(guest.request(ListTournaments()))
    for request in (
        CreateRoom(game="psychic"),
        JoinRoom(code=room.code),
        JoinQueue(game="psychic"),
        PlayDaily(game="all_fours"),
        EnterTournament(tournament=cups.tournaments[0].tournament),
    ):
        with pytest.raises(Refusal, match="takes no guests"):
            run(guest.request(request))

    fields = {"username": fresh_username(), "password": PASSWORD, "invitation": invite(site).path}
    headers = {"Authorization": f"Bearer {guest.token}"}
    assert client().post("/api/v1/auth/register", data=fields, headers=headers).ok
    assert run(guest.request(JoinRoom(code=room.code)))[0].room == room.room


def test_a_member_s_bot_needs_no_invitation_and_its_token_makes_no_account(site, client, new_person):
    [made], requests = run(site.admin.request(CreateBot(name="Deep Jack"))), client()
    headers = {"Authorization": f"Bearer {site.admin.token}"}
    token = requests.post("/api/v1/bots/token", data={"bot": made.user.id}, headers=headers).json()["token"]
    assert run(new_person(url=site.url, token=token).create_room("psychic"))[0].seat == 0

    fields = {"username": fresh_username(), "password": PASSWORD}
    answer = requests.post("/api/v1/auth/register", data=fields, headers={"Authorization": f"Bearer {token}"})
    assert answer.json()["code"] == "not_for_bots"


async def until_no_room(person):
    async def has_none():
        return not (await person.request(ListMyRooms())).rooms

    await async_wait_until(has_none)


def test_a_guest_links_the_provider_logs_in_elsewhere_unlinks_and_is_erased(site, client):
    guest, phone, laptop, invitation = site.guests[1], client(), client(), invite(site, uses=5)
    question = phone.get("/api/v1/auth/oidc", max_redirects=0).headers["location"]
    back = phone.get(phone.get(question).url, params={"who": "Merle"}).url
    returned = {**dict(parse_qsl(urlsplit(back).query)), "invitation": invitation.path}
    headers = {"Authorization": f"Bearer {guest.token}"}
    user = phone.post("/api/v1/auth/oidc/finish", data=returned, headers=headers).json()["user"]
    assert (user["id"], user["name"], user["guest"]) == (guest.user.id, "Linking", False)
    assert post(phone, "auth/oidc/finish", **returned)["code"] == "bad_state"
    assert by_oidc(laptop, "Merle")["user"] == user
    assert post(laptop, "account/oidc/unlink")["code"] == "not_registered"

    # A second provider needs no invitation, and its deletion callback leaves the account.
    facebook_id = site.facebook.log_in("Merle")
    assert by_facebook(laptop, site)["user"] == user
    assert post(laptop, "account/oidc/unlink") == {}
    assert by_oidc(client(), "Merle")["code"] == "invitation_needed"
    assert by_oidc(laptop, "Merle")["user"] == user
    client().post("/api/v1/webhooks/facebook/deletion", form={"signed_request": signed_request(facebook_id)})
    account = laptop.get("/api/v1/account").json()
    assert (account["oidc_linked"], account["facebook_linked"], uses_of(site, invitation)) == (True, False, 1)

    other = client()
    sign_up(other, invitation.path)
    assert by_oidc(other, "Merle")["code"] == "oidc_taken"

    data = laptop.get("/api/v1/account/data").json()["sections"]
    assert data["openid_connect"][0]["oidc_id"] == f"{site.oidc['HANGJACK_OIDC_ISSUER']}#Merle"
    assert post(laptop, "account/erase") == {}
    for table in ("oidc_links", "invited_users"):
        assert run(query(site.stack, f"SELECT FROM players.{table} WHERE user_id = $1", user["id"])) == [[]]


@pytest.mark.parametrize("forged", [{"nonce": "another"}, {"code_challenge": "A" * 43}])
def test_a_code_that_was_given_for_another_login_is_refused(site, client, forged):
    assert by_oidc(client(), "Kelvin", invite(site).path, **forged)["code"] == "oidc_refused"
    assert CLIENT_SECRET not in site.stack.log.read_text()


def test_the_doctor_tries_the_provider(site, monkeypatch):
    with ExitStack() as resources:
        silent = f"http://127.0.0.1:{reserve_port(resources)}"
        for wrong, verdict, text in [
            ({}, "ok", "/login/oidc"),
            ({"HANGJACK_OIDC_CLIENT_SECRET": "wrong"}, "problem", "refuses this client"),
            ({"HANGJACK_OIDC_ISSUER": silent}, "problem", "no usable answer"),
        ]:
            for name, value in (site.oidc | wrong).items():
                monkeypatch.setenv(name, value)
            [finding] = check_login_provider()
            assert (finding.verdict, text in finding.text) == (verdict, True), finding


def test_an_admin_s_link_sets_a_new_password_and_its_secret_is_in_no_address(site, client, new_page):
    owner, username = client(), fresh_username()
    user = sign_up(owner, invite(site).path, username)["user"]["id"]
    page = new_page(f"{site.url}/admin/players/{user}", person=site.admin, allow_errors=REFUSED)
    button(page, "Make a recovery link").click()
    button(page, "Make the link").click()
    link = page.get_by_role("textbox", name="Recovery link").input_value()

    page.context.clear_cookies()
    sent = []
    page.on("request", lambda request: sent.append(request.url + request.headers.get("referer", "")))
    page.goto(link + ".")
    expect(page.get_by_label("Username")).to_have_value(username)
    assert_accessible(page)
    page.get_by_label("New password").fill("bake and shark")
    button(page, "Set the new password").click()
    button(page, "I have kept it").click()
    expect(page).to_have_url(f"{site.url}/account")
    assert owner.get("/api/v1/auth/me").json()["user"] is None
    page.goto(link)
    expect(page.get_by_text("This link has been used")).to_be_visible()
    assert sent
    assert not [address for address in sent if re.sub(".*#", "", link) in address]
