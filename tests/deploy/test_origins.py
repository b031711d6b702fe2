"""Which pages are the site's own, however a proxy passes their requests on."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from structlog.testing import capture_logs

from hangjack_gateway.access.origin_check import LOGGED_REFUSALS, OriginCheck
from hangjack_gateway.access.proxies import Proxies
from hangjack_gateway.http.endpoints import refusals_as_json
from hangjack_gateway.settings import GatewaySettings

PROXY = {"trusted_proxies": "127.0.0.1"}


async def post(origin, host, forwarded, options, times=1):
    settings = GatewaySettings(nats_url="nats://unused", **options)
    check = OriginCheck(settings)

    async def handle(request):
        check.require(request, needs_origin=True)
        return web.Response()

    app = web.Application(middlewares=[refusals_as_json, Proxies(settings.trusted_networks).middleware])
    app.add_routes([web.post("/", handle)])
    headers = {"Origin": origin, "Host": host} | {
        f"X-Forwarded-{name}": text for name, text in forwarded.items()
    }
    async with TestClient(TestServer(app)) as client:
        with capture_logs() as logged:
            (status,) = {(await client.post("/", headers=headers)).status for _ in range(times)}
    return status, logged


@pytest.mark.parametrize(
    ("origin", "host", "forwarded", "options"),
    [
        ("https://cards.test", "cards.test:443", {}, {}),
        ("https://cards.test", "Cards.Test:80", {}, {}),
        ("http://cards.test", "cards.test:80", {}, {}),
        ("http://[::1]:8000", "[::1]:8000", {}, {}),
        ("https://cards.test:8443", "cards.test", {}, {"public_url": "https://cards.test:8443/"}),
        ("https://cards.test:8443", "cards.test", {"Port": "8443"}, PROXY),
        ("https://cards.test:8443", "127.0.0.1:8000", {"Host": "cards.test:8443"}, PROXY),
        ("https://cards.test", "cards.test", {"Port": "8080"}, PROXY),
        (
            "https://xn--fte-fma.test",
            "gateway",
            {},
            {"allowed_origins": "http://a.test, HTTPS://Fête.test:443/"},
        ),
    ],
)
async def test_the_sites_own_page_passes(origin, host, forwarded, options):
    assert await post(origin, host, forwarded, options) == (200, [])


@pytest.mark.parametrize(
    ("origin", "host", "forwarded", "options", "cause"),
    [
        ("https://elsewhere.test", "cards.test", {}, {}, "another host"),
        ("https://elsewhere.test", "cards.test", {"Host": "elsewhere.test"}, {}, "another host"),
        ("https://cards.test:8443", "cards.test", {}, {}, "HANGJACK_PUBLIC_URL"),
        ("https://cards.test:9000", "cards.test", {"Port": "8443"}, PROXY, "another port"),
        ("http://cards.test", "cards.test:8000", {}, {}, "another port"),
        ("http://cards.test", "cards.test", {"Proto": "https"}, PROXY, "plain HTTP"),
        ("null", "cards.test", {}, {}, "has no origin"),
        ("https://cards.test:x", "cards.test", {}, {}, "not an address"),
        ("", "cards.test", {}, {}, "no Origin"),
    ],
)
async def test_any_other_is_refused_and_logged_with_the_cause(origin, host, forwarded, options, cause):
    status, (line,) = await post(origin, host, forwarded, options)
    assert (status, line["origin"]) == (403, origin)
    assert cause in line["cause"]


async def test_refusals_cannot_fill_the_log(monkeypatch):
    monkeypatch.setattr("hangjack_gateway.access.rate_limits.monotonic", lambda: 0)
    status, logged = await post("null", "cards.test", {}, {}, times=LOGGED_REFUSALS.burst + 5)
    assert (status, len(logged)) == (403, LOGGED_REFUSALS.burst)
