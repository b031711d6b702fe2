from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from hangjack_events.requests import tournaments as asks
from tests.browser.offstage import room_of, run
from tests.browser.pages import (
    DESKTOP,
    assert_accessible,
    assert_fits,
    button,
    choose_from_menu,
    double_tap,
    give_name,
    result,
    wait_for_table,
)
from tests.clubs.tournaments.steps import MOVES_OF_A_REAL_MATCH, announce
from tests.support.waiting import wait_until


def start_now(page):
    button(page, "Start now with computers").click()
    expect(page.get_by_role("dialog")).to_contain_text("withdrawing costs you your fee of 100 coins")
    button(page.get_by_role("dialog"), "Start").click()


def called(cup, person):
    return run(person.request(asks.GetTournament(tournament=cup)))[0].details.you.call


def take_seats(cup, *people):
    for person in people:
        wait_until(lambda person=person: called(cup, person))
        run(person.request(asks.CheckIn(tournament=cup)))
    return wait_until(lambda: called(cup, people[0]).room)


def win_by_resignation(room, winner, loser):
    async def play_a_little(person):
        await person.watch(room)
        steps = set()
        async for update in person.updates(room):
            if len(steps) == MOVES_OF_A_REAL_MATCH:
                return
            if update.legal and update.step not in steps:
                steps.add(update.step)
                await person.move(update, update.legal[0])

    run(play_a_little(winner), play_a_little(loser))
    run(loser.resign(room))


def test_partners_enter_are_called_from_any_page_and_reach_their_table(stack, new_page, new_person):
    run(announce(stack, name="Dear Cup", fee=1000, starts_at=datetime.now(UTC) + timedelta(hours=1)))
    host = new_page(person=new_person("Ria"))
    host.get_by_role("link", name="Cups").click()
    host.get_by_role("listitem", name="Dear Cup").get_by_role("link", name="Join").click()
    expect(host.get_by_text("daily limits leave you at most 2,000 coins")).to_be_visible()
    host.go_back()
    host.get_by_role("listitem", name="All Fours Cup").get_by_role("link", name="Join").click()
    expect(host.get_by_role("region", name="Enter")).to_contain_text("280 coins each")
    button(host, "Enter and invite a partner").click()
    friend = new_page(host.get_by_label("Send this link to your partner").input_value(), viewport=DESKTOP)
    give_name(friend)
    double_tap(
        friend,
        button(friend, "Enter with any partner"),
        expect(friend.get_by_text("Your partner will be drawn")).to_be_visible,
        by_mouse=True,
    )
    button(friend, "Join your partner").click()
    expect(friend.get_by_text("Your partner is")).to_contain_text("Ria")
    assert_accessible(friend)
    start_now(friend)
    expect(friend.get_by_text("1 of 2 want to start now")).to_be_visible()
    friend.get_by_role("link", name="Rules").click()
    start_now(host)

    expect(host.get_by_role("region", name="Bracket")).to_contain_text("Computer pair")
    assert_fits(host)
    assert_accessible(host)
    button(host, "Play the semi-final").click()
    button(friend.get_by_role("group", name="Tournament call"), "Play the semi-final").click()
    for page in (host, friend):
        wait_for_table(page)
    choose_from_menu(host, "See the bracket")
    expect(host.get_by_role("link", name="Return").first).to_be_visible()


def test_each_call_is_reachable_and_each_winner_is_told_of_their_prize(stack, new_page, new_person):
    people = [new_person(name) for name in ("Asha", "Kern", "Ria", "Dev")]
    [cup] = run(announce(stack, name="<b>Lime</b>", prizes=(50, 25, 25), call_seconds=600))
    run(*(person.request(asks.EnterTournament(tournament=cup)) for person in people))
    teams = wait_until(lambda: run(people[0].request(asks.GetTournament(tournament=cup)))[0].details.teams)
    champion, runner_up, other, third = (
        next(person for person in people if person.user.id == team[0].user) for team in teams
    )
    [second_cup] = run(announce(stack, name="Other Cup", size=2, call_seconds=600))
    run(*(person.request(asks.EnterTournament(tournament=second_cup)) for person in (third, other)))
    beaten = new_page(person=third)
    expect(beaten.get_by_role("group", name="Tournament call")).to_have_count(2)
    assert_fits(beaten)

    win_by_resignation(take_seats(cup, runner_up, other), runner_up, other)
    semi_final = take_seats(cup, champion, third)
    win_by_resignation(semi_final, champion, third)
    expect(beaten.get_by_role("region", name="Your tournaments")).to_contain_text(
        "up to 50 coins, is paid after"
    )
    winner = new_page(f"{stack.url}/room/{semi_final}", person=champion)
    button(result(winner), "Play the final").click()
    final = take_seats(cup, runner_up)
    winner.wait_for_url(lambda url: room_of(url) == final)
    onlooker = new_page(f"{stack.url}/tournaments/{cup}")
    give_name(onlooker)
    onlooker.get_by_role("link", name="Watch").click()
    for page in (winner, onlooker):
        wait_for_table(page)
    win_by_resignation(final, champion, runner_up)

    expect(beaten.get_by_text("<b>Lime</b>: your prize of 50 coins is in your wallet.").first).to_be_visible()
    expect(result(winner)).to_contain_text("The trophy is yours! Your prize is 200 coins.")
    result(winner).get_by_role("link", name="See the bracket").click()
    winner.get_by_role("link", name="Enter another").click()
    expect(winner.get_by_role("region", name="Trophies")).to_contain_text("<b>Lime</b>")
    assert_fits(winner)
    assert_accessible(winner)
