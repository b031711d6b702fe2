"""Who is behind an HTTP request or a new socket."""

from ipaddress import IPv6Address, IPv6Network

from aiohttp import web

from hangjack_events.errors import Refusal
from hangjack_events.raw import Cookie
from hangjack_events.request import Caller
from hangjack_events.requests.sessions import ResolveToken
from hangjack_gateway.origin_check import OriginCheck
from hangjack_gateway.proxies import parse_address
from hangjack_runtime.calls import Calls

COOKIE = "hangjack_session"
COOKIE_AGE_S = 365 * 24 * 3600
MAX_TOKEN_CHARS = 200

NOT_LOGGED_IN = Refusal("unauthorized", "You need a session: enter as a guest or log in.")


def address_of(request: web.Request) -> str:
    """What limits are counted by. One IPv6 subscriber has a whole /64 to send from."""
    address = parse_address(request.remote or "")
    if isinstance(address, IPv6Address):
        return str(IPv6Network((address, 64), strict=False))
    return str(address or "unknown")


def bearer_token(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def session_cookie(token: str) -> Cookie:
    return Cookie(name=COOKIE, value=token, max_age_s=COOKIE_AGE_S if token else 0)


def set_cookie(request: web.Request, response: web.Response, cookie: Cookie) -> None:
    # A browser's own word keeps its cookie off plain HTTP even where nobody has named the proxy.
    secure = request.secure or request.headers.get("Origin", "").startswith("https://")
    response.set_cookie(
        cookie.name, cookie.value, max_age=cookie.max_age_s, httponly=True, samesite="Lax", secure=secure
    )


class Authenticator:
    def __init__(self, calls: Calls, origins: OriginCheck) -> None:
        self._calls = calls
        self._origins = origins

    def token_of(self, request: web.Request, *, can_change: bool) -> str | None:
        """Browsers send the cookie for any page that asks, so the page's origin must be one of ours."""
        if (token := bearer_token(request)) is not None:
            return token
        cookie = request.cookies.get(COOKIE)
        # A browser leaves the origin out only of a plain GET.
        self._origins.require(request, needs_origin=bool(cookie and can_change))
        return cookie

    async def identify(self, request: web.Request, token: str | None) -> Caller:
        """A caller with no user if the token is missing or no longer good."""
        if token and len(token) <= MAX_TOKEN_CHARS and token.isascii():
            try:
                session = await self._calls.ask(ResolveToken(token=token))
                return Caller(**dict(session), address=address_of(request))
            except Refusal as refusal:
                if refusal.code != NOT_LOGGED_IN.code:
                    raise
        return Caller(address=address_of(request))
