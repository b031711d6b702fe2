"""PayPal's Orders v2 is called over REST, because its SDK blocks and cannot verify webhooks."""

import asyncio
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from time import monotonic
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote, urlencode

import aiohttp
from pydantic import AliasPath, BaseModel, Field, ValidationError
from pydantic_core import from_json

from hangjack_events.errors import describe_problems
from hangjack_events.requests.checkout import PayPalWebhook
from hangjack_events.requests.shop import ProviderName
from hangjack_wallet.economy.money import Money
from hangjack_wallet.payments.order import Order
from hangjack_wallet.payments.providers.contract import (
    CheckoutReport,
    InProgress,
    ListPage,
    Notice,
    Payment,
    PaymentChanges,
    ProviderError,
    ProviderList,
    Unverified,
)
from hangjack_wallet.payments.providers.paypal_objects import (
    Capture,
    DisputeList,
    PayPalDispute,
    PayPalEvent,
    PayPalOrder,
    PayPalRefund,
    TransactionList,
    reversals_of,
)

M = TypeVar("M", bound=BaseModel)

CURRENCIES = frozenset(
    "AUD BRL CAD CHF CNY CZK DKK EUR GBP HKD HUF ILS JPY MXN MYR NOK NZD PHP PLN SEK SGD THB TWD USD".split()  # noqa: SIM905
)
WHOLE_CURRENCIES = ("HUF", "JPY", "TWD")
TOKEN_MARGIN_S = 60
# PayPal tries a delivery for three days.
MAX_WEBHOOK_AGE = timedelta(days=4)
ORDERS = "/v2/checkout/orders"
CAPTURES = "/v2/payments/captures"
DISPUTES = "/v1/customer/disputes"
TRANSACTIONS = "/v1/reporting/transactions"
#: A PayPal app must have the feature switched on to read the path.
FEATURES = {DISPUTES: "Disputes", TRANSACTIONS: "Transaction search"}
TRANSACTIONS_A_PAGE = 500
#: Each dispute takes a call of its own, since the list does not promise to name the payment.
DISPUTES_A_PAGE = 10

BOUNCES = ("INSTRUMENT_DECLINED", "REDIRECT_PAYER_FOR_ALTERNATE_FUNDING", "PAYER_ACTION_REQUIRED")
RACE_ISSUES = (
    "ORDER_ALREADY_CAPTURED",
    "ORDER_NOT_APPROVED",
    "ORDER_COMPLETION_IN_PROGRESS",
    "PREVIOUS_REQUEST_IN_PROGRESS",
)


class _Body(BaseModel):
    """These fields are read from every answer, to find a token or the cause of a failure."""

    access_token: str | None = None
    expires_in: int = 0
    verification_status: str | None = None
    name: str | None = None
    debug_id: str | None = None
    issue: str | None = Field(default=None, validation_alias=AliasPath("details", 0, "issue"))


class _Reply(NamedTuple):
    status: int
    data: Any
    body: _Body

    def failure(self) -> ProviderError:
        if self.status == 409 or self.body.issue == "PREVIOUS_REQUEST_IN_PROGRESS":
            return InProgress()
        detail = f"HTTP {self.status} {self.body.issue or self.body.name}, debug_id {self.body.debug_id}"
        return ProviderError(
            "refused" if 400 <= self.status < 500 and self.status != 429 else "unreachable", detail
        )

    def read(self, model: type[M]) -> M:
        if self.status not in (200, 201):
            raise self.failure()
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            raise ProviderError("unreachable", f"not understood: {describe_problems(error)}") from None


def _time(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%dT%H:%M:%S}.000Z"


