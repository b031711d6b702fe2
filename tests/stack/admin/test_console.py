"""What the console's requests show and do."""

import json
import uuid

from hangjack_events.subjects import SHARD_COUNT
from hangjack_players.admin.all_services import STORES
from tests.clubs.tournaments.steps import balance, balance_becomes
from tests.players.steps import close_code
from tests.stack.admin.steps import park, reported_message, tomorrow
from tests.support.sockets import query, start_match
from tests.support.waiting import async_wait_until


async def answer_when(person, request_type, condition, **fields):
    async def ask():
        answer = await person.ok(request_type, **fields)
        return condition(answer) and answer

    return await async_wait_until(ask, what=request_type)


async def test_ending_a_staked_match_refunds_everyone_and_nothing_hidden_was_shown(stack, connect, admin):
    ann, bob = await connect(stack), await connect(stack)
    at_first = await balance(ann)
    for person in (ann, bob):
        await person.ok("queue.join", game="castle_duel", lounge="rum_shop")
    update = await ann.frame(lambda frame: frame["type"] == "update")
    room = update["room"]

    [live] = (await admin.ok("admin.matches", user=ann.user))["matches"]
    assert (live["room"], {seat["user"] for seat in live["details"]["seats"]}) == (room, {ann.user, bob.user})
    assert await balance(ann) == at_first - live["details"]["stake"] < at_first
    by_code = await admin.ok("admin.matches", code=live["details"]["code"].lower())
    assert [match["room"] for match in by_code["matches"]] == [room]
    assert (await admin.ok("admin.matches", user=admin.user))["matches"] == []
    for request_type in ("admin.player", "admin.ledger", "admin.played_matches", "admin.audit"):
        await admin.ok(request_type, user=ann.user)
    await admin.ok("room.watch", room=room)
    assert (await admin.update(room))["seat"] is None
    [(seed,)] = await query(stack, "SELECT encode(seed, 'hex') FROM match.rooms WHERE room = $1", room)
    seen = "".join(
        text for text, frame in zip(admin.texts, admin.frames, strict=True) if frame["type"] == "ok"
    )
    assert not [secret for secret in (seed, *update["view"]["hand"]) if f'"{secret}"' in seen]

    assert (await admin.ok("admin.end_match", room=room, reason="Stuck."))["abandoned"]
    assert (await bob.update(room, lambda update: update["result"]))["result"]["reason"] == "abandoned"
    for person in (ann, bob):
        await balance_becomes(person, at_first)
    assert await admin.refused("admin.end_match", room=room, reason="Again.") == "not_live"


async def test_a_player_is_found_with_their_private_matches_and_banned(api, stack, connect, admin):
    account = await api.register()
    ann, bob = await connect(stack, like=account), await connect(stack)
    room = await start_match("psychic", ann, bob)
    await bob.ok("room.resign", room=room)
    [found] = (await admin.ok("admin.find_players", text=account.username[2:].upper()))["players"]
    assert (found["id"], found["registered"], found["banned"]) == (ann.user, True, False)
    played = await answer_when(admin, "admin.played_matches", lambda page: page["matches"], user=ann.user)
    assert [(match["room"], match["opponents"]) for match in played["matches"]] == [(room, [bob.user])]

    assert await admin.refused("admin.ban", user=admin.user, reason="Oops.") == "is_admin"
    assert await admin.refused("admin.ban", user=account.username, reason="By name.") == "not_found"
    assert await admin.refused("admin.ban", user=ann.user, reason="  ") == "bad_request"
    assert await admin.refused("admin.find_players", text="a\0") == "bad_request"
    await admin.ok("admin.ban", user=ann.user, reason="Signalling.")
    assert await close_code(ann) == 4001
    assert "Signalling." in (await api.log_in(account.username))["message"]
    assert await admin.refused("admin.ban", user=ann.user, reason="Twice.") == "no_change"


