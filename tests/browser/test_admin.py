import re

from playwright.sync_api import expect

from hangjack_events.requests.chat import ReportMessage, SendChat
from tests.browser.offstage import room_of, run, start_table
from tests.browser.pages import BLANK, DEAD_COOKIE, assert_accessible, assert_fits, button
from tests.players.progress.results import count_results, ended
from tests.players.steps import PASSWORD, fresh_username
from tests.support.in_process import run_in_thread


def act(page, label, *, confirm=None, **fields):
    button(page, label).click()
    dialog = page.get_by_role("dialog")
    for name, value in fields.items():
        dialog.get_by_label(re.compile(f"^{name}", re.IGNORECASE)).fill(value)
    button(dialog, confirm or label).dblclick(delay=80)
    expect(dialog).to_have_count(0)


def follow_a_report_to_its_replay(page, tabs, sender, reporter):
    tabs.filter(has_text="Reports").click()
    expect(page.get_by_role("heading", name="Reports", exact=True)).to_be_visible()
    expect(page.get_by_text("Loading…")).to_have_count(0)
    room, text = room_of(start_table("psychic", sender, reporter, spectators=False)), fresh_username("rude")
    [said] = run(sender.request(SendChat(room=room, channel="table", text=text)))
    run(reporter.request(ReportMessage(message=said.line.message)), sender.resign(room))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_role("listitem").filter(has_text=text).get_by_role("link", name="The match").click()
    page.get_by_role("link", name="Open the replay").click()
    expect(page.get_by_text("your visit is logged")).to_be_visible()
    page.go_back()


def test_an_admin_settles_a_complaint_on_a_phone_until_the_role_is_revoked(stack, new_page, new_person):
    page, username, rogue = new_page(BLANK), fresh_username(), fresh_username("<b>Rogue</b>")
    page.request.post("/api/v1/auth/guest", data={"name": rogue}, headers={"Origin": stack.url})
    page.context.clear_cookies()
    account = {"username": username, "password": PASSWORD}
    assert page.request.post("/api/v1/auth/register", data=account, headers={"Origin": stack.url}).ok
    run(run_in_thread("admin", "grant", username, "--data-dir", stack.data_dir))
    page.goto("/")
    page.get_by_role("button", name=re.compile("change name")).click()
    page.get_by_role("link", name="Admin console").click()
    expect(page.get_by_role("img", name=re.compile("^Move latency.* over time"))).to_be_visible()

    tabs = page.get_by_role("navigation", name="Admin console").get_by_role("link")
    paths = [tab.get_attribute("href") for tab in tabs.all()]
    for tab in tabs.all():
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")
        expect(page.get_by_text("Loading…")).to_have_count(0)
        expect(page.get_by_text("That did not load")).to_have_count(0)
        assert_fits(page)
        assert_accessible(page)

    tabs.filter(has_text="Players").click()
    page.get_by_role("searchbox").fill(rogue)
    button(page, "Find").click()
    page.get_by_role("link", name=rogue).click()
    act(page, "Adjust coins", confirm="Give 250 coins", coins="250", reason="A lost <i>stake</i>")
    expect(page.get_by_role("region", name="Ledger")).to_contain_text("card room: A lost <i>stake</i>")
    act(page, "Mute", reason="Abuse")
    act(page, "Ban", reason="Signalling")
    expect(page.get_by_role("region", name="Actions on this player").get_by_role("listitem")).to_contain_text(
        ["Banned", "Muted for 1 day", "Gave 250 coins"]
    )
    assert_fits(page)
    assert_accessible(page)
    paths.append(page.evaluate("location.pathname"))

    follow_a_report_to_its_replay(page, tabs, new_person(), new_person())

    tabs.filter(has_text="Tournaments").click()
    act(page, "New tournament", confirm="Create", name=username)
    cup = page.get_by_role("listitem").filter(has_text=username)
    button(cup, "Cancel").click()
    assert_accessible(page)
    button(page, "Cancel the tournament").click()
    expect(cup).to_have_count(0)

    run(run_in_thread("admin", "revoke", username, "--data-dir", stack.data_dir))
    for path in paths:
        page.evaluate(
            "path => (history.pushState(null, '', path), dispatchEvent(new Event('popstate')))", path
        )
        expect(page.get_by_role("heading", name="For admins and moderators")).to_be_visible()
        expect(tabs).to_have_count(0)


def test_a_moderator_judges_a_case_and_the_players_are_told(stack, new_page, new_person):
    page, username = new_page(BLANK), fresh_username()
    account = {"username": username, "password": PASSWORD}
    assert page.request.post("/api/v1/auth/register", data=account, headers={"Origin": stack.url}).ok
    run(run_in_thread("moderator", "grant", username, "--data-dir", stack.data_dir))
    name = fresh_username("Cheat")
    cheat, feeder = new_person(name), new_person("Feeder")
    run(count_results(stack, *(ended(cheat.user.id, feeder.user.id, resigned=(1,)) for _ in range(5))))
    told = new_page(person=cheat, allow_errors=DEAD_COOKIE)

    page.goto("/admin/suspects")
    tabs = page.get_by_role("navigation", name="Admin console").get_by_role("link")
    expect(tabs).to_contain_text(["Players", "Reports", "Suspects"])
    expect(tabs).to_have_count(3)
    case = page.get_by_role("listitem").filter(has_text=name)
    case.get_by_text("Replays").click()
    expect(case.get_by_role("link", name=re.compile("^Psychic"))).to_have_count(5)
    assert_fits(page)
    assert_accessible(page)
    button(case, "Void matches").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("5 matches with 1 other player")
    dialog.get_by_label(re.compile("^Reason")).fill("Fed by a second account")
    button(dialog, "Void matches").click()
    expect(case).to_have_count(0)
    notice = told.get_by_role("group", name="From the moderators")
    expect(notice).to_contain_text("voided 5 rated matches")
    button(notice, "OK").click()
    expect(notice).to_have_count(0)

    page.goto(f"/admin/players/{cheat.user.id}")
    act(page, "Rename", **{"New name": "Calm Ibis"}, reason="Rude")
    act(page, "Ban", reason="Dumping")
    expect(page.get_by_role("region", name="Actions on this player").get_by_role("listitem")).to_contain_text(
        ["Banned until", "Replaced the name", "Voided 5"]
    )
    expect(page.get_by_role("region", name="Ledger")).to_have_count(0)
    assert_accessible(page)
    expect(told.get_by_role("heading", name=re.compile("banned until"))).to_be_visible()
    act(page, "Erase", confirm="Erase the account", type="erase", reason="Asked")
    expect(page.get_by_role("heading", name="Players", exact=True)).to_be_visible()
