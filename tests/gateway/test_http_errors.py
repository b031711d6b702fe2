"""What the gateway answers when no route can."""

from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from structlog.testing import CapturingLogger

from hangjack_gateway.http import endpoints


async def test_a_wrong_method_is_told_the_right_one(stack, http):
    async with http.get(f"{stack.url}/api/v1/auth/guest") as response:
        assert (response.status, response.headers.get("Allow")) == (405, "POST")
        assert (await response.json())["code"] == "method_not_allowed"


async def test_a_route_that_fails_is_answered_in_json_and_its_cause_is_only_logged(monkeypatch):
    async def faulty(_request):
        raise KeyError("a private detail")

    monkeypatch.setattr(endpoints, "log", log := CapturingLogger())
    app = web.Application(middlewares=[endpoints.refusals_as_json])
    app.add_routes([web.get("/", faulty)])
    async with TestClient(TestServer(app)) as client, client.get("/") as response:
        assert (response.status, response.content_type) == (500, "application/json")
        error = await response.json()
    assert (error["type"], error["code"]) == ("error", "internal")
    assert "private" not in str(error)
    assert [call.method_name for call in log.calls] == ["exception"]
