"""A stand-in for Facebook's dialog and Graph API on loopback, which refuses what the real ones refuse."""

import base64
import hmac
import json
import secrets
import threading
import time
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

APP_ID, APP_SECRET, VERSION = "1234567890", "stand-in-secret", "v26.0"


class GraphError(Exception):
    """Its arguments are the error's code and message."""


def require(condition, code, message):
    if not condition:
        raise GraphError(code, message)


def signed_request(user_id, *, secret=APP_SECRET, algorithm="HMAC-SHA256"):
    def encode(data):
        return base64.urlsafe_b64encode(data).decode().rstrip("=")

    now = int(time.time())
    fields = {"algorithm": algorithm, "user_id": user_id, "issued_at": now, "expires": now + 3600}
    payload = encode(json.dumps(fields).encode())
    return f"{encode(hmac.digest(secret.encode(), payload.encode(), 'sha256'))}.{payload}"


class Facebook:
    def __init__(self):
        self.redirect_uris = set()
        self.person = None
        #: What `debug_token` says in place of the truth.
        self.token_facts = {}
        self.last_code = None
        self._codes, self._tokens = {}, {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.facebook = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.settings = {
            "HANGJACK_FACEBOOK_APP_ID": APP_ID,
            "HANGJACK_FACEBOOK_APP_SECRET": APP_SECRET,
            "HANGJACK_FACEBOOK_VERSION": VERSION,
            "HANGJACK_FACEBOOK_DIALOG_BASE": f"{self.url}/www",
            "HANGJACK_FACEBOOK_API_BASE": f"{self.url}/graph",
        }

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def log_in(self, name):
        """Someone new is now the person at the dialog."""
        self.person, self.token_facts = {"id": str(10**16 + secrets.randbelow(10**16)), "name": name}, {}
        return self.person["id"]

    def dialog(self, query):
        require(query.get("client_id") == APP_ID, 101, "Invalid app id")
        require(query.get("redirect_uri") in self.redirect_uris, 191, "The redirect URI is not listed")
        require(query.get("response_type") == "code" and query.get("state"), 100, "Not the code flow")
        require("public_profile" in query.get("scope", "").split(","), 100, "No public_profile scope")
        self.last_code = secrets.token_urlsafe()
        self._codes[self.last_code] = (query["redirect_uri"], self.person)
        refusal = {"error": "access_denied", "error_reason": "user_denied", "error_description": "Denied."}
        links = [
            (label, f"{query['redirect_uri']}?{urlencode({**fields, 'state': query['state']})}#_=_")
            for label, fields in [("Continue", {"code": self.last_code}), ("Cancel", refusal)]
        ]
        icon = '<link rel="icon" href="data:,">'
        return icon + " ".join(f'<a href="{escape(href)}">{label}</a>' for label, href in links)

    def access_token(self, query):
        is_ours = (query.get("client_id"), query.get("client_secret")) == (APP_ID, APP_SECRET)
        require(is_ours, 101, "Wrong app id or secret")
        require(query.get("code") in self._codes, 100, "The code is unknown or used")
        redirect_uri, person = self._codes.pop(query["code"])
        require(query.get("redirect_uri") == redirect_uri, 100, "The redirect URI is not the dialog's")
        token = secrets.token_urlsafe()
        self._tokens[token] = person
        return {"access_token": token, "token_type": "bearer", "expires_in": 5_000_000}

    def debug_token(self, query):
        require(query.get("access_token") == f"{APP_ID}|{APP_SECRET}", 190, "Not the app's token")
        if not (person := self._tokens.get(query.get("input_token"))):
            return {"data": {"is_valid": False, "scopes": []}}
        facts = {"is_valid": True, "app_id": APP_ID, "user_id": person["id"], "scopes": ["public_profile"]}
        return {"data": facts | self.token_facts}

    def me(self, query):
        token = query.get("access_token")
        require(token in self._tokens, 190, "Bad token")
        proof = hmac.digest(APP_SECRET.encode(), token.encode(), "sha256").hex()
        require(query.get("appsecret_proof") == proof, 100, "Wrong appsecret_proof")
        return {
            name: value for name, value in self._tokens[token].items() if name in query["fields"].split(",")
        }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        facebook, address = self.server.facebook, urlsplit(self.path)
        routes = {
            f"/www/{VERSION}/dialog/oauth": facebook.dialog,
            f"/graph/{VERSION}/oauth/access_token": facebook.access_token,
            f"/graph/{VERSION}/debug_token": facebook.debug_token,
            f"/graph/{VERSION}/me": facebook.me,
        }
        try:
            require(address.path in routes, 2500, "Unknown path")
            status, answer = 200, routes[address.path](dict(parse_qsl(address.query)))
        except GraphError as error:
            code, message = error.args
            status, answer = 400, {"error": {"code": code, "message": message, "type": "OAuthException"}}
        is_page = isinstance(answer, str)
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        self.end_headers()
        self.wfile.write((answer if is_page else json.dumps(answer)).encode())

    def log_message(self, *_):
        pass