async def test_an_adjustment_reaches_the_players_history_and_never_overdraws(stack, connect, admin):
    ann = await connect(stack)
    has = await balance(ann)
    for amount, code in ((-has - 1, "not_enough_coins"), (0, "bad_request"), (10**9, "bad_request")):
        assert await admin.refused("admin.adjust_coins", user=ann.user, amount=amount, reason="No.") == code
    assert await admin.refused("admin.adjust_coins", user="nobody", amount=5, reason="No.") == "not_found"
    await admin.ok("admin.adjust_coins", user=ann.user, amount=-has, reason="Won by a bug.")
    await ann.frame(lambda frame: frame["type"] == "wallet.changed" and frame["balance"] == 0)
    lines = (await admin.ok("admin.ledger", user=ann.user))["lines"]
    assert lines == (await ann.ok("wallet.history"))["lines"]
    assert (lines[0]["amount"], lines[0]["text"]) == (-has, "Adjusted by the card room: Won by a bug.")


async def test_reports_are_resolved_and_a_mute_lasts_until_its_time(stack, connect, admin):
    ann, bob = await connect(stack), await connect(stack)
    room = await start_match("psychic", ann, bob)
    rude, mild = [await reported_message(ann, bob, room, text) for text in ("Rude.", "Mild.")]
    listed = (await admin.ok("admin.reports"))["messages"][:2]
    assert [(one["text"], one["complaints"][0]["reporter"]) for one in listed] == [
        ("Mild.", bob.user),
        ("Rude.", bob.user),
    ]
    await admin.ok("admin.resolve_reports", message=rude, verdict="upheld")
    await admin.ok("admin.resolve_reports", message=mild, verdict="dismissed")
    assert await admin.refused("admin.resolve_reports", message=mild, verdict="upheld") == "no_change"
    assert not {rude, mild} & {one["message"] for one in (await admin.ok("admin.reports"))["messages"]}
    resolved = (await admin.ok("admin.reports", resolved=True))["messages"][:2]
    assert [one["verdict"] for one in resolved] == ["dismissed", "upheld"]
    assert [line["text"] for line in (await bob.ok("chat.history", room=room))["lines"]] == ["Mild."]

    await admin.ok("admin.mute", user=ann.user, minutes=60, reason="Abuse.")
    refusal = await ann.ask("chat.send", room=room, channel="team", text="Hello?")
    assert refusal["message"] == "You are muted for 1 hour. The reason given: Abuse."
    standing = await admin.ok("admin.chat_standing", user=ann.user)
    assert (standing["mute"]["reason"], standing["reported"], standing["upheld"]) == ("Abuse.", 2, 1)
    await query(stack, "UPDATE chat.silences SET until = now() WHERE user_id = $1", ann.user)
    await ann.ok("chat.send", room=room, channel="table", text="Sorry.")


async def test_a_tournament_is_checked_created_and_cancelled_with_refunds(stack, connect, admin):
    terms = {"name": "Lime", "game": "psychic", "fee": 50, "starts_at": tomorrow()}
    for wrong in (
        {"game": "ascent"},
        {"size": 3},
        {"prizes": [90, 20]},
        {"starts_at": "2020-01-01T00:00:00Z"},
    ):
        assert await admin.refused("admin.create_tournament", **terms | wrong) == "bad_request"
    cup = (await admin.ok("admin.create_tournament", **terms))["tournament"]
    ann = await connect(stack)
    at_first = await balance(ann)
    await ann.ok("tournament.enter", tournament=cup)
    assert await balance(ann) == at_first - 50
    await admin.ok("admin.cancel_tournament", tournament=cup)
    await ann.frame(lambda f: f["type"] == "tournament.changed" and f["place"]["stage"] == "cancelled")
    await balance_becomes(ann, at_first)


