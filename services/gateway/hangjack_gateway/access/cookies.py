"""The session cookie. Browsers share a host's cookies among its ports, so the name holds the port."""

import re

from aiohttp import web

from hangjack_events.raw import Cookie

COOKIE = "hangjack_session"
COOKIE_AGE_S = 365 * 24 * 3600
MAX_COOKIES_TRIED = 8

_ANY_NAME = re.compile(rf"{COOKIE}(_[0-9]+)?")
_USUAL_PORTS = ("80", "443")


def _page_of(request: web.Request) -> str:
    """Returns the address of the page that asked. A plain GET has no `Origin`."""
    return request.headers.get("Origin") or request.headers.get("Referer", "")


def _own_name(request: web.Request) -> str:
    # Some proxies drop the port from `Host`. The page's address still has it.
    port = re.search(r":([0-9]{1,5})$", request.host) or re.match(
        rf"https?://{re.escape(request.host)}:([0-9]{{1,5}})", _page_of(request)
    )
    return f"{COOKIE}_{port[1]}" if port and port[1] not in _USUAL_PORTS else COOKIE


def cookie_tokens(request: web.Request) -> list[str]:
    """This port's comes first. Another may be this server's too, from when it had another port."""
    own, cookies = _own_name(request), request.cookies
    names = sorted(filter(_ANY_NAME.fullmatch, cookies), key=lambda name: (name != own, name))
    return list(dict.fromkeys(cookies[name] for name in names if cookies[name]))[:MAX_COOKIES_TRIED]


def session_cookie(request: web.Request, token: str) -> Cookie:
    return Cookie(name=_own_name(request), value=token, max_age_s=COOKIE_AGE_S if token else 0)


def set_cookie(request: web.Request, response: web.Response, cookie: Cookie) -> None:
    # A browser's own word keeps its cookie off plain HTTP even where nobody has named the proxy.
    secure = request.secure or _page_of(request).startswith("https://")
    response.set_cookie(
        cookie.name, cookie.value, max_age=cookie.max_age_s, httponly=True, samesite="Lax", secure=secure
    )
