"""Coins and the shop, from the shelf to the table and the result."""

import re

from playwright.sync_api import expect

from hangjack_events.requests.shop import Buy, Equip, Serve
from tests.browser.offstage import play_a_little, room_of, run, start_table
from tests.browser.pages import (
    DESKTOP,
    assert_accessible,
    assert_fits,
    button,
    choose_from_menu,
    result,
)


def buy(page, shelf, name):
    button(page, shelf).click()
    ware = page.get_by_role("listitem", name=name)
    ware.get_by_role("button", name="Buy").dblclick(delay=80)
    expect(ware).to_contain_text("In use")


def test_what_a_player_buys_shows_at_the_table_and_a_win_pays(new_page, new_person):
    people = new_person(), new_person()
    buyer = new_page(person=people[0])
    buyer.get_by_role("link", name="Shop").click()
    purse = buyer.get_by_title("Your coins")
    expect(purse).to_contain_text("1,000")
    buy(buyer, "Flags", "Trinidad and Tobago")
    buy(buyer, "Cloths", "Madras")
    expect(purse).to_contain_text("300")
    expect(buyer.get_by_role("listitem", name="Palm fronds").get_by_role("button")).to_be_disabled()
    assert_fits(buyer)
    assert_accessible(buyer)

    table = start_table("psychic", *people, pace="normal")
    buyer.goto(table)
    friend = new_page(table, person=people[1], viewport=DESKTOP)
    flag = friend.locator('[data-seat="0"]').get_by_alt_text("Flag: Trinidad and Tobago")
    expect(flag).to_be_visible()
    for flown in (False, True):
        run(people[0].request(Equip(item="flag_tt", equipped=flown)))
        expect(flag).to_have_count(int(flown), timeout=10_000)
    expect(buyer.locator("div.table").first).to_have_css("background-image", re.compile("cloth_madras"))

    button(buyer, "Drinks and cigars").click()
    buyer.get_by_role("dialog").get_by_role("combobox").select_option(index=1)
    buyer.get_by_role("button", name="Sorrel").click()
    button(buyer, "Buy and serve").dblclick(delay=80)
    drink = friend.locator('[data-seat="1"]').get_by_alt_text("Sorrel")
    expect(drink).to_be_visible()
    friend.reload()
    expect(drink).to_be_visible()

    play_a_little(room_of(table), *people)
    choose_from_menu(friend, "Resign", "Resign")
    expect(result(buyer).get_by_role("region", name="Coins")).to_contain_text(
        re.compile(r"Victory at Psychic in a private room\s*\+10.*Daily bonus\s*\+100", re.DOTALL)
    )
    buyer.goto("/wallet")
    expect(buyer.get_by_role("region", name="History").get_by_text("Bought Sorrel")).to_have_count(1)
    expect(buyer.get_by_role("region", name="Ways to earn")).to_contain_text("Collected today")
    assert_fits(buyer)
    assert_accessible(buyer)


def test_a_drink_and_a_cigar_leave_the_flag_in_sight_at_a_side_seat(new_page, new_person):
    viewer, smoker = new_person(), new_person("Bartholomew")
    table = start_table("all_fours", viewer, smoker, None, None)
    for item in ("flag_tt", "sorrel", "robusto"):
        run(smoker.request(Buy(item=item)))
    for item in ("sorrel", "robusto"):
        run(smoker.request(Serve(item=item, room=room_of(table), seat=1)))
    pictures = new_page(table, person=viewer).locator('[data-seat="1"] .line img')
    expect(pictures).to_have_count(3)
    flag, *served = (picture.bounding_box() for picture in pictures.all())
    assert all(box["y"] + box["height"] <= flag["y"] for box in served)
