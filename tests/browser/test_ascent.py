"""Ascent in Chromium. All but the first test play content of their own, so that no deal can upset them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.offstage import finish_unseen, play_to_end, start_table
from tests.browser.pages import (
    ANIMATED,
    BLANK,
    DESKTOP,
    assert_accessible,
    assert_fits,
    button,
    create_room,
    join_room,
    result,
    start_match,
)

SIDEWAYS = {"width": 740, "height": 360}
SHIPPED_BASIC_ENEMIES = ("douen", "jumbie_bird", "mapepire", "manicou_crab", "lagahoo")

# Any five of this deck hold a Forage, and playing it draws the other ten.
CONTENT = """
[run]
threat = [3, 3, 3, 3, 3, 3, 3]
deck = [
    "forage", "forage", "forage", "forage", "forage", "forage", "forage",
    "bacchanal", "relay", "shelter", "landslide",
]

[category.mas]
name = "Mas"
text = "Played in costume."
colour = "#f5e642"

[status.dizzy]
name = "Dizzy"
kind = "debuff"
lasts = "rounds"
modifiers = [{ stat = "damage_dealt", add = -1 }]

[enemy.moko_jumbie]
name = "Moko Jumbie"
hp = 40
moves = [{ name = "Stilt Kick", effects = [{ do = "damage", amount = 5, times = 2 }] }]

