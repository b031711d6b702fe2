"""What a table is told before someone gives up, and after."""

from playwright.sync_api import expect

from tests.browser.offstage import room_of, run, start_table
from tests.browser.pages import assert_fits, button, choose_from_menu, result


def test_leaving_a_staked_match_names_its_cost_and_the_stayer_takes_the_win(stack, new_page, new_person):
    asha, kern = new_person("Asha"), new_person("Kern")
    placed, _ = run(*(person.queue("castle_duel", lounge="rum_shop") for person in (asha, kern)))
    page = new_page(f"{stack.url}/room/{placed.room}", person=asha)
    for choice in ("Resign", "Leave the match"):
        choose_from_menu(page, choice)
        expect(page.get_by_role("dialog")).to_contain_text("your stake of 100 coins and some of your rating")
        button(page, "Keep playing").click()

    run(kern.leave(placed.room))

    # A public match would end by itself.
    table = start_table("psychic", asha, kern)
    page.goto(table)
    run(kern.leave(room_of(table)))
    expect(page.get_by_text("Kern has left the match.")).to_be_visible()
    assert_fits(page)
    button(page, "Take the win").click()
    expect(result(page)).to_contain_text("You won!")
    expect(result(page)).to_contain_text("Kern left the match.")
