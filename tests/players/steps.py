import secrets
from types import SimpleNamespace

from tests.support.sockets import query
from tests.support.waiting import async_wait_until

PASSWORD = "pelau and callaloo"


def fresh_username(stem="player"):
    return f"{stem}_{secrets.token_hex(4)}"


class Api:
    """The HTTP routes of one stack. An answer is its JSON, with the status added."""

    def __init__(self, http, stack):
        self.http, self.url = http, f"{stack.url}/api/v1"

    async def send(self, method, path, token, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self.http.request(method, f"{self.url}/{path}", headers=headers, **options) as response:
            return {**await response.json(), "status": response.status}

    async def post(self, path, token=None, **fields):
        return await self.send("POST", path, token, json=fields)

    async def get(self, path, token=None, **fields):
        return await self.send("GET", path, token, params=fields)

    async def user_of(self, token):
        user = (await self.get("auth/me", token))["user"]
        return user and user["id"]

    async def register(self, token=None, username=None):
        username = username or fresh_username()
        answer = await self.post("auth/register", token, username=username, password=PASSWORD)
        assert answer["status"] == 200, answer
        return SimpleNamespace(
            username=username, token=answer["token"], user=answer["user"]["id"], code=answer["recovery_code"]
        )

    async def log_in(self, username, password=PASSWORD):
        return await self.post("auth/login", username=username, password=password)

    async def guest(self):
        answer = await self.post("auth/guest")
        return SimpleNamespace(token=answer["token"], user=answer["user"]["id"])

    async def recover(self, account, code, password, token=None):
        fields = {"username": account.username, "recovery_code": code, "new_password": password}
        return await self.post("auth/recover", token, **fields)

    async def another_session(self, account):
        return SimpleNamespace(token=(await self.log_in(account.username))["token"], user=account.user)


async def departures(stack, user):
    """The events that say this user is gone."""
    rows = await query(
        stack,
        "SELECT type, data->>'successor' FROM players.outbox"
        " WHERE data->>'user' = $1 AND type ~ '^players' AND type <> 'players.user_created' ORDER BY id",
        user,
    )
    return [tuple(filter(None, row)) for row in rows]


async def close_code(socket):
    """The gateway's periodic check of sessions takes 30 s, so this limit shows that it was told."""
    await async_wait_until(lambda: socket.reader.done(), 10, what="the socket to close")
    return socket.socket.close_code
