"""Buying coins at both providers' stand-ins, and both ad windows."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from queue import Queue
from threading import Event

import aiohttp
import pytest
from playwright.sync_api import expect

from tests.browser.pages import BLANK, assert_accessible, assert_fits, button, result, wait_for_table
from tests.support.ad_server import AdServer
from tests.support.checkout import ROOT
from tests.support.paypal import PayPal
from tests.support.sockets import Socket, query, start_match
from tests.support.stripe import Stripe
from tests.support.waiting import async_wait_until, wait_until

ECONOMY = """
[ads]
short_seconds = 10
long_seconds = 20
vast_tag = "{ad_server}/tag"
[ad.broken]
title = "Broken"
image = "missing.png"
[ad.roti]
title = "Roti shop"
image = "roti shop.png"
link = "/rules"
"""
PICTURE = ROOT / "web" / "public" / "icons" / "maskable.png"
RECORD_VIDEO = """async () => {
    const canvas = Object.assign(document.createElement("canvas"), {width: 320, height: 180});
    const recorder = new MediaRecorder(canvas.captureStream(), {mimeType: "video/webm;codecs=vp8"});
    const parts = [];
    recorder.ondataavailable = ({data}) => data.size && parts.push(data);
    recorder.start(100);
    for (let frame = 0; parts.length < 6; frame++) {
        const fillStyle = `hsl(${frame * 9} 70% 50%)`;
        Object.assign(canvas.getContext("2d"), {fillStyle}).fillRect(0, 0, 320, 180);
        await new Promise(requestAnimationFrame);
    }
    await new Promise((resolve) => ((recorder.onstop = resolve), recorder.stop()));
    return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
}"""
#: The client passes over an ad that takes 2 s to load, which any may on a busy machine.
WAIT_FOR_SLOW_ADS = """
    const later = setTimeout;
    window.setTimeout = (act, ms, ...rest) => later(act, ms === 2000 ? 20000 : ms, ...rest);
