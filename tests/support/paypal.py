"""A stand-in for PayPal's orders, disputes and transaction search. It refuses what the real ones do."""

import base64
import json
import re
import secrets
import time
from datetime import UTC, datetime
from decimal import Decimal
from urllib.parse import urlencode

from tests.support.stand_in import Reply, StandIn, page_of

CLIENT_ID, SECRET, WEBHOOK_ID = "stand-in-client", "stand-in-secret", "WH0STAND0IN"
ORDERS = "/v2/checkout/orders"
DISPUTES, TRANSACTIONS = "/v1/customer/disputes", "/v1/reporting/transactions"
DAY_S = 86_400
NAMES = {
    400: "INVALID_REQUEST",
    401: "AUTHENTICATION_FAILURE",
    403: "NOT_AUTHORIZED",
    404: "RESOURCE_NOT_FOUND",
}
PROOF = ("auth_algo", "cert_url", "transmission_id", "transmission_sig", "transmission_time")


def require(condition, status, issue):
    if not condition:
        name = NAMES.get(status, "UNPROCESSABLE_ENTITY")
        raise Reply(status, {"name": name, "debug_id": "stand-in", "details": [{"issue": issue}]})


def new_id():
    return secrets.token_hex(9).upper()[:17]


def written(seconds):
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def seconds_of(text):
    require(re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z", text), 400, "INVALID_DATE_TIME_FORMAT")
    return datetime.fromisoformat(text).timestamp()


class PayPal(StandIn):
    name = "paypal"

    def __init__(self):
        super().__init__()
        self.orders, self.tokens = {}, set()
        #: By order: how each of its next captures ends, as a capture's status or a 422's issue.
        self._outcomes, self._pages, self._by_key, self._sent = {}, {}, {}, {}
        self._captures, self._disputes, self._transactions = {}, {}, []
        #: The paths that the app has not been given the use of.
        self.forbidden = set()
        #: How far the transaction search runs behind.
        self.lag_s = 0
        self.settings = {
            "HANGJACK_PAYPAL_CLIENT_ID": CLIENT_ID,
            "HANGJACK_PAYPAL_CLIENT_SECRET": SECRET,
            "HANGJACK_PAYPAL_WEBHOOK_ID": WEBHOOK_ID,
            "HANGJACK_PAYPAL_API_BASE": self.url,
        }

    def route(self, call):
        if call.path.startswith("/checkoutnow/"):
            return self._page(call)
        if call.path == "/v1/oauth2/token":
            return self._token(call)
        require(call.headers["Authorization"] in self.tokens, 401, "INVALID_TOKEN")
        if call.method == "GET":
            return Reply(200, self._get(call))
        require(call.headers["Content-Type"] == "application/json", 415, "UNSUPPORTED_MEDIA_TYPE")
        if call.path == "/v1/notifications/verify-webhook-signature":
            return self._verify(call.body)
        return self._once(call)

    def _get(self, call):
        require(not call.path.startswith(tuple(self.forbidden)), 403, "PERMISSION_DENIED")
        if call.path == DISPUTES:
            return self._list_disputes(call.query)
        if call.path == TRANSACTIONS:
            return self._list_transactions(call.query)
        folder, _, id_ = call.path.rpartition("/")
        things = {ORDERS: self.orders, DISPUTES: self._disputes, "/v2/payments/captures": self._captures}[
            folder
        ]
        require(id_ in things, 404, "INVALID_RESOURCE_ID")
        return things[id_]

    def _list_disputes(self, asked):
        size, first = int(asked.get("page_size", 10)), int(asked.get("next_page_token", 0))
        require(1 <= size <= 50, 400, "INVALID_PAGE_SIZE")
        found = list(self._disputes.values())[::-1]
        if capture := asked.get("disputed_transaction_id"):
            found = [
                one for one in found if one["disputed_transactions"][0]["seller_transaction_id"] == capture
            ]
        else:
            after, size = seconds_of(asked["update_time_after"]), min(size, self.page_size)
            require(after > time.time() - 180 * DAY_S, 400, "INVALID_START_TIME_RANGE")
            found = [one for one in found if seconds_of(one["update_time"]) >= after]
        following = f"{self.url}{DISPUTES}?{urlencode(asked | {'next_page_token': first + size})}"
        return {
            # A summary names neither the payment nor the outcome.
            "items": [{name: one[name] for name in ("dispute_id", "status")} for one in found[first:][:size]],
            "links": [{"rel": "next", "href": following}] if found[first + size :] else [],
        }

    def _list_transactions(self, asked):
        start, end = seconds_of(asked["start_date"]), seconds_of(asked["end_date"])
        size, page, refreshed = int(asked["page_size"]), int(asked["page"]), time.time() - self.lag_s
        require(0 <= end - start <= 31 * DAY_S and 1 <= size <= 500, 400, "INVALID_REQUEST")
        require(time.time() - 3 * 365 * DAY_S < start <= refreshed, 404, "START_DATE_NOT_AVAILABLE")
        size = min(size, self.page_size)
        found = [
            {"transaction_info": one} for at, one in self._transactions if start <= at <= min(end, refreshed)
        ]
        return {
            "transaction_details": found[(page - 1) * size :][:size],
            "total_pages": -(-len(found) // size),
            "last_refreshed_datetime": written(refreshed).replace("Z", "+0000"),
        }

    def _record(self, code, id_, **fields):
        self._transactions.append(
            (self.now(), {"transaction_id": id_, "transaction_event_code": code, **fields})
        )

    def _token(self, call):
        login = f"Basic {base64.b64encode(f'{CLIENT_ID}:{SECRET}'.encode()).decode()}"
        require(call.headers["Authorization"] == login, 401, "invalid_client")
        require(call.body == "grant_type=client_credentials", 400, "unsupported_grant_type")
        token = secrets.token_urlsafe()
        self.tokens.add(f"Bearer {token}")
        return Reply(200, {"access_token": token, "token_type": "Bearer", "expires_in": 32400})

    def _once(self, call):
        """A repeated key gets the first answer, even if that was a decline."""
        key = call.headers["PayPal-Request-Id"]
        require(key and len(key) <= 108, 400, "PAYPAL_REQUEST_ID_REQUIRED")
        if first := self._by_key.get(key):
            return Reply(200 if first.status == 201 else first.status, json.loads(first.body))
        try:
            if call.path == ORDERS:
                order = self._create(json.loads(call.body))
            else:
                require(call.path.endswith("/capture"), 404, "INVALID_RESOURCE_ID")
                order = self._capture(self.at(call.path.removesuffix("/capture")))
            is_full = call.headers["Prefer"] == "return=representation"
            reply = Reply(
                201, order if is_full else {name: order[name] for name in ("id", "status", "links")}
            )
        except Reply as refusal:
            reply = refusal
        self._by_key[key] = reply
        return reply

    def _create(self, wanted):
        [unit], page = wanted["purchase_units"], wanted["payment_source"]["paypal"]["experience_context"]
        currency, value = unit["amount"]["currency_code"], unit["amount"]["value"]
        require(wanted["intent"] == "CAPTURE" and isinstance(value, str), 400, "INVALID_PARAMETER_SYNTAX")
        require(currency in ("USD", "EUR", "JPY", "HUF"), 422, "CURRENCY_NOT_SUPPORTED")
        pattern = r"\d+" if currency in ("JPY", "HUF") else r"\d+(\.\d\d?)?"
        require(re.fullmatch(pattern, value), 422, "DECIMAL_PRECISION")
        require(
            len(unit["custom_id"]) <= 127 and len(unit["description"]) <= 127, 400, "INVALID_STRING_LENGTH"
        )
        require(
            page["user_action"] == "PAY_NOW" and page["shipping_preference"] == "NO_SHIPPING", 400, "PAGE"
        )
        id_ = new_id()
        links = [
            {"rel": "self", "href": f"{self.url}{ORDERS}/{id_}"},
            {"rel": "payer-action", "href": f"{self.url}/checkoutnow/{id_}"},
        ]
        self._pages[id_] = page
        self.orders[id_] = {
            "id": id_,
            "status": "PAYER_ACTION_REQUIRED",
            "purchase_units": [unit],
            "links": links,
        }
        return self.orders[id_]

    def _capture(self, order):
        require(order["status"] != "COMPLETED", 422, "ORDER_ALREADY_CAPTURED")
        require(order["status"] == "APPROVED", 422, "ORDER_NOT_APPROVED")
        outcome, [unit] = self._outcomes[order["id"]], order["purchase_units"]
        require(outcome in ("COMPLETED", "PENDING", "DECLINED"), 422, outcome)
        capture = {"id": new_id(), "amount": unit["amount"], "custom_id": unit["custom_id"]}
        capture |= {
            "create_time": written(self.now()),
            "supplementary_data": {"related_ids": {"order_id": order["id"]}},
        }
        self._captures[capture["id"]] = capture
        self._record("T0006", capture["id"], custom_field=unit["custom_id"])
        order["status"], unit["payments"] = "COMPLETED", {"captures": [capture]}
        self._capture_becomes(order["id"], outcome)
        return order

    def _capture_becomes(self, url, status):
        capture = self.capture_at(url)
        capture["status"] = status
        self._happen(f"PAYMENT.CAPTURE.{status}", capture)

    def _verify(self, body):
        asked = json.loads(body)
        require(
            all(asked.get(name) for name in (*PROOF, "webhook_id", "webhook_event")), 400, "VALIDATION_ERROR"
        )
        proof, sent = self._sent.get(asked["transmission_id"], ({}, None))
        # The signature is over the exact bytes.
        is_genuine = (
            sent and sent in body and proof.items() <= asked.items() and asked["webhook_id"] == WEBHOOK_ID
        )
        return Reply(200, {"verification_status": "SUCCESS" if is_genuine else "FAILURE"})

    def _page(self, call):
        order, choice = self.at(call.path), call.query.get("choice")
        if not choice:
            heading = "{value} {currency_code}".format(**order["purchase_units"][0]["amount"])
            return page_of(heading, call.path, ("Pay", "Overdrawn", "Back"))
        if choice == "Back":
            return Reply(302, Location=f"{self._pages[order['id']]['cancel_url']}&token={order['id']}")
        self.approve(call.path, "COMPLETED" if choice == "Pay" else "INSTRUMENT_DECLINED")
        return Reply(302, Location=self.return_url(call.path))

    def at(self, url):
        return self.orders[url.rpartition("/")[2]]

    def capture_at(self, url):
        return self.at(url)["purchase_units"][0]["payments"]["captures"][0]

    def return_url(self, url):
        id_ = self.at(url)["id"]
        return f"{self._pages[id_]['return_url']}&token={id_}&PayerID=BUYER"

    def _happen(self, kind, resource):
        at = written(self.now())
        event = {"id": f"WH-{new_id()}", "event_type": kind, "create_time": at, "resource": resource}
        self.events.append(json.loads(json.dumps(event)))

    def approve(self, url, outcome):
        order = self.at(url)
        order["status"], self._outcomes[order["id"]] = "APPROVED", outcome
        self._happen("CHECKOUT.ORDER.APPROVED", order)

    def pay(self, url, *, delayed=False):
        """Approval moves no money: that takes a capture."""
        self.approve(url, "PENDING" if delayed else "COMPLETED")

    def clear(self, url, *, succeeds):
        self._capture_becomes(url, "COMPLETED" if succeeds else "DECLINED")

    def expire(self, url):
        del self.orders[self.at(url)["id"]]

    def sell_elsewhere(self, label=None):
        """A payment that something else on the account took."""
        unit = {
            "amount": {"currency_code": "USD", "value": "4.99"},
            "custom_id": label or "",
            "description": "",
        }
        page = {"user_action": "PAY_NOW", "shipping_preference": "NO_SHIPPING"}
        source = {"paypal": {"experience_context": page}}
        order = self._create({"intent": "CAPTURE", "purchase_units": [unit], "payment_source": source})
        self.pay(order["id"])
        return self._capture(order)["id"]

    def capture(self, url):
        self._capture(self.at(url))

    def label_at(self, url):
        return self.at(url)["purchase_units"][0]["custom_id"]

    def payment_at(self, url):
        return self.capture_at(url)["id"]

    def _pay_back(self, url, value, code, event):
        capture = self.capture_at(url)
        links = [{"rel": "up", "href": f"{self.url}/v2/payments/captures/{capture['id']}"}]
        refund = {"id": new_id(), "amount": capture["amount"] | {"value": value}, "links": links}
        refund |= {"status": "COMPLETED", "create_time": written(self.now())}
        self._record(code, refund["id"], paypal_reference_id=capture["id"])
        self._happen(f"PAYMENT.CAPTURE.{event}", refund)
        return refund

    def refund(self, url, cents):
        capture, refunds = (
            self.capture_at(url),
            self.at(url)["purchase_units"][0]["payments"].setdefault("refunds", []),
        )
        refunds.append(self._pay_back(url, str(Decimal(cents) / 100), "T1107", "REFUNDED"))
        total = sum(Decimal(refund["amount"]["value"]) for refund in refunds)
        capture["status"] = (
            "REFUNDED" if total == Decimal(capture["amount"]["value"]) else "PARTIALLY_REFUNDED"
        )

    def reverse(self, url):
        capture = self.capture_at(url)
        capture["status"] = "REFUNDED"
        self._pay_back(url, f"-{capture['amount']['value']}", "T1106", "REVERSED")

    def dispute(self, url, verdict=None, *, cents=None):
        """Opens one, or with `won` or `lost` closes it. With `cents` it is lost by refunding that much."""
        capture, now = self.capture_at(url), written(self.now())
        new = {
            "dispute_id": f"PP-D-{capture['id']}",
            "create_time": now,
            "dispute_amount": capture["amount"],
            "disputed_transactions": [{"seller_transaction_id": capture["id"]}],
        }
        dispute = self._disputes.setdefault(new["dispute_id"], new)
        dispute |= {"status": "RESOLVED" if verdict else "OPEN", "update_time": now}
        if verdict:
            side = "SELLER" if verdict == "won" else "BUYER"
            dispute["dispute_outcome"] = {"outcome_code": f"RESOLVED_{side}_FAVOUR"}
        if cents:
            dispute["dispute_outcome"]["amount_refunded"] = capture["amount"] | {
                "value": str(Decimal(cents) / 100)
            }
            self.refund(url, cents)
        elif verdict == "lost":
            self.reverse(url)
        self._happen(f"CUSTOMER.DISPUTE.{'RESOLVED' if verdict else 'CREATED'}", dispute)

    def sign(self, event):
        body = json.dumps(event, indent=3)
        values = (
            "SHA256withRSA",
            f"{self.url}/certs/1",
            new_id(),
            secrets.token_urlsafe(),
            event["create_time"],
        )
        proof = dict(zip(PROOF, values, strict=True))
        self._sent[proof["transmission_id"]] = (proof, body)
        return {f"PAYPAL-{name.replace('_', '-').upper()}": value for name, value in proof.items()}, body
