"""What the stand-ins for outside providers share: a loopback server, and webhooks."""

import json
import random
import threading
import time
from contextlib import suppress
from html import escape
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

STALL_LIMIT_S = 30
MAX_DELIVERY_TRIES = 5


class Call(NamedTuple):
    method: str
    path: str
    query: dict
    headers: object
    body: str
    raw_body: bytes = b""


class Reply(Exception):
    """Returned or raised. A dict is sent as JSON."""

    def __init__(self, status, body=b"", **headers):
        self.status, self.headers = status, {name.replace("_", "-"): value for name, value in headers.items()}
        if isinstance(body, dict):
            body, self.headers["Content-Type"] = json.dumps(body).encode(), "application/json"
        self.body = body


def page_of(heading, path, choices):
    links = " ".join(f'<a href="{path}?choice={choice}">{choice}</a>' for choice in choices)
    html = f'<link rel="icon" href="data:,"><h1>{escape(heading)}</h1>{links}'
    return Reply(200, html.encode(), Content_Type="text/html")


class StandIn:
    def __init__(self):
        self.calls = []
        #: Events that have happened and are not delivered yet.
        self.events = []
        self.is_down = False
        #: How long ago whatever a test does next is to have happened.
        self.ago_s = 0
        #: The most that a list gives at once, whatever is asked for.
        self.page_size = 1000
        #: While this is clear, calls hang.
        self.answering = threading.Event()
        self.answering.set()
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def now(self):
        return int(time.time() - self.ago_s)

    def answer(self, call):
        self.calls.append(call)
        self.answering.wait(STALL_LIMIT_S)
        if self.is_down:
            return Reply(503, b"<h1>Down</h1>")
        with self._lock:
            try:
                return self.route(call)
            except Reply as reply:
                return reply

    def take_events(self):
        with self._lock:
            events, self.events = self.events, []
        return events

    def scrambled_events(self, seed):
        """Each twice, in any order."""
        events = self.take_events() * 2
        random.Random(seed).shuffle(events)
        return events

    def deliver(self, url, events):
        """Posts each until it gets a 2xx, as the providers do."""
        address = urlsplit(url)
        for event in events:
            for _ in range(MAX_DELIVERY_TRIES):
                headers, body = self.sign(event)
                connection = HTTPConnection(address.netloc, timeout=STALL_LIMIT_S)
                connection.request("POST", address.path, body.encode(), headers)
                status = connection.getresponse().status
                connection.close()
                if status < 300:
                    break
                time.sleep(0.2)
            else:
                raise AssertionError(f"{url} answered {status} to {event}")


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        address = urlsplit(self.path)
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = raw.decode(errors="replace")
        call = Call(self.command, address.path, dict(parse_qsl(address.query)), self.headers, body, raw)
        reply = self.server.stand_in.answer(call)
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in {**reply.headers, "Content-Length": len(reply.body)}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply.body)

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass
