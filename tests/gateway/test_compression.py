"""Updates and some long answers are deflated for whoever can inflate them, and nothing else is."""

import asyncio
import base64
import json
import zlib
from urllib.parse import urlsplit

import aiohttp
import pytest

from hangjack_events.catalogue import REQUESTS
from hangjack_gateway.sockets.compression import INFLATING_PROTOCOL, deflate_answer
from tests.support.sockets import start_match

EMPTY_BLOCK = b"\x00\x00\xff\xff"


async def test_a_library_that_offers_deflate_is_sent_the_same_frames_and_may_deflate_its_own(stack, connect):
    plain = await connect(stack)
    deflating = await connect(stack, like=plain, compress=15)
    assert deflating.socket.compress == 9
    room = await start_match("all_fours", deflating, bots=3)
    await deflating.move(room)
    users = [plain.user, *(f"{number:032x}" for number in range(40))]
    for _ in range(2):
        assert await deflating.ask("user.lookup", users=users)
        assert (await deflating.ok("progress.get")).keys() == (await plain.ok("progress.get")).keys()
        await deflating.move(room)
    seq = (await deflating.update(room, lambda update: update["legal"]))["seq"]
    await plain.update(room, lambda update: update["seq"] >= seq)
    sent = deflating.updates(room)
    assert len(sent) > 1
    assert plain.updates(room)[: len(sent)] == sent


async def test_a_page_that_inflates_for_itself_gets_a_match_in_under_a_quarter_of_the_bytes(
    stack, connect, http
):
    plain = await connect(stack)
    headers = {"Authorization": f"Bearer {plain.token}"}
    async with http.ws_connect(
        f"{stack.url}/api/v1/ws", headers=headers, protocols=[INFLATING_PROTOCOL]
    ) as page:
        room = await start_match("all_fours", plain, bots=3)
        await plain.play_to_end(room)
        texts = [text for text in plain.texts if text.startswith('{"type":"update"')]
        inflater, deflated = zlib.decompressobj(-zlib.MAX_WBITS), []
        while len(deflated) < len(texts):
            message = await page.receive(timeout=30)
            if message.type is aiohttp.WSMsgType.BINARY:
                deflated.append(message.data)
            else:
                assert json.loads(message.data)["type"] != "update"
    assert [inflater.decompress(data + EMPTY_BLOCK).decode() for data in deflated] == texts
    assert sum(map(len, deflated)) < sum(map(len, texts)) / 4


async def test_a_long_answer_is_deflated_only_if_it_is_compressible(stack, connect, http):
    plain, frames = await connect(stack), {}
    headers = {"Authorization": f"Bearer {plain.token}"}
    async with http.ws_connect(
        f"{stack.url}/api/v1/ws", headers=headers, protocols=[INFLATING_PROTOCOL]
    ) as page:
        for name in ("progress.get", "progress.news", "shop.list"):
            await page.send_json({"type": name, "id": "1"})
            while name not in frames:
                data = (await page.receive(timeout=30)).data
                if type(data) is bytes or json.loads(data).get("id"):
                    frames[name] = data
    text = zlib.decompressobj(-zlib.MAX_WBITS).decompress(frames["progress.get"] + EMPTY_BLOCK)
    assert json.loads(text) == await plain.ok("progress.get", id="1")
    assert len(frames["progress.get"]) < len(text) / 2
    assert json.loads(frames["progress.news"])["type"] == "ok"
    assert type(frames["shop.list"]) is str
    assert len(frames["shop.list"]) > len(text) / 3


@pytest.mark.parametrize("until", ["event", "missing"])
def test_an_answers_size_does_not_show_whether_its_text_guessed_a_later_secret(until):
    secret, wrong = "8f14e45fceea167a5a36dedd", "c9f0f895fb98ab9159f51fd0"

    def size(name, key):
        answer = json.dumps({"name": f'"event": {name}', "event": {"key": key}}).encode()
        deflated = deflate_answer(answer, until)
        assert zlib.decompressobj(-zlib.MAX_WBITS).decompress(deflated + EMPTY_BLOCK) == answer
        return len(deflated)

    assert size(secret, secret) == size(secret, wrong)


def test_a_tournaments_keys_and_invitation_lie_beyond_what_is_compressed():
    request = REQUESTS["tournament.get"]
    schemas = request.answer_type().model_json_schema(mode="serialization")["$defs"]

    def names(schema):
        """Yields the fields in the order in which they are written."""
        if "$ref" in schema:
            yield from names(schemas[schema["$ref"].rpartition("/")[2]])
        for name, field in schema.get("properties", {}).items():
            yield name
            yield from names(field)
        for inner in (*schema.get("anyOf", ()), *filter(None, [schema.get("items")])):
            yield from names(inner)

    written = list(names(schemas["TournamentDetails"]))
    cut = written.index(request.compressible_until)
    assert "standings" in written[:cut]
    assert cut < min(map(written.index, ("board_key", "challenge", "invitation")))


@pytest.mark.parametrize("offer", ["permessage-deflate", "x-webkit-deflate-frame"])
async def test_safaris_offers_are_declined(stack, connect, offer):
    address, token = urlsplit(stack.url), (await connect(stack)).token
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    writer.write(
        f"GET /api/v1/ws HTTP/1.1\r\nHost: {address.netloc}\r\nAuthorization: Bearer {token}\r\n"
        "Upgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {base64.b64encode(bytes(16)).decode()}\r\n"
        f"Sec-WebSocket-Extensions: {offer}\r\n\r\n".encode()
    )
    head = await reader.readuntil(b"\r\n\r\n")
    writer.close()
    assert head.startswith(b"HTTP/1.1 101")
    assert b"deflate" not in head
