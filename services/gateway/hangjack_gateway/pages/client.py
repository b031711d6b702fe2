"""Serving the built browser client."""

import gzip
import hashlib
import mimetypes
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

STATIC_DIR = Path(__file__).parent.parent / "static"


@dataclass(frozen=True, slots=True)
class Page:
    body: bytes
    gzipped: bytes
    content_type: str
    etag: str

    @classmethod
    def read(cls, path: Path) -> "Page":
        body = path.read_bytes()
        content_type = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return cls(body, gzip.compress(body, 6), content_type, f'W/"{hashlib.sha256(body).hexdigest()[:20]}"')


class Pages:
    """The files are read once, so no part of a URL ever reaches the file system."""

    def __init__(self) -> None:
        paths = (path for path in STATIC_DIR.rglob("*") if path.is_file())
        self._pages = {f"/{path.relative_to(STATIC_DIR).as_posix()}": Page.read(path) for path in paths}

    async def handle(self, request: web.Request) -> web.Response:
        page = self._pages.get(request.path)
        if page is None:
            if request.path.startswith("/assets/") or "." in request.path.rsplit("/", 1)[-1]:
                raise web.HTTPNotFound
            page = self._pages.get("/index.html")  # The client has routes of its own.
        if page is None:
            return web.Response(status=503, text="The browser client is not built. Start with ./run.\n")
        # A file under assets/ has its content's hash in its name.
        cache = "public, max-age=31536000, immutable" if request.path.startswith("/assets/") else "no-cache"
        headers = {"Cache-Control": cache, "ETag": page.etag, "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == page.etag:
            return web.Response(status=304, headers=headers)
        body = page.body
        if "gzip" in request.headers.get("Accept-Encoding", "") and len(page.gzipped) < len(body):
            body, headers["Content-Encoding"] = page.gzipped, "gzip"
        return web.Response(body=body, content_type=page.content_type, headers=headers)
