"""Traces, metrics and logs of a running stack."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.collector import collector
from tests.support.metrics import scrape, total
from tests.support.sockets import bid, query, start_match
from tests.support.waiting import async_wait_until

PASSWORD = "a breadfruit at midnight"


@pytest.fixture(scope="module")
def received():
    with collector() as server:
        yield server


@pytest.fixture(scope="module")
def stack(start_stack, received):
    otel = {"OTEL_EXPORTER_OTLP_ENDPOINT": received.url, "OTEL_BSP_SCHEDULE_DELAY": "100"}
    return start_stack(env={**otel, "HANGJACK_LOG_LEVEL": "debug", "HANGJACK_LOG_FORMAT": "json"})


async def play_psychic(first, second):
    room = await start_match("psychic", first, second)
    for card in range(1, 14):
        await first.move(room, bid(card))
        await second.move(room, bid(card % 13 + 1))
    return room


async def span_where(received, matches):
    return await async_wait_until(lambda: next(filter(matches, received.spans), None), what="a span")


async def test_one_trace_follows_the_last_move_into_postgres_and_the_wallet(stack, received, connect):
    first, second = await connect(stack), await connect(stack)
    room = await play_psychic(first, second)

    [ended] = await query(
        stack, "SELECT trace FROM match.outbox WHERE type = 'match.ended' AND data->>'room' = $1", room
    )
    trace = ended["trace"].split("-")[1]
    paid = await span_where(received, lambda span: span.trace == trace and span.service == "hangjack-wallet")
    decided = await span_where(received, lambda span: span.id == paid.parent)
    read = await span_where(received, lambda span: span.id == decided.parent)
    stored = await span_where(received, lambda span: span.parent == decided.id and "postgres" in span.name)

    assert [(span.service, span.name, span.trace) for span in (read, decided, stored, paid)] == [
        ("hangjack-gateway", "gateway move", trace),
        ("hangjack-match", "match move", trace),
        ("hangjack-match", "postgres append", trace),
        ("hangjack-wallet", "wallet match.ended", trace),
    ]
    assert read.parent == ""
    assert decided.attributes == {"hangjack.room": room, "hangjack.user": second.user}


async def test_logs_carry_ids_and_neither_they_nor_spans_carry_a_secret(stack, received, connect, http):
    async with http.post(
        f"{stack.url}/api/v1/auth/register", json={"username": "traced", "password": PASSWORD}
    ) as response:
        token = (await response.json())["token"]
    registered = await span_where(received, lambda span: span.name == "POST /api/v1/auth/register")
    await span_where(received, lambda span: span.trace == registered.trace and span.name == "postgres")

    person = await connect(stack)
    room = await start_match("all_fours", person, bots=3)
    hand = (await person.update(room, lambda update: update["view"]["hand"]))["view"]["hand"]
    await person.move(room)
    await person.ok("room.get", room=room)
    asked = await span_where(
        received, lambda span: span.name == "lobby room.get" and span.attributes["hangjack.room"] == room
    )

    lines = [json.loads(line) for line in stack.log.read_text().splitlines() if line.startswith("{")]
    wanted = {"service": "lobby", "trace_id": asked.trace, "room": room, "user": person.user}
    assert any(wanted.items() <= line.items() for line in lines)
    [(seed,)] = await query(stack, "SELECT seed FROM match.rooms WHERE room = $1", room)
    said = stack.log.read_bytes() + b"".join(received.bodies)
    cards = [form % card for card in hand for form in ('"%s"', "'%s'")]
    for secret in (PASSWORD, token, person.token, seed.hex(), *cards):
        assert secret.encode() not in said


async def test_metrics_count_what_happens_and_are_not_public(stack, connect, http):
    before = scrape(stack)
    first, second = await connect(stack), await connect(stack)
    await play_psychic(first, second)
    for person in (first, second):
        await person.ok("queue.join", game="castle_duel")
    await first.frame(lambda frame: frame.get("game") == "castle_duel" and frame["type"] == "update")

    def grown(samples, name, **labels):
        return total(samples, name, **labels) - total(before, name, **labels)

    after = await async_wait_until(lambda: grown(now := scrape(stack), "hangjack_live_rooms") >= 1 and now)
    assert grown(after, "hangjack_move_latency_seconds_count") == 26
    assert grown(after, "hangjack_moves_total") >= 26
    assert grown(after, "hangjack_commit_batch_size_count") >= 26
    assert grown(after, "hangjack_queue_wait_seconds_count", game="castle_duel") == 2
    assert total(after, "hangjack_sockets") == 2
    assert total(after, "hangjack_shards_owned", service="match") == 64
    assert total(after, "hangjack_parked_events") == 0
    async with http.get(f"{stack.url}/metrics") as response:
        assert "hangjack_sockets" not in await response.text()


@pytest.mark.parametrize(("ratio", "begun"), [("0", 0), ("1", 20)])
def test_the_standard_variables_set_the_sampling(received, ratio, begun):
    program = (
        "from hangjack_runtime.telemetry import tracing; tracing.configure_tracing('gateway', 'one');"
        " print(sum(bool(tracing.start_span('move', tracing.SpanKind.SERVER, None, {})) for _ in range(20)))"
    )
    sampling = {"OTEL_TRACES_SAMPLER": "parentbased_traceidratio", "OTEL_TRACES_SAMPLER_ARG": ratio}
    env = os.environ | sampling | {"OTEL_EXPORTER_OTLP_ENDPOINT": received.url}
    assert int(subprocess.check_output([sys.executable, "-c", program], env=env)) == begun
