"""Watching a finished match again, and verifying it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.offstage import room_of, run, start_table, wait_longer_for_entropy
from tests.browser.pages import (
    INSECURE_HOST,
    assert_accessible,
    assert_fits,
    button,
    create_room,
    game_card,
    give_name,
    result,
    start_match,
)
from tests.browser.psychic_steps import play_round, playable
from tests.support.in_process import run_in_thread

REFUSED = ("Failed to load resource",)

PLAY_THEN_RESIGN = """([room, moves]) => new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
    const steps = new Set();
    const send = (request) => socket.send(JSON.stringify({ ...request, room, id: `${room}-${steps.size}` }));
    socket.onopen = () => send({ type: "room.watch" });
    socket.onmessage = ({ data }) => {
        const { result, legal, step } = JSON.parse(data);
        if (result) resolve(socket.close());
        else if (legal?.length && !steps.has(step)) {
            steps.add(step);
            send(steps.size > moves ? { type: "room.resign" } : { type: "move", step, move: legal[0] });
        }
    };
})"""


def open_replay(page):
    result(page).get_by_role("link", name="See the replay").click()
    settle(page)


def settle(page):
    expect(page.locator(".stage[aria-busy=false] > .table > :not([role=status])").first).to_be_attached()


def timeline(page):
    return page.get_by_role("slider", name="Timeline")


def verdict(page):
    button(page, "Verify this match").click()
    return page.get_by_role("dialog", name="Was it a fair deal?")


async def bid_highest_once(room, person):
    async for update in person.updates(room):
        if update.legal:
            await person.move(update, update.legal[-1])
            return


def play_a_little(page, title, moves):
    create_room(page, title, pace="instant")
    start_match(page)
    page.evaluate(PLAY_THEN_RESIGN, [page.url.rpartition("/")[2], moves])


@pytest.mark.parametrize(("title", "piles"), [("All Fours", 5), ("Castle Duel", 3), ("Ascent", 4)])
def test_a_game_is_replayed_and_verified_over_plain_http(new_page, stack, title, piles):
    page = new_page(stack.url.replace("127.0.0.1", INSECURE_HOST))
    play_a_little(page, title, moves=3)
    open_replay(page)
    for key in ("End", "ArrowLeft", "2", "f"):
        page.keyboard.press(key)
    settle(page)
    expect(page.get_by_label("Seat", exact=True)).to_have_value("1")
    expect(page.get_by_role("region", name="Cards face up").get_by_role("group")).to_have_count(piles)
    assert_fits(page)
    for width, height in ((320, 568), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("region", name="Cards face up")).to_be_in_viewport(ratio=0.99)
        assert page.locator("div.table").bounding_box()["height"] > 390
    expect(verdict(page)).to_contain_text("Verified in this browser")


def test_a_matchmade_game_is_stepped_through_verified_and_downloaded(stack, new_page, new_person, tmp_path):
    person, kern = new_person(), new_person()
    wait_longer_for_entropy(stack, person, kern)
    asha = new_page(person=person)
    button(game_card(asha, "Psychic"), "Play online").click()
    button(asha, "Find a match").click()
    [placed] = run(kern.queue("psychic"))
    expect(playable(asha)).to_have_count(13)
    run(bid_highest_once(placed.room, kern))
    play_round(asha, cards_left=12)
    run(kern.resign(placed.room))
    open_replay(asha)

    button(asha, "Forward one").click()
    asha.get_by_label("Face up", exact=True).check()
    expect(asha.get_by_role("group", name=re.compile("bid$")).get_by_role("img", name="king")).to_have_count(
        1
    )
    assert_accessible(asha)
    button(asha, "Next round").click()
    expect(timeline(asha)).to_have_attribute("aria-valuetext", "Round 2, 4 of 5")
    expect(asha).to_have_url(re.compile(r"\?at=4&seat=\d&cards=up$"))
    timeline(asha).fill("0")
    # A control that was clicked keeps the focus, and still leaves the keys to the replay.
    asha.get_by_label("Speed").click()
    asha.keyboard.press("Escape")
    asha.get_by_label("Speed").select_option("8")
    asha.keyboard.press("ArrowRight")
    expect(timeline(asha)).to_have_value("1")
    button(asha, "Back one").click()
    asha.keyboard.press("Space")
    expect(asha.get_by_role("main")).to_contain_text("resigned.")
    expect(button(asha, "Play")).to_be_visible()

    expect(verdict(asha)).to_contain_text("This browser's own random number went into every shuffle.")
    with asha.expect_download() as download:
        button(asha, "Download the log").click()
    download.value.save_as(tmp_path / "match.json")
    assert run(run_in_thread("verify", tmp_path / "match.json"))[0].exit_code == 0
    button(asha, "Close").click()

    log = json.loads((tmp_path / "match.json").read_text())
    turned = next(entry for entry in log["events"] if entry["type"] == "prize_turned")
    turned["data"]["prize"] = turned["data"]["prize"] % 13 + 1
    asha.route("**/replay/log?*", lambda route: route.fulfill(json={"log": log, "next": None}))
    expect(verdict(asha)).to_contain_text(f"The log differs at entry {turned['seq']}: the prize")

    asha.unroute("**/replay/log?*")
    asha.evaluate("localStorage.clear()")
    button(asha, "Close").click()
    expect(verdict(asha)).to_contain_text("This browser holds no record of this match")


def test_a_stranger_is_told_why_there_is_no_replay(new_page, new_person):
    host = new_person()
    table = start_table("psychic", host, None, public_replay=False)
    stranger = new_page(table.replace("/room/", "/replay/"), allow_errors=REFUSED)
    give_name(stranger)
    expect(stranger.get_by_role("heading", name="No replay yet")).to_be_visible()

    run(host.resign(room_of(table)))
    stranger.reload()
    expect(stranger.get_by_role("heading", name="This replay is private")).to_be_visible()
