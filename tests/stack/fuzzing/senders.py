"""Sending one input to a request type or a route, and saying how it went: `ok`, or the error's code."""

import asyncio
import json
import uuid
from urllib.parse import quote

from pydantic import ValidationError
from yarl import URL

from hangjack_events.raw import RawEndpoint

ANSWER_LIMIT_S = 20


def fits(contract, fields):
    """Whether the gateway would pass it on to a service."""
    if issubclass(contract, RawEndpoint):
        return True
    try:
        contract.model_validate_json(json.dumps(fields))
    except ValidationError:
        return False
    return True


class SocketSender:
    def __init__(self, socket):
        self._socket, self._answers = socket, asyncio.Queue()
        # It must answer pings while the routes have their turn.
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self._socket:
            if (frame := message.json())["type"] in ("ok", "error"):
                self._answers.put_nowait(frame["code"] if frame["type"] == "error" else "ok")
        self._answers.put_nowait(None)

    async def prepare(self, _contract):
        """No request ends the sender's own session."""

    async def send(self, contract, fields):
        if isinstance(fields, dict):
            fields = json.dumps(
                {**fields, "type": contract.model_fields["type"].default, "id": uuid.uuid4().hex}
            )
        await self._socket.send_str(fields)
        outcome = await asyncio.wait_for(self._answers.get(), ANSWER_LIMIT_S)
        assert outcome, f"The socket closed with {self._socket.close_code} after {fields[:300]}"
        return outcome


class HttpSender:
    """A route that can end a session or change a password gets a new user after each time that it works."""

    def __init__(self, world, session, role):
        self._world, self._session, self._role = world, session, role
        self._url, self._spare = world.stack.url, None

    async def prepare(self, contract):
        """Returns whether that wrote anything."""
        if is_needed := _acts_on_its_caller(contract) and self._spare is None:
            self._spare = await self._world.newcomer(self._role)
        return is_needed

    async def send(self, contract, fields):
        is_spent = _acts_on_its_caller(contract)
        token = (self._spare if is_spent else self._world.people[self._role]).token
        outcome = await self._send(contract, fields, token)
        if outcome == "rate_limited":
            await self._world.forget_wrong_passwords()
            outcome = await self._send(contract, fields, token)
        if is_spent and outcome == "ok":
            self._spare = None
        return outcome

    async def _send(self, contract, fields, token):
        headers, query, body = _session_of(token), {}, fields
        if isinstance(fields, dict) and issubclass(contract, RawEndpoint):
            query, body = fields.get("query"), fields.get("body", "")
            headers |= {
                name: _escaped(fields.get("header")) for name in contract.wanted_headers if name != "Host"
            }
            headers["Cookie"] = "; ".join(
                f"{n}={_escaped(fields.get('header'))}" for n in contract.wanted_cookies
            )
        elif contract.method == "GET":
            query = fields
        pairs = query.items() if isinstance(query, dict) else [(query, "")]
        address = f"{self._url}{contract.path}?" + "&".join(f"{_escaped(k)}={_escaped(v)}" for k, v in pairs)
        data = _bytes(body) if contract.method == "POST" else None
        async with self._session.request(
            contract.method, URL(address, encoded=True), data=data, headers=headers, allow_redirects=False
        ) as response:
            text = await response.read()
        is_error = text.startswith(b'{"type":"error"')
        if response.status < 400:
            return "ok"
        return json.loads(text)["code"] if is_error else f"status {response.status}"

    async def status_of(self, path, tail):
        """`tail` takes the place of `{}` in the path."""
        address = URL(self._url + path.format(_escaped(tail)), encoded=True)
        headers = _session_of(self._world.people[self._role].token) | {"Range": f"bytes={_escaped(tail)}"}
        async with self._session.get(address, headers=headers) as response:
            await response.read()
            return response.status


def _acts_on_its_caller(contract):
    return contract.method == "POST" and contract.login != "none"


def _session_of(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def _bytes(value):
    return (value if isinstance(value, str) else json.dumps(value)).encode(errors="surrogatepass")


def _escaped(value):
    return quote(_bytes(value)[:2000], safe="")