class PayPal:
    name: ProviderName = "paypal"
    title = "PayPal"

    def __init__(self, api_base: str, client_id: str, secret: str, webhook_id: str) -> None:
        self._base = api_base.rstrip("/")
        self._login = f"Basic {b64encode(f'{client_id}:{secret}'.encode()).decode()}"
        self._webhook_id = webhook_id
        # The connector has no limit, because `ProviderCalls` has one for each lane.
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )
        self._token, self._token_ends_at = "", 0.0
        self._logging_in = asyncio.Lock()
        self.lists: Sequence[ProviderList] = (
            # An entry may take three hours to appear, and a search may find 10,000 at most.
            ProviderList(
                "payments and refunds",
                self._list_transactions,
                overlap=timedelta(hours=3),
                kept=timedelta(days=3 * 360),
                longest_span=timedelta(days=1),
            ),
            ProviderList(
                "disputes", self._list_disputes, overlap=timedelta(hours=1), kept=timedelta(days=179)
            ),
        )

    def can_charge(self, price: Money) -> bool:
        return price.currency in CURRENCIES and (price.is_whole or price.currency not in WHOLE_CURRENCIES)

    async def open(self, order: Order, label: str) -> tuple[str, str]:
        value = f"{order.price:.0f}" if order.currency in WHOLE_CURRENCIES else order.money.figure
        unit = {
            "amount": {"currency_code": order.currency, "value": value},
            "custom_id": label,
            "description": order.description,
        }
        page = {
            "return_url": order.return_url,
            "cancel_url": order.cancel_url,
            "user_action": "PAY_NOW",
            "shipping_preference": "NO_SHIPPING",
        }
        wanted = {
            "intent": "CAPTURE",
            "purchase_units": [unit],
            "payment_source": {"paypal": {"experience_context": page}},
        }
        made = (await self._call("POST", ORDERS, json.dumps(wanted), f"{order.id}-create")).read(PayPalOrder)
        for link in made.links:
            if link.rel in ("payer-action", "approve"):
                return made.id, link.href
        raise ProviderError("refused", "the order has no page")

    async def collect(self, order: Order, reference: str) -> CheckoutReport:
        path = f"{ORDERS}/{quote(reference, safe='')}"
        reply = await self._call("GET", path)
        if reply.body.name == "RESOURCE_NOT_FOUND":
            return CheckoutReport(reference, "expired")  # PayPal forgets an order that nobody paid.
        found = reply.read(PayPalOrder)
        report = found.report()
        # After a bounce the order still reads as approved, and only the buyer can mend it.
        if found.status != "APPROVED" or order.bounced or report.money != order.money:
            return report
        reply = await self._call("POST", f"{path}/capture", "{}", f"{order.id}-capture-{order.declines}")
        issue = reply.body.issue
        if issue in BOUNCES:
            return CheckoutReport(reference, "bounced", reason=issue, attempt=order.declines)
        if issue == "ORDER_EXPIRED":
            return CheckoutReport(reference, "expired")
        if reply.status != 422 and issue not in RACE_ISSUES:
            return reply.read(PayPalOrder).report()
        # PayPal has many reasons for a refusal, and adds more. The order shows whether money moved after all.
        found = (await self._call("GET", path)).read(PayPalOrder)
        if found.capture or issue in RACE_ISSUES:
            return found.report()
        return CheckoutReport(reference, "declined", reason=issue or reply.body.name)

    async def cancel(self, reference: str) -> None:
        """Orders v2 cannot cancel an order, which lapses by itself."""

    async def read_payment(self, payment: str) -> Payment | None:
        reply = await self._call("GET", f"{CAPTURES}/{quote(payment, safe='')}")
        if reply.status == 404 or not (capture := reply.read(Capture)).reference:
            return None
        report = capture.report(capture.reference)
        if report.state != "paid":
            return Payment(report, capture.create_time)
        refunds, problem = await self._refunds(capture, capture.reference), None
        if capture.status == "PARTIALLY_REFUNDED" and not refunds:
            problem = "partly refunded, but PayPal lists no refund"
        try:
            query = urlencode({"disputed_transaction_id": payment, "page_size": DISPUTES_A_PAGE})
            disputes, _ = await self._disputes(query)
        except ProviderError as error:
            if error.reason != "refused":
                raise
            # Refunds still count while the app may not read disputes.
            disputes, problem = [], str(error)
        return Payment(report, capture.create_time, *reversals_of(capture, refunds, disputes), problem)

    async def _refunds(self, capture: Capture, reference: str) -> list[PayPalRefund]:
        if capture.status == "COMPLETED":
            return []
        reply = await self._call("GET", f"{ORDERS}/{quote(reference, safe='')}")
        return [] if reply.status == 404 else reply.read(PayPalOrder).refunds or []

    async def _disputes(self, query: str) -> tuple[list[PayPalDispute], str | None]:
        listed = await self._search(DISPUTES, query, DisputeList)
        paths = [f"{DISPUTES}/{quote(item.dispute_id, safe='')}" for item in listed.items]
        return [(await self._call("GET", path)).read(PayPalDispute) for path in paths], listed.next_query

    async def _list_disputes(self, start: datetime, _end: datetime, query: str | None) -> ListPage:
        """The query has no end time, or a dispute that changed meanwhile would leave the list and shift its
        pages."""
        first = urlencode({"update_time_after": _time(start), "page_size": DISPUTES_A_PAGE})
        disputes, following = await self._disputes(query or first)
        return ListPage(
            PaymentChanges(changed=[dispute.capture for dispute in disputes if dispute.capture]), following
        )

    async def _list_transactions(self, start: datetime, end: datetime, page: str | None) -> ListPage:
        number = int(page or 1)
        wanted = {"start_date": _time(start), "end_date": _time(end), "page_size": TRANSACTIONS_A_PAGE}
        query = urlencode(wanted | {"page": number})
        return (await self._search(TRANSACTIONS, query, TransactionList)).page(number)

    async def _search(self, path: str, query: str, model: type[M]) -> M:
        reply = await self._call("GET", f"{path}?{query}")
        if reply.status == 403:
            self._token_ends_at = 0  # A token keeps the permissions that it was issued with.
            raise ProviderError(
                "refused", f'switch on "{FEATURES[path]}" for the PayPal app ({reply.failure()})'
            )
        return reply.read(model)

    async def read_webhook(self, headers: Mapping[str, str], body: str) -> Notice | None:
        try:
            proof = {
                name.removeprefix("PayPal-").replace("-", "_").lower(): headers[name]
                for name in PayPalWebhook.wanted_headers
            }
            # The signature covers the exact bytes, so they are spliced in. Anything but one whole
            # object could close the field and add a `webhook_id` of the sender's own.
            if not isinstance(from_json(body, allow_inf_nan=False), dict):
                raise Unverified
            if datetime.now(UTC) - datetime.fromisoformat(proof["transmission_time"]) > MAX_WEBHOOK_AGE:
                raise Unverified
        except (KeyError, TypeError, ValueError):
            raise Unverified from None
        envelope = json.dumps(proof | {"webhook_id": self._webhook_id})
        question = f'{envelope[:-1]}, "webhook_event": {body}}}'
        reply = await self._call("POST", "/v1/notifications/verify-webhook-signature", question)
        if reply.status not in (200, 400):
            raise reply.failure()
        if reply.body.verification_status != "SUCCESS":
            raise Unverified
        return PayPalEvent.model_validate_json(body).notice()

    async def close(self) -> None:
        await self._http.close()

    async def _call(self, method: str, path: str, body: str | None = None, key: str | None = None) -> _Reply:
        headers = {"Content-Type": "application/json"}
        if key:
            headers |= {"PayPal-Request-Id": key, "Prefer": "return=representation"}
        bearer = await self._bearer()
        reply = await self._send(method, path, body, {**headers, "Authorization": bearer})
        if reply.status == 401:
            reply = await self._send(
                method, path, body, {**headers, "Authorization": await self._bearer(bearer)}
            )
        return reply

    async def _bearer(self, refused: str | None = None) -> str:
        async with self._logging_in:
            if self._token == refused or monotonic() >= self._token_ends_at:
                form = {"grant_type": "client_credentials"}
                reply = await self._send("POST", "/v1/oauth2/token", form, {"Authorization": self._login})
                if not reply.body.access_token:
                    raise reply.failure()
                self._token = f"Bearer {reply.body.access_token}"
                self._token_ends_at = monotonic() + reply.body.expires_in - TOKEN_MARGIN_S
            return self._token

    async def _send(self, method: str, path: str, body: object, headers: dict[str, str]) -> _Reply:
        try:
            async with self._http.request(
                method, self._base + path, data=body, headers=headers, allow_redirects=False
            ) as response:
                data = await response.json(content_type=None) or {}
            return _Reply(response.status, data, _Body.model_validate(data))
        except (aiohttp.ClientError, ValueError) as error:
            raise ProviderError("unreachable", type(error).__name__) from None
