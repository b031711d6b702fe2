"""What a table is told before someone gives up, and after."""

import re

from playwright.sync_api import expect

from hangjack_events.requests.admin_play import EndMatch
from tests.browser.offstage import room_of, run, start_table
from tests.browser.pages import assert_fits, button, choose_from_menu, game_card, result, wait_for_table
from tests.support.sockets import query


def test_leaving_a_staked_match_names_its_cost_and_the_stayer_takes_the_win(stack, new_page, new_person):
    asha, kern = new_person("Asha"), new_person("Kern")
    placed, _ = run(*(person.queue("castle_duel", lounge="rum_shop") for person in (asha, kern)))
    page = new_page(f"{stack.url}/room/{placed.room}", person=asha)
    choose_from_menu(page)
    expect(page.get_by_role("link", name="Step away, with my clock running")).to_be_visible()
    button(page, "Close").click()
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


def test_a_lounge_shows_its_limit_and_a_match_that_is_called_off_returns_the_stake(
    stack, new_page, new_person
):
    asha, kern, admin = new_person("Asha"), new_person("Kern"), new_person()
    used = "INSERT INTO wallet.allowances VALUES ($1, (now() AT TIME ZONE 'UTC')::date, 'newcomers', 960)"
    run(query(stack, used, asha.user.id))
    run(query(stack, "INSERT INTO players.admins VALUES ($1)", admin.user.id))
    page = new_page(person=asha)
    button(game_card(page, "Psychic"), "Play online").click()
    expect(page.get_by_role("radio", name="Pot 2,000")).to_have_accessible_name(
        re.compile(r"Daily limit: only \+40\s+coins against new players")
    )

    placed, _ = run(*(person.queue("castle_duel", lounge="rum_shop") for person in (asha, kern)))
    page.goto(f"/room/{placed.room}")
    wait_for_table(page)
    run(admin.request(EndMatch(room=placed.room, reason="It is stuck.")))
    expect(result(page)).to_contain_text("An operator ended this match. Every stake is returned.")
    expect(result(page).get_by_role("region", name="Coins")).to_contain_text(
        re.compile(r"You now have\s*1,000.*You had\s*1,000.*stake\s*.100.*returned.*\+100", re.DOTALL)
    )
