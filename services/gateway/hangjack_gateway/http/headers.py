"""The security headers on every HTTP response."""

from collections.abc import Sequence

from aiohttp import web

from hangjack_gateway.access.proxies import Proxies

HTTPS_ONLY = f"max-age={365 * 24 * 3600}"


def content_security_policy(ad_hosts: Sequence[str]) -> str:
    """An ad host can be asked for a tag, a picture or a video. It can run nothing and frame nothing."""
    directives = {
        "default-src": ["'self'"],
        "connect-src": ["'self'", *ad_hosts],
        "img-src": ["'self'", "data:", *ad_hosts],
        "media-src": ["'self'", *ad_hosts],
        # Svelte writes style attributes; scripts and style sheets come only from files.
        "style-src-attr": ["'unsafe-inline'"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
    return "; ".join(" ".join([name, *sources]) for name, sources in directives.items())


class SecurityHeaders:
    def __init__(self, ad_hosts: Sequence[str], proxies: Proxies) -> None:
        self._proxies = proxies
        self._headers = {
            "Content-Security-Policy": content_security_policy(ad_hosts),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
        }

    async def add(self, request: web.Request, response: web.StreamResponse) -> None:
        if isinstance(response, web.WebSocketResponse):
            return
        response.headers.update(self._headers)
        if self._proxies.is_https(request):
            response.headers["Strict-Transport-Security"] = HTTPS_ONLY
