"""Whether a request comes from one of this site's own pages. Browsers send the cookie for any page."""

import structlog
from aiohttp import hdrs, web
from yarl import URL

from hangjack_events.errors import Refusal
from hangjack_gateway.access.proxies import FORWARDED_HOSTS
from hangjack_gateway.access.rate_limits import Rate, RateLimiter
from hangjack_gateway.settings import GatewaySettings

log = structlog.get_logger()

FOREIGN_ORIGIN = Refusal("forbidden_origin", "This server does not take requests from that page's origin.")
# Anyone can cause a refusal, so they must not be able to fill the log.
LOGGED_REFUSALS = Rate(per_second=1, burst=60)
MAX_LOGGED_CHARS = 200


class OriginCheck:
    def __init__(self, settings: GatewaySettings) -> None:
        public = str(settings.public_url or "").removesuffix("/")
        self._named = {public, *settings.allowed_origins.split(",")} - {""}
        self._logged = RateLimiter(LOGGED_REFUSALS, enabled=True)

    def require(self, request: web.Request, *, needs_origin: bool) -> None:
        origin = request.headers.get(hdrs.ORIGIN, "")
        if origin.lower() in self._named or not (origin or needs_origin):
            return
        hosts = [request.host, *request.get(FORWARDED_HOSTS, ())]
        causes = [_mismatch(origin, host, is_https=request.secure) for host in hosts]
        if all(causes):
            if self._logged.take("refusals"):
                seen = {"origin": origin, "host": hosts[-1], "path": request.path}
                shown = {name: ascii(text[:MAX_LOGGED_CHARS])[1:-1] for name, text in seen.items()}
                log.warning("refused a request for its origin", cause=causes[-1], **shown)
            raise FOREIGN_ORIGIN.with_traceback(None)


def _mismatch(origin: str, host: str, *, is_https: bool) -> str | None:
    if not origin:
        return "a cookie came with no Origin. Have the proxy pass it on, or give a program a bearer token"
    try:
        page, site = URL(origin), URL(f"//{host}")
        page_port, site_port = page.port, site.explicit_port
    except ValueError:
        return "Origin or Host is not an address"
    if not page.raw_host:
        return "the page has no origin, as a local file or a sandboxed frame has none"
    if page.raw_host != site.raw_host:
        return (
            "the page is on another host than Host names. If it is your site, have the proxy pass Host on, or"
            " put the page's origin in HANGJACK_PUBLIC_URL or HANGJACK_ALLOWED_ORIGINS"
        )
    if page.scheme != "https" and (is_https or site_port == 443):
        return "the page came by plain HTTP, and the site is on HTTPS"
    # Behind a proxy that ends TLS, either usual port stands for the other.
    if page_port == site_port or (page.is_default_port() and site_port in (None, 80, 443)):
        return None
    # A page on another port may be someone else's program, and a socket's request has no other sign of that.
    return (
        "the page is on another port than Host names. If it is your site, have the proxy keep Host's port, or"
        " put the page's origin in HANGJACK_PUBLIC_URL"
    )
