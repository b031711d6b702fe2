"""Stands between a page and the real gateway, to read, lose or forge what passes."""

import json
import time

SOCKETS = "**/api/v1/ws"
WAIT_SECONDS = 30


class Wiretap:
    """`new_page(tapped=True)` makes one. Frames pass only while the test is calling Playwright."""

    def __init__(self, page):
        self.page = page
        self.sent, self.received, self.sockets = [], [], []
        self.lose_sent = self.lose_received = lambda frame: False

    def sent_of(self, kind):
        return [frame for frame in self.sent if frame["type"] == kind]

    def received_of(self, kind):
        return [frame for frame in self.received if frame["type"] == kind]

    def deliver(self, frame):
        self.sockets[-1].send(json.dumps(frame))

    def wait_for(self, condition):
        deadline = time.monotonic() + WAIT_SECONDS
        while not (value := condition()):
            assert time.monotonic() < deadline, f"Waited {WAIT_SECONDS} s. Last sent: {self.sent[-3:]}"
            self.page.wait_for_timeout(20)
        return value

    def connect(self, socket):
        server = socket.connect_to_server()
        self.sockets.append(socket)

        def from_page(text):
            self.sent.append(json.loads(text))
            if not self.lose_sent(self.sent[-1]):
                server.send(text)

        def from_server(text):
            self.received.append(json.loads(text))
            if not self.lose_received(self.received[-1]):
                socket.send(text)

        socket.on_message(from_page)
        server.on_message(from_server)
