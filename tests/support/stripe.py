"""A stand-in for Stripe Checkout on loopback, which refuses what Stripe's documentation says it refuses."""

import hmac
import json
import re
import secrets
import time
from urllib.parse import parse_qsl

from tests.support.stand_in import Reply, StandIn, page_of

SECRET_KEY, WEBHOOK_SECRET = "sk_test_standin", "whsec_standin"
SESSIONS = "/v1/checkout/sessions"
PRICE = "line_items[0][price_data]"
REQUIRED = {
    "mode",
    "success_url",
    "line_items[0][quantity]",
    f"{PRICE}[currency]",
    f"{PRICE}[unit_amount]",
    f"{PRICE}[product_data][name]",
}
OPTIONAL = (
    r"cancel_url|client_reference_id|expires_at|managed_payments\[enabled\]"
    r"|(metadata|payment_intent_data\[metadata\])\[\w{1,40}\]"
)
LIST_PARAMETERS = r"limit|starting_after|created\[[gl]te\]|expand\[\d\]"
EVENTS_KEPT_S = 30 * 86_400


def require(condition, message, status=400, kind="invalid_request_error"):
    if not condition:
        raise Reply(status, {"error": {"type": kind, "message": message}})


class Stripe(StandIn):
    name = "stripe"

    def __init__(self):
        super().__init__()
        self.sessions, self._intents, self._by_key = {}, {}, {}
        self._refunds, self._disputes, self._history = [], {}, []
        self.settings = {
            "HANGJACK_STRIPE_SECRET_KEY": SECRET_KEY,
            "HANGJACK_STRIPE_WEBHOOK_SECRET": WEBHOOK_SECRET,
            "HANGJACK_STRIPE_API_BASE": self.url,
        }

    def route(self, call):
        if call.path.startswith("/pay/"):
            return self._page(call)
        require(call.headers["Authorization"] == f"Bearer {SECRET_KEY}", "Invalid API key", 401)
        require(call.headers["Stripe-Version"], "Pin a version")
        if (call.method, call.path) == ("POST", SESSIONS):
            return Reply(200, self._create_once(call))
        if listing := self._listing(call):
            return Reply(200, listing)
        session = self.sessions.get(call.path.removeprefix(f"{SESSIONS}/").removesuffix("/expire"))
        require(session, "No such checkout.session", 404)
        if call.method == "POST":
            require(
                call.path.endswith("/expire") and session["status"] == "open", "Only an open session expires"
            )
            self.expire(session["url"])
        return Reply(200, self._expanded(session) if "payment_intent" in call.query.values() else session)

    def _expanded(self, session):
        return session | {"payment_intent": self._intents.get(session["payment_intent"])}

    def _listing(self, call):
        """Newest first, after the object that `starting_after` names."""
        recent = [event for event in self._history if event["created"] > time.time() - EVENTS_KEPT_S]
        things, filters = {
            SESSIONS: (self.sessions.values(), "payment_intent|status"),
            "/v1/refunds": (self._refunds, "payment_intent"),
            "/v1/disputes": (self._disputes.values(), "payment_intent"),
            "/v1/events": (recent, r"types\[1?\d\]"),
        }.get(call.path, (None, None))
        if things is None:
            return None
        asked, limit = call.query, int(call.query.get("limit", 10))
        require(
            all(re.fullmatch(f"{LIST_PARAMETERS}|{filters}", name) for name in asked), "Unknown parameter"
        )
        require(1 <= limit <= 100, "Invalid limit")
        things = sorted(things, key=lambda thing: thing["created"])[::-1]
        if after := asked.get("starting_after"):
            ids = [thing["id"] for thing in things]
            require(after in ids, "No such object")
            things = things[ids.index(after) + 1 :]
        types = [value for name, value in asked.items() if name.startswith("types")]
        found = [
            self._expanded(thing) if "data.payment_intent" in asked.values() else thing
            for thing in things
            if int(asked.get("created[gte]", 0)) <= thing["created"] <= int(asked.get("created[lte]", 2**40))
            and all(thing[name] == asked[name] for name in asked.keys() & {"payment_intent", "status"})
            and (not types or thing["type"] in types)
        ]
        limit = min(limit, self.page_size) if "created[gte]" in asked else limit
        return {"object": "list", "url": call.path, "data": found[:limit], "has_more": len(found) > limit}

    def _create_once(self, call):
        key = call.headers["Idempotency-Key"]
        require(key and len(key) <= 255, "Send an idempotency key")
        require(call.headers["Content-Type"] == "application/x-www-form-urlencoded", "Send a form")
        form = dict(parse_qsl(call.body))
        if key not in self._by_key:
            self._by_key[key] = (form, dict(self._create(form)))
        require(self._by_key[key][0] == form, "That key had other parameters", kind="idempotency_error")
        return self._by_key[key][1]

    def _create(self, form):
        require(form.keys() >= REQUIRED, f"Missing: {REQUIRED - form.keys()}")
        unknown = [name for name in form.keys() - REQUIRED if not re.fullmatch(OPTIONAL, name)]
        require(not unknown and form["mode"] == "payment", f"Unknown parameter: {unknown}")
        # As on an account that has Managed Payments on for every session.
        require(form.get("managed_payments[enabled]") == "false", "The product tax code is missing")
        require(re.fullmatch("[a-z]{3}", form[f"{PRICE}[currency]"]), "Invalid currency")
        require(form[f"{PRICE}[unit_amount]"].isdigit(), "Invalid integer")
        total = int(form[f"{PRICE}[unit_amount]"]) * int(form["line_items[0][quantity]"])
        require(total >= 50, "The amount is too small")
        require(re.match(r"https?://\w", form["success_url"]), "Not a valid URL")
        id_ = f"cs_test_{secrets.token_hex(12)}"
        self.sessions[id_] = {
            "id": id_,
            "object": "checkout.session",
            "url": f"{self.url}/pay/{id_}",
            "status": "open",
            "payment_status": "unpaid",
            "amount_total": total,
            "currency": form[f"{PRICE}[currency]"],
            "livemode": False,
            "created": self.now(),
            "metadata": {name[9:-1]: value for name, value in form.items() if name.startswith("metadata[")},
            "payment_intent": None,
            **{name: form.get(name) for name in ("client_reference_id", "success_url", "cancel_url")},
        }
        return self.sessions[id_]

    def _page(self, call):
        session, choice = self.at(call.path), call.query.get("choice")
        if not choice:
            return page_of(
                f"{session['amount_total']} {session['currency']}", call.path, ("Pay", "Debit", "Back")
            )
        if choice == "Back":
            return Reply(303, Location=session["cancel_url"])
        self.pay(call.path, delayed=choice == "Debit")
        return Reply(303, Location=session["success_url"].replace("{CHECKOUT_SESSION_ID}", session["id"]))

    def at(self, url):
        return self.sessions[url.rpartition("/")[2]]

    def return_url(self, url):
        return self.at(url)["success_url"]

    def _happen(self, kind, thing):
        event = {"id": f"evt_{secrets.token_hex(8)}", "object": "event", "type": kind, "livemode": False}
        event |= {"created": self.now(), "data": {"object": dict(thing)}}
        self.events.append(event)
        self._history.append(event)

    def pay(self, url, *, delayed=False):
        session, intent = self.at(url), f"pi_{secrets.token_hex(12)}"
        assert session["status"] == "open"
        self._intents[intent] = {"id": intent, "status": "processing" if delayed else "succeeded"}
        session.update(
            status="complete", payment_status="unpaid" if delayed else "paid", payment_intent=intent
        )
        self._happen("checkout.session.completed", session)

    def clear(self, url, *, succeeds):
        session = self.at(url)
        session["payment_status"] = "paid" if succeeds else "unpaid"
        self._intents[session["payment_intent"]]["status"] = (
            "succeeded" if succeeds else "requires_payment_method"
        )
        self._happen(f"checkout.session.async_payment_{'succeeded' if succeeds else 'failed'}", session)

    def expire(self, url):
        self.at(url)["status"] = "expired"
        self._happen("checkout.session.expired", self.at(url))

    def _about(self, url, prefix, **fields):
        session = self.at(url)
        intent = session["payment_intent"]
        return {
            "id": f"{prefix}_{intent}",
            "payment_intent": intent,
            "currency": session["currency"],
            "created": self.now(),
            **fields,
        }

    def sell_elsewhere(self, label=None):
        """A payment that something else on the account took."""
        form = dict.fromkeys(REQUIRED, "499") | {"mode": "payment", "success_url": "https://shop.test"}
        form |= {
            f"{PRICE}[currency]": "usd",
            "line_items[0][quantity]": "1",
            "managed_payments[enabled]": "false",
        }
        url = self._create(form | ({"metadata[label]": label} if label else {}))["url"]
        self.pay(url)
        return url

    def label_at(self, url):
        return self.at(url)["metadata"]["label"]

    def payment_at(self, url):
        return self.at(url)["payment_intent"]

    def refund(self, url, cents):
        refund = self._about(url, f"re_{secrets.token_hex(4)}", amount=cents, status="succeeded")
        self._refunds.append(refund)
        self._happen("refund.created", refund)
        self._happen("charge.refunded", self._about(url, "ch"))
        return refund

    def stop_refund(self, refund, status):
        refund["status"] = status
        self._happen("refund.failed" if status == "failed" else "refund.updated", refund)

    def dispute(self, url, status="needs_response", *, case_type="chargeback"):
        """Opens one, or changes its status."""
        new = self._about(url, "du", amount=self.at(url)["amount_total"], balance_transactions=[])
        dispute = self._disputes.setdefault(new["id"], new)
        dispute |= {"status": status, "payment_method_details": {"card": {"case_type": case_type}}}
        is_closed = status in ("won", "lost", "warning_closed", "prevented")
        change = "closed" if is_closed else "created" if dispute is new else "updated"
        self._happen(f"charge.dispute.{change}", dispute)

    def sign(self, event, *, secret=WEBHOOK_SECRET, age_s=0):
        body, at = json.dumps(event, indent=2), int(time.time()) - age_s
        signature = hmac.digest(secret.encode(), f"{at}.{body}".encode(), "sha256").hex()
        # While a secret is being replaced there is a signature for each.
        return {"Stripe-Signature": f"t={at},v1={'0' * 64},v1={signature},v0=00"}, body
