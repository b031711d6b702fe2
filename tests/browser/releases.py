"""A stand-in gateway that serves the built client, as one release and then as the next."""

import mimetypes
import re
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event

import hangjack_gateway
from tests.support.waiting import DEFAULT_SECONDS

STATIC = Path(hangjack_gateway.__file__).parent / "static"
HASHED_NAME = re.compile(rb"(-[\w-]{8})\.(js|css)\b")


class Releases(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.is_down = False
        self.files = self.built()
        self.worker_is_free = Event()
        self.worker_is_free.set()

    @staticmethod
    def built():
        paths = (path for path in STATIC.rglob("*") if path.is_file())
        return {f"/{path.relative_to(STATIC).as_posix()}": path.read_bytes() for path in paths}

    def upgrade(self, mark):
        """Every script and style sheet gets a new name, which ends in `mark`, and the old ones go."""

        def renamed(text):
            return HASHED_NAME.sub(rb"\1" + mark.encode() + rb".\2", text)

        self.files = {renamed(path.encode()).decode(): renamed(body) for path, body in self.built().items()}

    @contextmanager
    def holding_the_worker(self):
        """Chromium can leave a new service worker waiting if the old one gets a request as it hands over."""
        self.worker_is_free.clear()
        try:
            yield
        finally:
            self.worker_is_free.set()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_down:
            return
        if self.path == "/sw.js":
            self.server.worker_is_free.wait(DEFAULT_SECONDS)
        path = self.path if "." in self.path else "/index.html"
        body, kind = self.server.files.get(path), mimetypes.guess_type(path)[0]
        if self.path == "/api/v1/auth/me":
            body, kind = b'{"user": null}', "application/json"
        if body is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        # So that what loads with no network can only have come from the service worker.
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
