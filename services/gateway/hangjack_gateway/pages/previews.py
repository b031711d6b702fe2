"""A shared link's page carries Open Graph tags, from which a chat app draws a title and picture.

No session is read or made, so everyone gets the same page.
"""

import asyncio
import re
from dataclasses import dataclass, replace
from functools import partial
from html import escape

from aiohttp import web
from pydantic import HttpUrl, ValidationError

from hangjack_events.errors import Refusal
from hangjack_events.request import Internal
from hangjack_events.requests import previews as asks
from hangjack_events.requests.entry import EntryMode
from hangjack_events.requests.previews import LinkPreview
from hangjack_gateway.access.auth import address_of
from hangjack_gateway.access.proxies import FORWARDED_HOSTS
from hangjack_gateway.access.rate_limits import Rate, RateLimiter
from hangjack_gateway.pages.brand import PICTURE_HEIGHT, PICTURE_WIDTH
from hangjack_gateway.pages.first_page import FirstPage
from hangjack_runtime.bus.calls import Calls

#: Past any of these limits the page is served all the same, with its kind's plain preview.
ADDRESS_PREVIEWS = Rate(per_second=1, burst=60)
LOOKUP_LIMIT_S = 0.5
MAX_LOOKUPS_AT_ONCE = 100

HEADERS = {"Cache-Control": "private, no-cache", "X-Robots-Tag": "noindex"}
_TITLE = re.compile("<title>(.*?)</title>")


@dataclass(frozen=True)
class LinkKind:
    picture: str
    #: This is shown for a link that is private or leads nowhere, so the two cannot be told apart.
    plain: LinkPreview
    #: Its field is the variable part of the path.
    lookup: type[Internal[LinkPreview]] | None = None


_TABLE = LinkPreview(title="A card table", description="Tap to open it.")
_REPLAY = LinkPreview(title="A match's replay", description="Tap to open it.")
_EVENT = LinkPreview(title="A card tournament", description="Tap to open it.")
_CLUB = LinkPreview(title="A card club", description="Tap to open it.")
_INVITATION = LinkPreview(title="You are invited", description="Tap to join this card room.")
LINKS = {
    "/invite/{code:[^./]+}": LinkKind("room", _INVITATION),
    "/join/{code:[^./]+}": LinkKind("room", _TABLE, asks.PreviewRoomCode),
    "/room/{room:[^./]+}": LinkKind("room", _TABLE, asks.PreviewRoom),
    "/replay/{room:[^./]+}": LinkKind("replay", _REPLAY, asks.PreviewReplay),
    "/tournaments/{tournament:[^./]+}": LinkKind("event", _EVENT, asks.PreviewTournament),
    "/tournaments/{tournament:[^./]+}/board": LinkKind("event", _EVENT, asks.PreviewTournament),
    "/clubs/join/{invitation:[^./]+}": LinkKind("club", _CLUB, asks.PreviewClubInvitation),
    "/clubs/{club:[^./]+}": LinkKind("club", _CLUB),
}


class LinkPages:
    def __init__(
        self, page: FirstPage, calls: Calls, by_address: RateLimiter, public_url: HttpUrl | None
    ) -> None:
        self._page = page
        self._calls = calls
        self._by_address = by_address
        self._site = str(public_url or "").removesuffix("/")
        self._lookups = asyncio.Semaphore(MAX_LOOKUPS_AT_ONCE)

    def routes(self, entry: EntryMode = "open") -> list[web.RouteDef]:
        """With no client built there are none, and the client's own route explains."""
        links = LINKS if self._page.file.exists() else {}
        if entry == "invited":
            # Such a server tells strangers nothing. A club's link is a secret that someone has shared.
            links = {
                path: kind if kind.lookup is asks.PreviewClubInvitation else replace(kind, lookup=None)
                for path, kind in links.items()
            }
        return [web.get(path, partial(self._handle, kind)) for path, kind in links.items()]

    async def _handle(self, kind: LinkKind, request: web.Request) -> web.Response:
        preview = await self._look_up(kind, request)
        host = next(iter(request.get(FORWARDED_HOSTS, ())), request.host)
        name = "logo" if self._page.has_logo else kind.picture
        picture = f"{self._site or f'{request.scheme}://{host}'}/previews/{name}.jpg"
        page = self._page.text(request)
        page = _TITLE.sub(lambda title: title[0] + _tags(title[1], preview, picture), page, count=1)
        # A `Host` header can hold bytes that are not UTF-8.
        body = page.encode(errors="replace")
        return web.Response(body=body, content_type="text/html", charset="utf-8", headers=HEADERS)

    async def _look_up(self, kind: LinkKind, request: web.Request) -> LinkPreview:
        if kind.lookup is None or self._lookups.locked() or not self._by_address.take(address_of(request)):
            return kind.plain
        try:
            call = kind.lookup.model_validate(dict(request.match_info))
            async with self._lookups:
                return await self._calls.ask(call, limit_s=LOOKUP_LIMIT_S, repeat=False)
        except (Refusal, ValidationError):
            return kind.plain


def _tags(site_name_html: str, preview: LinkPreview, picture: str) -> str:
    properties = {
        "type": "website",
        "site_name": site_name_html,
        "title": escape(preview.title),
        "description": escape(preview.description),
        "image": escape(picture),
        "image:width": PICTURE_WIDTH,
        "image:height": PICTURE_HEIGHT,
    }
    tags = [f'<meta property="og:{name}" content="{value}" />' for name, value in properties.items()]
    return "".join([*tags, '<meta name="twitter:card" content="summary_large_image" />'])