"""
#: Both ways of paying, until the provider's page has replaced this one.
KEEP_PRESSING = """(card) => void setInterval(() => (card.click(), card.nextElementSibling.click()), 1)"""


@pytest.fixture(scope="module")
def outside():
    with Stripe() as stripe, PayPal() as paypal, AdServer() as ad_server:
        yield stripe, paypal, ad_server


@pytest.fixture(scope="module")
def stack(start_stack, outside, tmp_path_factory):
    stripe, paypal, ad_server = outside
    folder = tmp_path_factory.mktemp("ads")
    (folder / "economy.toml").write_text(ECONOMY.format(ad_server=ad_server.url))
    (folder / "roti shop.png").write_bytes(PICTURE.read_bytes())
    env = {
        "HANGJACK_ECONOMY_FILE": str(folder / "economy.toml"),
        "HANGJACK_AD_DIR": str(folder),
        "HANGJACK_AD_HOSTS": ad_server.url,
    }
    return start_stack(env=env | stripe.settings | paypal.settings)


def rows_of(stack, sql, *arguments):
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        return [tuple(row) for row in thread.submit(asyncio.run, query(stack, sql, *arguments)).result()]


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def choose_purse(page):
    button(page.get_by_role("listitem", name="Purse"), re.compile(r"Buy for USD\s4\.99")).click()


def test_a_player_registers_and_buys_by_card_and_by_paypal(new_page, stack, outside):
    stripe, paypal, _ = outside
    page = new_page(f"{stack.url}/shop")
    outcome, purse = page.get_by_role("region", name="This purchase"), page.get_by_title("Your coins")

    def deliver(provider):
        provider.deliver(f"{stack.url}/api/v1/webhooks/{provider.name}", provider.scrambled_events(seed=1))

    button(page, "Coins").click()
    choose_purse(page)
    link(page.get_by_role("dialog"), "Register").click()
    page.get_by_label("Username").fill("buyer")
    page.get_by_label(re.compile("^Password")).fill("plenty of coins")
    button(page, "Register").click()
    button(page, "I have kept it").click()

    expect(button(page.get_by_role("dialog", name="Purse"), "Pay by card")).to_be_visible()
    assert_accessible(page)
    button(page, "Pay by card").evaluate(KEEP_PRESSING)
    expect(page.get_by_role("heading", name="499 usd", exact=True)).to_be_visible()
    assert rows_of(stack, "SELECT provider FROM wallet.orders") == [("stripe",)]
    card = page.url
    link(page, "Debit").click()
    expect(outcome).to_contain_text("Your payment is on its way")
    stripe.clear(card, succeeds=True)
    deliver(stripe)
    expect(outcome).to_contain_text("6,000 coins are in your wallet")
    expect(purse).to_contain_text("7,000")

    page.goto("/shop?shelf=coins")
    choose_purse(page)
    button(page, "Pay with PayPal").click()
    link(page, "Overdrawn").click()
    expect(outcome).to_contain_text("That way of paying was declined")
    link(outcome, "Back to PayPal").click()
    link(page, "Pay").click()
    expect(outcome).to_contain_text("Thank you")
    deliver(paypal)
    expect(purse).to_contain_text("13,000")

    stripe.refund(card, 499)
    deliver(stripe)
    history = page.get_by_role("region", name="Purchase history").get_by_role("listitem")
    expect(history).to_have_text(
        [re.compile(r"PayPal\s*Paid"), re.compile(r"Card\s*Refunded")], use_inner_text=True
    )
    expect(purse).to_contain_text("7,000")
    assert_fits(page)
    assert_accessible(page)
    assert (
        page.request.post("/api/v1/webhooks/stripe", data="{}", headers={"Origin": stack.url}).status == 400
    )

    # A paid order whose buyer a restore lost, and of which no webhook tells.
    page.goto("/shop?shelf=coins&pack=purse")
    button(page, "Pay by card").click()
    expect(page.get_by_role("heading", name="499 usd", exact=True)).to_be_visible()
    rows_of(stack, "UPDATE wallet.orders SET user_id = 'lost', unclaimed = true WHERE status = 'open'")
    stripe.pay(page.url)
    rows_of(
        stack, "INSERT INTO players.admins SELECT user_id FROM players.credentials WHERE username = 'buyer'"
    )
    page.goto("/admin/sales")
    button(page, "Check now").click()
    wait_until(lambda: rows_of(stack, "SELECT FROM wallet.orders WHERE unclaimed AND status = 'pending'"))
    page.reload()
    expect(page.get_by_text("1 paid order with no buyer")).to_be_visible()
    assert_fits(page)
    button(page, "Give to a player").click()
    page.get_by_label("Username or id").fill("Buyer")
    page.get_by_label(re.compile("^Reason")).fill("They sent the receipt.")
    button(page, "Give the order").click()
    expect(purse).to_contain_text("13,000")


async def play_one_deal(url, rooms, begin, resign):
    """Four people play up to the first wait of the second deal, and then one side resigns."""
    async with aiohttp.ClientSession(url, cookie_jar=aiohttp.DummyCookieJar()) as http:
        people = []
        for _ in range(4):
            guest = await (await http.post("/api/v1/auth/guest", json={})).json()
            socket = await http.ws_connect(
                "/api/v1/ws", headers={"Authorization": f"Bearer {guest['token']}"}
            )
            people.append(Socket(socket, guest["token"], guest["user"]["id"]))
        room = await start_match("all_fours", *people, pace="normal", turn_seconds=30)
        rooms.put((room, people[0].token))
        await async_wait_until(begin.is_set)
        while True:
            update = await people[0].update(room, lambda update: update["to_move"])
            if update["view"]["deal"] > 1:
                break
            moved = await people[update["to_move"][0]].move(room)
            await people[0].update(room, lambda update, seq=moved["seq"]: update["seq"] >= seq)
        await async_wait_until(resign.is_set)
        for person in people[1::2]:
            await person.ok("room.resign", room=room, agree=True)
        await asyncio.gather(*(person.close() for person in people))
        return update


@contextmanager
def seated_at_a_table(page, stack):
    rooms, begin, resign = Queue(), Event(), Event()
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(asyncio.run, play_one_deal(stack.url, rooms, begin, resign))
        room, token = rooms.get(timeout=30)
        page.context.add_cookies([{"name": "hangjack_session", "value": token, "url": stack.url}])
        page.goto(f"/room/{room}")
        wait_for_table(page)
        begin.set()
        try:
            yield room, playing
        finally:
            resign.set()


def follow(page, ad):
    with page.context.expect_page() as opened:
        ad.get_by_role("link").click()
    opened.value.wait_for_load_state()
    url = opened.value.url
    opened.value.close()
    return url


def test_ads_show_between_deals_and_after_the_match(new_page, stack, outside):
    ad_server = outside[2]
    page = new_page(BLANK, allow_errors=["404 (Not Found)"])
    video = bytes(page.evaluate(RECORD_VIDEO))
    page.add_init_script(WAIT_FOR_SLOW_ADS)
    page.add_init_script("Math.random = () => 0")  # The broken ad has the first turn.
    ad = page.get_by_role("complementary", name="Advertisement")
    with seated_at_a_table(page, stack) as (room, playing):
        expect(ad).to_contain_text("Roti shop")
        expect(ad.get_by_role("timer")).to_have_text(re.compile("^([1-9]|10) s$"))
        count = page.get_by_role("list", name="The count").bounding_box()
        assert count["y"] + count["height"] <= ad.bounding_box()["y"]
        expect(page.locator("button[data-card]")).to_have_count(0)
        assert ad.locator("img").evaluate("(image) => image.naturalWidth") > 0
        assert follow(page, ad) == f"{stack.url}/rules"
        assert ad_server.counted() == {"error303"}
        expect(ad).to_have_count(0)
        ad_server.video = video

    # No clock ran through the window: the next deal's first one is whole.
    assert max(filter(None, playing.result()["clocks_ms"])) > 25_000
    [(rest,)] = rows_of(
        stack,
        "SELECT min(later.at) - counted.at FROM match.events counted JOIN match.events later USING (room)"
        " WHERE room = $1 AND counted.type = 'deal_counted' AND later.seq > counted.seq"
        " AND later.cause->>'kind' = 'tick' GROUP BY counted.at",
        room,
    )
    assert rest.total_seconds() > 9.9

    expect(result(page).get_by_role("complementary")).to_contain_text("Doubles <b>")
    expect(ad.get_by_role("timer")).to_have_text(re.compile("^(1[1-9]|20) s$"))
    coins = result(page).get_by_role("region", name="Coins")
    for in_sight in (coins, result(page).get_by_role("link", name="See the replay")):
        expect(in_sight).to_be_in_viewport()
    wait_until(lambda: "start" in ad_server.counted())
    assert ad.locator("video").evaluate("(video) => video.muted")
    landing = re.compile(rf"{ad_server.url}/count/landing\?n=\d{{8}}&at=-1")
    expect(ad.get_by_role("link")).to_have_attribute("href", landing)
    assert landing.fullmatch(follow(page, ad))
    tracked = {"error303", "wrapper", "impression", "start", "click", "landing"}
    wait_until(lambda: ad_server.counted() == tracked)
    assert [call.query for call in ad_server.calls if "[" in str(call.query)] == []
    assert_accessible(page)
    counts = "SELECT ad, placement, impressions, clicks FROM wallet.ad_counts ORDER BY ad"
    wait_until(
        lambda: rows_of(stack, counts) == [("roti", "between_deals", 1, 1), ("vast", "between_matches", 1, 1)]
    )
    assert page.request.get("/media/economy.toml").status == 404