[card]
forage = { name = "Forage", category = "solo", rarity = "starter", cost = 0, effects = [
    { do = "draw", amount = 10 },
] }
bacchanal = { name = "Bacchanal", category = "mas", rarity = "starter", cost = 1, effects = [
    { do = "damage", amount = 4 }, { do = "status", status = "dizzy", amount = 2, to = "foe" },
] }
relay = { name = "Relay", category = "chain", rarity = "starter", cost = 1, effects = [
    { do = "damage", amount = 6 }, { do = "damage", amount = 50, when = "ally_played:chain" },
] }
shelter = { name = "Shelter", category = "assist", rarity = "starter", cost = 1, effects = [
    { do = "block", amount = 7, to = "ally" },
] }
landslide = { name = "Landslide", category = "solo", rarity = "starter", cost = 1, effects = [
    { do = "damage", amount = 999, to = "foes" },
] }
""" + "".join(
    f'[enemy.{kind}]\nname = "Absent"\nhp = 1\nweight = 0\nmoves = [{{ name = "Wait", effects = [] }}]\n'
    for kind in SHIPPED_BASIC_ENEMIES
)


@pytest.fixture(scope="module")
def mountain(start_stack, tmp_path_factory):
    folder = tmp_path_factory.mktemp("content")
    (folder / "ascent").mkdir()
    (folder / "ascent" / "mas.toml").write_text(CONTENT)
    return start_stack(env={"HANGJACK_CONTENT_DIR": str(folder)}).url


def hand(page):
    return page.get_by_role("region", name="Your hand").get_by_role("button")


def card(page, name):
    return hand(page).filter(has_text=name).first


def fighter(page, name):
    return page.get_by_role("group", name=name, exact=True)


def aim_at(page, name=""):
    return page.get_by_role("button", name=f"Aim at {name}")


def ways(page):
    return page.get_by_role("group", name="Map").get_by_role("button")


def play_unaimed(page, name):
    card(page, name).click()
    page.locator("[data-card][aria-pressed=true]").click()


def draw_everything(page):
    play_unaimed(page, "Forage")
    expect(hand(page)).to_have_count(10)


def point_at(page, locator):
    box = locator.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)


def begin_drag(page, name, target):
    card(page, name).hover()
    page.mouse.down()
    point_at(page, target)


def hurry(update):
    """Ends a fight in two cards, and takes no reward."""
    hand = {held["id"]: held["card"] for held in update.view["players"][update.seat]["hand"]}
    plays = {hand[move["card"]]: move for move in update.legal if move["type"] == "play"}
    if plays and update.seat == 0:
        return plays.get("landslide") or plays.get("forage") or idle(update)
    return idle(update)


def idle(update):
    return next(
        (move for move in update.legal if move["type"] in ("end_turn", "skip_reward")), update.legal[0]
    )


def test_two_people_play_at_once_from_the_home_page_to_defeat(new_page, new_person):
    people = new_person(), new_person()
    pages = host, guest = new_page(person=people[0]), new_page(person=people[1], viewport=DESKTOP)
    join_room(guest, create_room(host, "Ascent", pace="instant"))
    start_match(host, guest)
    expect(guest.get_by_text("is choosing the way")).to_be_visible()
    expect(ways(guest)).to_have_count(0)
    assert_accessible(host)
    ways(host).first.click()

    for page in pages:
        hand(page).filter(has_text="damage").first.click()
    for page in pages:
        aim_at(page).first.click()
    for page in pages:
        expect(hand(page)).to_have_count(4)
        expect(page.get_by_role("region", name="Team").get_by_label("2 energy")).to_have_count(2)
    assert_accessible(guest)

    for page in pages:
        page.keyboard.press("e")
    expect(hand(host)).to_have_count(5)
    finish_unseen(pages, people, choose=idle)
    for page in pages:
        expect(result(page)).to_contain_text("Defeat")
        played = result(page).get_by_role("row", name="Cards played")
        expect(played.get_by_role("cell")).to_have_text(["1", "1"])
    assert_accessible(host)


def test_a_teammates_play_lights_a_chain_card_and_leaves_it_aimed(new_page, new_person, mountain):
    people = new_person(url=mountain), new_person(url=mountain)
    table = start_table("ascent", *people, pace="normal")
    host, guest = new_page(table, person=people[0], **ANIMATED), new_page(table, person=people[1])
    ways(host).first.click()
    for page in (host, guest):
        draw_everything(page)
    target = fighter(host, "Moko Jumbie 2")
    begin_drag(host, "Relay", target)
    expect(aim_at(host, "Moko Jumbie 2: 6 damage")).to_be_visible()
    place = target.bounding_box()

    card(guest, "Relay").click()
    aim_at(guest, "Moko Jumbie 1").click()
    expect(fighter(host, "Moko Jumbie 1")).to_contain_text("34/40")
    expect(host.get_by_role("log", name="Announcements")).to_contain_text(
        "Relay on Moko Jumbie 1. Moko Jumbie 1 lost 6 HP."
    )
    expect(card(host, "Relay")).to_have_accessible_name(re.compile("Bonus is live"))
    expect(aim_at(host, "Moko Jumbie 2: 56 damage")).to_be_visible()
    assert target.bounding_box() == place
    host.mouse.up()
    expect(fighter(guest, "Moko Jumbie 2").get_by_text("0/40", exact=True)).to_be_attached()

    # Let go over the dead, a card stays in hand.
    begin_drag(host, "Bacchanal", target)
    host.mouse.up()
    expect(card(host, "Bacchanal")).to_have_attribute("aria-pressed", "true")
    begin_drag(host, "Shelter", host.get_by_role("region", name="Team").get_by_role("group").last)
    host.mouse.up()
    expect(fighter(guest, "You").get_by_label("7 block")).to_be_visible()
    expect(card(host, "Bacchanal")).to_be_visible()


def test_added_content_is_played_by_keyboard_and_four_players_fit_a_phone(new_page, new_person, mountain):
    people = [new_person(url=mountain) for _ in range(4)]
    page = new_page(start_table("ascent", *people), person=people[0], has_touch=True)
    ways(page).first.tap()
    draw_everything(page)

    for viewport in (SIDEWAYS, page.viewport_size):
        page.set_viewport_size(viewport)
        assert_fits(page)
        for piece in (*hand(page).all(), *page.locator("[data-fighter]").all(), button(page, "End turn")):
            expect(piece).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[data-fighter]")).to_have_count(7)
    assert_accessible(page)

    moko = fighter(page, "Moko Jumbie 2")
    expect(card(page, "Bacchanal")).to_contain_text("Mas")
    for picture in (card(page, "Bacchanal").locator(".picture"), moko.locator("[data-figure]")):
        expect(picture.locator("path").first).to_be_visible()
    expect(moko).to_contain_text("5\N{MULTIPLICATION SIGN}2")
    card(page, "Bacchanal").press("Enter")
    expect(aim_at(page, "Moko Jumbie 1: 4 damage, 2 Dizzy")).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(moko).to_contain_text("76/80")
    expect(moko).to_contain_text("3\N{MULTIPLICATION SIGN}2")
    moko.get_by_role("button", name="Dizzy 2").tap()
    expect(page.get_by_role("tooltip")).to_contain_text("Each hit deals 2 less damage. Lasts 2 rounds.")


def test_a_spectator_watches_a_climb_to_the_summit(new_page, new_person, mountain):
    people = new_person(url=mountain), new_person(url=mountain)
    table = start_table("ascent", *people)
    host, spectator = new_page(table, person=people[0]), new_page(table, viewport=SIDEWAYS)
    spectator.get_by_role("button", name="Skip for now").click()
    ways(host).first.click()
    expect(fighter(spectator, "Moko Jumbie 3")).to_contain_text("5\N{MULTIPLICATION SIGN}2")
    expect(spectator.get_by_label("Hand: 5 cards")).to_have_count(2)
    expect(hand(spectator)).to_have_count(0)

    draw_everything(host)
    play_unaimed(host, "Landslide")
    host.get_by_role("group", name="Cards on offer").get_by_role("button").first.click()
    assert_accessible(host)
    host.get_by_role("button", name=re.compile("^Take ")).click()
    expect(button(host, "Your deck, 12 cards")).to_be_visible()

    host.goto(BLANK)
    play_to_end(table, *people, choose=hurry)
    host.goto(table)
    expect(result(spectator)).to_contain_text("Victory")
    felled = result(host).get_by_role("row", name="Enemies felled").get_by_role("cell")
    expect(felled).to_have_text([re.compile(r"^[1-9]\d*$"), "0"])
    button(result(host), "See the table").click()
    expect(host.get_by_role("heading", name="The summit!")).to_be_visible()
    assert_accessible(host)
