"""Sessions, and input that the gateway must refuse."""

import json

import aiohttp
import pytest

NESTED = '{"type":"move","id":"x","room":"r","step":0,"move":' + '{"a":' * 40 + "1" + "}" * 41


@pytest.mark.parametrize(
    ("frame", "request_id", "code", "named"),
    [
        ("{not json", None, "bad_json", "not valid JSON"),
        ("[1]", None, "bad_json", "object"),
        ("[" * 8000 + "]" * 8000, None, "bad_json", "JSON"),
        (NESTED, "x", "bad_json", "nested"),
        ('{"type":"room.mine"}', None, "bad_request", "id"),
        ('{"type":"room.mine","id":"a b"}', None, "bad_request", "id"),
        ('{"type":"room.mine","id":"a\\n"}', None, "bad_request", "id"),
        ('{"id":"x"}', "x", "bad_request", "type"),
        ('{"type":"cheat","id":"x"}', "x", "unknown_type", "cheat"),
        ('{"type":"match.begin","id":"x","room":"r"}', "x", "unknown_type", "match.begin"),
        ('{"type":"room.start","id":"x"}', "x", "bad_request", "room"),
        ('{"type":"room.start","id":"x","room":"a.*"}', "x", "bad_request", "room"),
        ('{"type":"room.mine","id":"x","user":"someone"}', "x", "bad_request", "user"),
        ('{"type":"move","id":"x","room":"r","step":"1","move":{}}', "x", "bad_request", "step"),
        ('{"type":"user.rename","id":"x","name":"a\\u0000"}', "x", "bad_request", "control characters"),
        (b"\x00\x01", None, "bad_frame", "binary"),
    ],
    ids=lambda value: repr(value)[:30],
)
async def test_a_bad_frame_is_explained_and_the_socket_lives_on(
    stack, connect, frame, request_id, code, named
):
    person = await connect(stack)
    await (person.socket.send_bytes if isinstance(frame, bytes) else person.socket.send_str)(frame)
    error = await person.answer_to(request_id)
    assert (error["code"], error["retryable"], named in error["message"]) == (code, False, True)
    await person.ok("room.mine")


async def test_a_frame_may_be_16_kib_and_no_more(stack, connect):
    person = await connect(stack)
    request = json.dumps({"type": "room.mine", "id": "big"})
    await person.socket.send_str(request.ljust(16 * 1024, "\n"))
    assert (await person.answer_to("big"))["type"] == "ok"
    await person.socket.send_str(request.ljust(16 * 1024 + 1))
    await person.reader
    assert person.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        (b"{", 400, "JSON"),
        (b'{"name": ""}', 400, "visible"),
        (b'{"name": "%s"}' % (b"x" * 33), 400, "32"),
        (b'{"name": "\\u202eevil"}', 400, "control"),
        (b'{"admin": true}', 400, "admin"),
        (b" " * 20_000, 413, "16 KiB"),
    ],
    ids=lambda value: repr(value)[:20],
)
async def test_a_bad_body_is_explained(stack, http, body, status, named):
    async with http.post(f"{stack.url}/api/v1/auth/guest", data=body) as response:
        assert (response.status, named in (await response.json())["message"]) == (status, True)


async def test_a_name_stays_text(stack, http, connect):
    name = "<b>Zoë</b> 🃏'; --"
    async with http.post(f"{stack.url}/api/v1/auth/guest", json={"name": f"  {name} "}) as response:
        user = (await response.json())["user"]
    [found] = (await (await connect(stack)).ok("user.lookup", users=[user["id"], "nobody"]))["users"]
    assert user["name"] == found["name"] == name


async def test_a_cookie_counts_only_from_our_own_origin(stack, http):
    async with http.post(f"{stack.url}/api/v1/auth/guest", json={}) as response:
        [cookie] = response.cookies.values()
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    headers = {"Cookie": f"{cookie.key}={cookie.value}"}

    for origin in ({"Origin": "http://elsewhere.example"}, {"Origin": "null"}, {}):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await http.ws_connect(f"{stack.url}/api/v1/ws", headers=headers | origin)
        async with http.post(f"{stack.url}/api/v1/auth/logout", headers=headers | origin) as response:
            assert response.status == 403
    async with http.ws_connect(f"{stack.url}/api/v1/ws", headers=headers | {"Origin": stack.url}) as socket:
        await socket.send_json({"type": "room.mine", "id": "1"})
        assert (await socket.receive_json())["type"] == "ok"


async def test_a_socket_needs_a_token_and_not_in_the_url(stack, http, connect):
    token = (await connect(stack)).token
    for query, headers in (("", {}), (f"?token={token}", {}), ("", {"Authorization": "Bearer wrong"})):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
            await http.ws_connect(f"{stack.url}/api/v1/ws{query}", headers=headers)


async def test_logging_out_ends_the_token_and_its_sockets(stack, http, connect):
    person = await connect(stack)
    async with http.post(
        f"{stack.url}/api/v1/auth/logout", headers={"Authorization": f"Bearer {person.token}"}
    ) as response:
        assert response.status == 200
    await person.reader
    assert person.socket.close_code == 4001
    with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
        await connect(stack, like=person)
    assert person.token not in stack.log.read_text()


async def test_only_the_clients_own_files_are_served(stack, http):
    for path, status in (
        ("/", 200),
        ("/room/abc", 200),
        ("/assets/..%2f..%2fmain.py", 404),
        ("/api/v1/nothing", 404),
    ):
        async with http.get(stack.url + path) as response:
            assert response.status == status
            assert "default-src 'self'" in response.headers["Content-Security-Policy"]
