import hashlib

from playwright.sync_api import expect

from hangjack_events.requests.queue import JoinQueue
from hangjack_events.requests.rooms import ClearSeat, ConfigureRoom
from tests.browser.offstage import play_to_end, room_of, run, start_table, wait_longer_for_entropy
from tests.browser.pages import (
    assert_accessible,
    assert_fits,
    button,
    choose_from_menu,
    create_room,
    give_name,
    join_room,
    result,
    seat,
    set_house_rule,
    set_name,
    start_match,
    wait_for_table,
)
from tests.browser.psychic_steps import play_round, playable

MARKUP = "<img src=x onerror=alert(1)>WWWW"


def contributions(page):
    return page.evaluate("JSON.parse(localStorage['hangjack.entropy'])")


def test_two_people_play_a_match_and_a_rematch(stack, new_page, new_person):
    people = new_person(MARKUP), new_person("Kern")
    wait_longer_for_entropy(stack, *people)
    host, guest = new_page(person=people[0], tapped=True), new_page(person=people[1])
    tap = host.wiretap
    join_room(guest, create_room(host, "Psychic", pace="instant"))
    start_match(host, guest)
    expect(guest.locator("[data-seat='0']")).to_contain_text(MARKUP)
    play_round(host, guest, cards_left=12)

    choose_from_menu(host)
    host.get_by_role("link", name="Step away").click()
    host.get_by_role("group", name="Your turn").get_by_role("link", name="Return").click()
    guest.reload()
    expect(playable(guest)).to_have_count(12)

    play_to_end(host.url, *people)
    for page in (host, guest):
        expect(result(page).get_by_role("heading", name="A draw")).to_be_visible()
    assert_accessible(host)
    assert_fits(host)
    seed = tap.received_of("update")[-1]["result"]["seed"]
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == contributions(host)[0]["commitment"]

    button(host, "Rematch").click()
    expect(seat(host, 2)).to_contain_text("Waiting for Kern")
    expect(result(guest)).to_contain_text(f"{MARKUP} wants a rematch.")
    button(guest, "Accept rematch").click()
    play_round(host, guest, cards_left=12)
    assert host.url == guest.url
    for page in (host, guest):
        assert [kept["accepted"] for kept in contributions(page)] == [True, True]


def test_the_waiting_room_arranges_seats_and_rules(new_page, new_person):
    host, guest = new_page(person=new_person(MARKUP)), new_page()
    code = create_room(host, "All Fours")
    join_room(guest, f" {code.lower()} ")
    set_name(guest, "Kern")
    expect(seat(guest, 1)).to_contain_text(MARKUP)
    button(seat(guest, 3), "Sit here").click()
    expect(seat(host, 3)).to_contain_text("Kern")

    button(seat(host, 2), "Add computer").click()
    seat(host, 2).get_by_role("combobox").select_option("hard")
    expect(seat(guest, 2).get_by_role("combobox")).to_have_value("hard")
    set_house_rule(host, "Time for a turn", "60 seconds")
    expect(guest.get_by_label("Time for a turn")).to_have_value("60")
    expect(guest.get_by_label("Time for a turn")).to_be_disabled()
    assert_accessible(host)
    assert_fits(host)
    button(host, "QR code").click()
    expect(host.get_by_role("img", name=f"/join/{code}")).to_be_visible()
    host.keyboard.press("Escape")
    seat(host, 2).get_by_role("button", name="Remove").click()
    expect(seat(guest, 2)).to_contain_text("Free seat")

    set_house_rule(host, "Let others see the replay", False)
    expect(guest.get_by_label("Let others see the replay")).not_to_be_checked()
    set_house_rule(host, "Let others watch", False)
    button(host, "Leave").click()
    expect(button(guest, "Start with 3 computers")).to_be_visible()
    start_match(guest)
    host.goto(guest.url)
    expect(host.get_by_role("heading", name="This room cannot be shown")).to_be_visible()


