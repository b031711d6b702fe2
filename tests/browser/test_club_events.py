import csv
import re
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from playwright.sync_api import expect

from hangjack_events.requests import club_events, clubs
from hangjack_events.requests import tournaments as asks
from tests.browser.event_steps import bring_forward, play_event
from tests.browser.offstage import room_of, run, start
from tests.browser.pages import (
    BLANK,
    assert_accessible,
    assert_fits,
    assert_settles,
    button,
    double_tap,
    result,
    wait_for_table,
)

SMALL_PHONE = {"width": 360, "height": 640}
TV = {"width": 1920, "height": 1080}
PORT_OF_SPAIN = {"timezone_id": "America/Port_of_Spain", "locale": "en-GB"}
#: This presses the first card or call on offer, as a player in a hurry would.
PLAY_BY_ITSELF = """setInterval(
    () => document.querySelector("button[data-legal=true], button[data-call]")?.click(), 50)"""
OFF_THE_SCREEN = """[...document.querySelectorAll("main li, main h1, main dd")]
    .filter((part) => {
        const {right, bottom} = part.getBoundingClientRect();
        const footer = document.querySelector("footer").getBoundingClientRect();
        return right > innerWidth || bottom > (part.matches("li") ? footer.top : innerHeight);
    })
    .map((part) => part.textContent)"""


def look_at(page):
    assert_fits(page)
    assert_accessible(page)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def registered(person):
    run(person.register(f"u{uuid4().hex[:12]}", "a long pass phrase"))
    return person


def found_club(name, organiser, *members):
    [link] = run(registered(organiser).request(clubs.CreateClub(name=name)))
    run(*(member.request(clubs.JoinClub(invitation=link.invitation)) for member in members))
    return link.club


def use_tool(page, tool, confirm, **choices):
    """`choices` has the option to take in each of the dialog's lists, by its label."""
    button(page, tool).click()
    dialog = page.get_by_role("dialog")
    for label, option in choices.items():
        dialog.get_by_label(re.compile(f"^{label.replace('_', ' ')}", re.IGNORECASE)).select_option(
            label=option
        )
    button(dialog, confirm).click()
    expect(dialog).to_have_count(0)


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_text("utf-8")


def csv_rows(page, label):
    text = downloaded(page, button(page, label))
    assert text.startswith("\ufeff")
    return list(csv.DictReader(text[1:].splitlines()))


def make_club(page, name):
    """Returns the link to join it."""
    page.goto("/clubs")
    page.get_by_role("textbox").fill(name)
    button(page, "Make the club").click()
    return page.get_by_label("Link to join").input_value()


def test_a_club_plays_a_whole_night_on_phones_through_to_its_season_table(stack, new_page, new_person):
    organiser = new_page(person=registered(new_person("Asha")), viewport=SMALL_PHONE, **PORT_OF_SPAIN)
    link = make_club(organiser, "Blue Lime")
    organiser.get_by_role("link", name="New event").click()
    look_at(organiser)
    organiser.get_by_label("Every week").check()
    organiser.get_by_label("Rounds").fill("2")
    organiser.get_by_text("House rules").click()
    organiser.get_by_label("Points to win").select_option("7")
    organiser.get_by_label("Pace").select_option("instant")
    organiser.get_by_label("Time for a turn").select_option("No clock")
    button(organiser, "Announce it").click()
    expect(organiser.locator("time")).to_contain_text(re.compile("Friday.*19:00"))
    event = room_of(organiser.url)
    assert "T230000Z" in downloaded(organiser, organiser.get_by_role("link", name="Add to calendar"))
    button(organiser, "Enter and invite a partner").click()
    partner_link = organiser.get_by_label("Send this link to your partner").input_value()

    member = new_page(
        partner_link,
        person=new_person("=Kern"),
        viewport=SMALL_PHONE,
        timezone_id="Asia/Kolkata",
        locale="en-GB",
    )
    expect(member.get_by_text("Ask whoever sent you this for the club's join link")).to_be_visible()
    member.goto(link)
    button(member, "Join the club").click()
    expect(region(member, "Events")).to_contain_text(re.compile("Saturday.*4:30"))
    look_at(member)
    member.goto(partner_link)
    button(member, "Join your partner").click()
    expect(region(organiser, "Your place")).to_contain_text("Your partner is =Kern")
    button(member, "Terms").click()
    expect(region(member, "Terms")).to_contain_text("Buchholz")
    expect(member.get_by_role("main")).not_to_contain_text(re.compile(r"\b(coins?|fee)\b"))
    look_at(member)
    member.get_by_role("link", name="Blue Lime").click()

    others = [new_person(f"Player {number}") for number in range(22)]
    run(*(other.request(clubs.JoinClub(invitation=room_of(link))) for other in others))
    run(*(other.request(asks.EnterTournament(tournament=event)) for other in others))
    run(bring_forward(stack, event, minutes=20))
    button(member.get_by_role("group", name="Check-in"), "Check in").click()
    expect(member.get_by_role("group", name="Check-in")).to_have_count(0)
    run(*(other.request(asks.CheckIn(tournament=event, brief=True)) for other in others))
    button(organiser, "Check in").click()
    expect(region(organiser, "Entrants")).to_contain_text("24 checked in")
    look_at(organiser)
    board_link = organiser.get_by_role("link", name="Live board").get_attribute("href")

    offstage = start(*(play_event(other, event) for other in others))
    run(bring_forward(stack, event, minutes=0))
    phones = (organiser, member)
    for page in phones:
        button(page, "Play round 1").click()
    for page in phones:
        wait_for_table(page)
    tv = new_page(stack.url + board_link, viewport=TV)
    expect(region(tv, "Tables").get_by_role("listitem")).to_have_count(6)
    own_table = region(tv, "Tables").get_by_role("listitem").filter(has_text="Asha")
    expect(own_table).to_contain_text(re.compile(r"\d\spoints.*Being played"))
    expect(tv.get_by_role("dialog")).to_have_count(0)
    assert_settles(tv, OFF_THE_SCREEN)
    look_at(tv)
    tv.goto(BLANK)

    for page in phones:
        page.evaluate(PLAY_BY_ITSELF)
    expect(button(result(member), "Play round 2")).to_be_visible()
    look_at(member)
    for page in phones:
        button(result(page), "Play round 2").click()
    for page in phones:
        expect(result(page)).to_contain_text(re.compile("You finished|The trophy is yours"))
        result(page).get_by_role("link", name="See the event").click()
    offstage.result()

    expect(region(organiser, "Standings").get_by_role("row")).to_have_count(13)
    look_at(organiser)
    assert [row["Played"] for row in csv_rows(organiser, "Standings as CSV")] == ["2"] * 12
    assert [row["Round"] for row in csv_rows(organiser, "Matches as CSV")] == ["1"] * 6 + ["2"] * 6
    button(organiser, "Tables").click()
    button(organiser, "Earlier").click()
    expect(region(organiser, "Tables")).to_contain_text("Round 1 of 2")
    look_at(organiser)
    organiser.get_by_role("link", name="Next week").click()
    expect(button(organiser, "Enter with any partner")).to_be_visible()

    member.get_by_role("link", name="Blue Lime").click()
    button(member, "Season").click()
    expect(member.get_by_role("row")).to_have_count(25)
    look_at(member)
    season = csv_rows(member, "Season as CSV")
    assert sum(int(row["Points"]) for row in season) == 12 * 2 * 2
    assert "'=Kern" in [row["Player"] for row in season]


