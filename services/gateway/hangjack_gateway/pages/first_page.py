"""The client's one HTML page, with the site's settings and status written into it.

The first paint is then in the site's own colours, and needs no further request. web/src/site reads them.
"""

import json
import re
from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path

from aiohttp import web

from hangjack_events.frames import SiteStatus
from hangjack_gateway.access.cookies import cookie_tokens
from hangjack_gateway.pages.brand import SMALL_LOGO, USUAL_BACKGROUND, Brand
from hangjack_gateway.pages.client import checked_response
from hangjack_gateway.pages.preloads import Preloads
from hangjack_runtime.settings import USUAL_SITE_NAME, SiteSettings


def page_settings(site: SiteSettings) -> dict[str, object]:
    """Anyone can read these. web/src/site/settings.ts has their type."""
    offers = {part: getattr(site, part) == "on" for part in ("lounges", "shop", "cups", "ads")}
    return {"name": site.site_name, "games": site.game_ids, **offers}


class FirstPage:
    def __init__(
        self, file: Path, brand: Brand, settings: Mapping[str, object], status: Callable[[], SiteStatus]
    ) -> None:
        self.file = file
        self.has_logo = bool(brand.pictures)
        self._brand = brand
        self._settings = {**settings, "logo": SMALL_LOGO} if self.has_logo else settings
        self._status = status
        self._built, self._built_at = Preloads(""), -1

    def text(self, request: web.Request) -> str:
        # A checkout's client may be built again while the gateway runs.
        if (built_at := self.file.stat().st_mtime_ns) != self._built_at:
            self._built, self._built_at = Preloads(self._with_brand(self.file.read_text("utf-8"))), built_at
        page = self._built.page.replace("</head>", f"{self._built.links_for(request.path)}</head>", 1)
        # With a cookie, which it cannot read, the page opens its socket while its scripts load.
        if cookie_tokens(request):
            page = _with_meta(page, "has-cookie", "")
        return _with_meta(page, "site-status", self._status().to_json().decode())

    async def handle(self, request: web.Request) -> web.Response:
        try:
            response = checked_response(request, self.text(request).encode(), "text/html; charset=utf-8")
        except FileNotFoundError:
            return web.Response(status=503, text="The browser client is not built. Start with ./run.\n")
        if response.body:
            response.headers["Vary"] = "Accept-Encoding"
            response.enable_compression()
        return response

    def _with_brand(self, page: str) -> str:
        page = page.replace(USUAL_BACKGROUND, self._brand.background)
        if tokens := self._brand.tokens:
            # The content security policy allows a style attribute, and no style element.
            style = ";".join(f"--{name}:{colour}" for name, colour in tokens.items())
            page = page.replace("<html", f'<html style="{style}"', 1)
        if self.has_logo:
            page = re.sub('<link rel="icon"[^>]*>', f'<link rel="icon" href="{SMALL_LOGO}" />', page)
        page = page.replace(USUAL_SITE_NAME, escape(str(self._settings["name"])))
        return _with_meta(page, "site-settings", json.dumps(self._settings, separators=(",", ":")))


def _with_meta(page: str, name: str, content: str) -> str:
    return page.replace("</head>", f'<meta name="{name}" content="{escape(content)}" /></head>', 1)