async def test_every_service_retries_its_parked_events(stack, admin):
    consumers = {one["service"]: one["consumer"] for one in (await admin.ok("admin.events"))["consumers"]}
    assert set(consumers) == set(STORES)
    user = uuid.uuid4().hex
    positions = {await park(stack, service, consumer) for service, consumer in consumers.items()}
    positions.add(await park(stack, "wallet", "grants", "players.user_created", json.dumps({"user": user})))
    broken = await park(stack, "wallet", "grants", "players.user_created", "[")
    try:
        parked = (await admin.ok("admin.events"))["parked"]
        assert {one["position"] for one in parked} == {*positions, broken}
        assert [one["user"] for one in parked if one["user"]] == [user]
        for service in STORES:
            await admin.ok("admin.retry_events", of=service)
        after = await answer_when(
            admin, "admin.events", lambda now: not any(e["retry"] for e in now["parked"])
        )
        assert [(one["position"], "KeyError" in one["error"]) for one in after["parked"]] == [(broken, False)]
        assert (await admin.ok("admin.ledger", user=user))["lines"][0]["kind"] == "welcome"
    finally:
        await query(stack, "DELETE FROM wallet.parked_events WHERE position = $1", broken)


async def test_orders_income_and_ad_counts(stack, admin):
    user = uuid.uuid4().hex
    await query(
        stack,
        "INSERT INTO wallet.orders (id, user_id, provider, pack, name, coins, price, currency, site, status,"
        " payment, url, paid_at, money_reversed)"
        " SELECT $1 || n, $1, 'stripe', 'p', 'Pack', 500, 4.5, 'TTD', '', 'paid', 'pi_' || $1 || n,"
        " 'https://checkout.test', now(), (n = 1)::int FROM generate_series(1, 35) AS n",
        user,
    )
    await query(
        stack,
        "INSERT INTO wallet.ad_counts SELECT (now() AT TIME ZONE 'UTC')::date - n, $1, 'between_deals', 10, 1"
        " FROM generate_series(0, 40) AS n WHERE n NOT BETWEEN 3 AND 10",
        user,
    )
    try:
        first = await admin.ok("admin.orders", user=user)
        rest = await admin.ok("admin.orders", user=user, before=first["next"])
        assert (len({order["id"] for order in first["orders"] + rest["orders"]}), rest["next"]) == (35, None)
        assert "checkout.test" not in json.dumps(first)
        for search in ({"troubled": True, "user": user}, {"text": f"pi_{user}1"}):
            assert [order["id"] for order in (await admin.ok("admin.orders", **search))["orders"]] == [
                f"{user}1"
            ]
        sales = await admin.ok("admin.sales", days=7)
        assert {"currency": "TTD", "orders": 35, "net": "156.5"} in sales["income"]
        assert {
            "ad": user,
            "title": None,
            "placement": "between_deals",
            "impressions": 30,
            "clicks": 3,
        } in sales["ads"]
    finally:
        await query(stack, "DELETE FROM wallet.orders WHERE user_id = $1", user)
        await query(stack, "DELETE FROM wallet.ad_counts WHERE ad = $1", user)


async def test_the_charts_follow_play_and_the_workers_hold_every_shard(stack, admin):
    def all_answered(found):
        return {one["service"] for one in found["processes"]} == {"gateway", *STORES}

    # A process that is slow to give its vitals is left out of that answer, and of that reading.
    processes = (await answer_when(admin, "admin.processes", all_answered))["processes"]
    assert sorted(shard for one in processes for shard in one["shards"]) == list(range(SHARD_COUNT))

    began = (await answer_when(admin, "admin.load", lambda load: load["latest"]))["latest"]["at"]
    await start_match("psychic", admin, bots=1)

    async def shows_play():
        await admin.play_to_end(await start_match("psychic", admin, bots=1))
        last = (await admin.ok("admin.load"))["latest"]["at"]
        load = await answer_when(admin, "admin.load", lambda load: load["latest"]["at"] > last)
        fields = ("players", "live_rooms", "moves_per_second", "move_p99_ms")
        since = [reading for reading in load["history"] if reading["at"] >= began]
        return all(any(reading[field] for reading in since) for field in fields)

    await async_wait_until(shows_play, 60)
    assert (await admin.ok("admin.load", minutes=24 * 60))["step_seconds"] == 720