def test_a_challenge_is_accepted_and_its_host_uses_every_tool(stack, new_page, new_person):
    asha, kern, ria, late, spare, vik, tara, jo = map(
        new_person, ("Asha", "Kern", "Ria", "Late", "Spare", "Vik", "Tara", "Jo")
    )
    club = found_club("Blue Lime", asha, kern, ria, late, spare)
    found_club("Sunshine", vik, tara, jo)
    host = new_page(f"{stack.url}/tournaments/new/{club}", person=asha, viewport=SMALL_PHONE, has_touch=True)
    host.get_by_label("Club against club").check()
    host.get_by_label("Tables a side").fill("1")
    host.get_by_text("Entry and season").click()
    host.get_by_label(re.compile("^Check-in")).select_option("None")
    button(host, "Make the challenge").click()
    challenge = host.get_by_label("Send this link to the other club's organiser").input_value()
    event = room_of(host.url)

    visitor = new_page(challenge, person=vik, viewport=SMALL_PHONE)
    expect(region(visitor, "Terms")).to_contain_text("5 games at each table")
    look_at(visitor)
    use_tool(visitor, "Accept the challenge", "Accept")
    for person in (late, kern, ria, tara, jo):
        run(person.request(asks.EnterTournament(tournament=event)))
    expect(region(visitor, "Entrants")).to_contain_text("Waiting list, in order Ria")
    button(visitor, "Join the waiting list").click()
    expect(region(visitor, "Your place")).to_contain_text("You are on the waiting list. You are 1st")
    visitor.goto(BLANK)

    host.get_by_text("Organiser's tools").click()
    expect(region(host, "Entrants")).to_contain_text("Ria")
    use_tool(host, "Remove someone", "Remove", player="Late")
    use_tool(host, "Pair people", "Make them partners", player="Kern", partner="Ria")
    button(host, "Postpone").click()
    dialog = host.get_by_role("dialog")
    double_tap(host, button(dialog, "Postpone"), lambda: expect(dialog).to_have_count(0))
    run(bring_forward(stack, event, minutes=0))
    use_tool(host, "Pause", "Pause")
    use_tool(host, "Substitute", "Substitute", who_goes_off="Kern", who_comes_in="Spare")
    use_tool(host, "Resume", "Resume")
    use_tool(host, "Forfeit…", "Award the forfeit", who_loses="Spare & Ria")
    expect(region(host, "Score")).to_contain_text("0\u20135")
    expect(host.get_by_role("heading", name="Won by Sunshine")).to_be_visible()
    button(host, "Tables").click()
    button(host, "Correct…").click()
    for side, games in enumerate("32"):
        dialog.get_by_role("spinbutton").nth(side).fill(games)
    look_at(host)
    button(dialog, "Save the correction").click()
    expect(region(host, "Score")).to_contain_text(re.compile("3\u20132.*Jacks hung 0\u20130"))
    button(host, "History").click()
    expect(region(host, "History").get_by_role("listitem")).to_contain_text(
        [
            "from 0\u20135 to 3\u20132",
            "forfeit",
            "go on",
            "Spare for Kern",
            "paused",
            "off to",
            "Kern and Ria",
            "Late",
            "Vik accepted",
            "announced",
        ]
    )
    expect(region(host, "History").get_by_role("listitem")).to_have_count(10)
    look_at(host)

    weekly = club_events.CreateEvent(
        club=club, name="Weekly", game="psychic", format="knockout", size=8, weekly=True,
        starts_at=datetime.now(UTC) + timedelta(hours=1),
    )  # fmt: skip
    host.goto(f"/tournaments/{run(asha.request(weekly))[0].tournament}")
    host.get_by_text("Organiser's tools").click()
    use_tool(host, "Skip or cancel", "Skip this week")
    host.get_by_role("link", name="Next week").click()
    expect(button(host, "Enter")).to_be_visible()