def test_partners_resign_only_together(new_page, new_person):
    asha, kern = new_person("Asha"), new_person("Kern")
    table = start_table("all_fours", asha, None, kern, None)
    host, partner = new_page(table, person=asha), new_page(table, person=kern)

    choose_from_menu(partner, "House rules")
    expect(partner.get_by_role("definition")).to_contain_text(["Four", "Trinidad"])
    partner.keyboard.press("Escape")

    choose_from_menu(host, "Resign", "Offer to resign")
    expect(partner.get_by_text("Asha would resign.")).to_be_visible()
    expect(button(host, "Play on")).to_be_visible()
    button(partner, "Play on").click()
    for page in (host, partner):
        expect(button(page, "Play on")).to_have_count(0)
    expect(result(host)).to_have_count(0)

    choose_from_menu(host, "Resign", "Offer to resign")
    button(partner, "Agree").click()
    expect(result(partner)).to_contain_text("You and Asha resigned.")
    expect(result(host)).to_contain_text("You lost")


def test_the_table_sees_who_is_away_and_the_computer_holds_a_leavers_seat(new_page, new_person):
    asha, kern = new_person("Asha"), new_person("Kern")
    table = start_table("psychic", asha, kern)
    run(kern.close())
    host = new_page(table, person=asha)
    plate = host.locator("[data-seat='1']")
    expect(plate).to_contain_text("Away")
    guest = new_page(table, person=kern)
    expect(plate).not_to_contain_text("Away")
    other_tab = guest.context.new_page()
    other_tab.goto(guest.url)
    expect(playable(other_tab)).to_have_count(13)

    choose_from_menu(guest, "Leave the match", "Leave")
    expect(plate).to_contain_text("Computer playing")
    play_round(host, cards_left=12)
    button(other_tab, "Take my seat back").click()
    expect(plate).not_to_contain_text("Computer playing")

    choose_from_menu(host, "Resign", "Resign")
    expect(result(other_tab)).to_contain_text("Asha resigned.")
    button(host, "Rematch").click()
    button(other_tab, "No, thanks").click()
    expect(button(host, "Start with a computer")).to_be_visible()
    expect(host.get_by_text("Kern declined the rematch.")).to_be_visible()


def test_invitations_reach_a_player_anywhere_and_a_changed_rematch_waits_for_them(new_page, new_person):
    asha, kern = new_person("Asha"), new_person("Kern")
    table = start_table("psychic", asha, kern)
    page = new_page(table, person=kern)
    wait_for_table(page)
    run(kern.resign(room_of(table)))
    expect(result(page)).to_be_visible()
    run(asha.request(JoinQueue(game="all_fours", partner=kern.user.id)))
    button(result(page).get_by_role("group", name="Invitation"), "Not now").click()
    page.get_by_role("link", name="Back to the games").click()

    [rematch] = run(asha.rematch(room_of(table)))
    run(asha.request(ConfigureRoom(room=rematch.room, options={"turn_seconds": 300})))
    invitation = page.get_by_role("group", name="Invitation")
    expect(invitation).to_contain_text("Asha wants a rematch of Psychic: no stake, not rated")
    assert_accessible(page)
    button(invitation, "Accept").click()
    expect(page.get_by_label("Time for a turn")).to_have_value("300")
    button(page, "Accept and play").click()
    expect(playable(page)).to_have_count(13)

    run(asha.resign(rematch.room))
    expect(button(result(page), "Add friend")).to_be_visible()
    headers = {"Authorization": f"Bearer {asha.token}"}
    assert page.request.post(f"{asha.url}/api/v1/account/erase", data={}, headers=headers).ok
    expect(button(result(page), "Add friend")).to_have_count(0)
    expect(result(page)).to_be_visible()


def test_a_watcher_takes_a_seat_that_opens_and_a_computer_keeps_its_name(new_page, new_person):
    asha, kern = new_person("Asha"), new_person("Kern")
    [seated] = run(asha.create_room("ascent", pace="instant"))
    run(kern.join_room(seated.code))
    run(asha.add_bot(seated.room), asha.add_bot(seated.room))
    page = new_page(f"{asha.url}/join/{seated.code}")
    give_name(page)
    page.get_by_role("link", name="Watch").click()
    expect(page.get_by_text("You are watching.")).to_be_visible()
    run(kern.leave(seated.room), asha.request(ClearSeat(room=seated.room, seat=2)))
    button(page, "Take a seat").click()
    expect(button(seat(page, 2), "Change name")).to_be_visible()

    name = seat(page, 4).locator("bdi").inner_text()
    run(asha.start(seated.room))
    wait_for_table(page)
    expect(page.get_by_role("main")).to_contain_text(name)
