"""Stripe Checkout's hosted page, through Stripe's SDK."""

import re
import time
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, TypeVar

import stripe
from pydantic import BaseModel, ValidationError

from hangjack_events.errors import describe_problems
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
    Trouble,
    Unverified,
)
from hangjack_wallet.payments.providers.stripe_objects import (
    REVERSAL_EVENTS,
    ListedSession,
    Listing,
    StripeDispute,
    StripeEvent,
    StripeRefund,
    StripeSession,
    minor_units,
)

M = TypeVar("M", bound=BaseModel)

SIGNATURE_TOLERANCE_S = 300
NETWORK_RETRIES = 1
PAGE_SIZE = 100
PASSING_ERRORS = (stripe.APIConnectionError, stripe.APIError, stripe.RateLimitError)


class Stripe:
    name: ProviderName = "stripe"
    title = "Stripe"

    def __init__(self, api_base: str, secret_key: str, webhook_secret: str) -> None:
        stripe.enable_telemetry = False
        self._webhook_secret = webhook_secret
        self._live = "_live_" in secret_key
        self._http = stripe.AIOHTTPClient()
        # The SDK sends the API version that it was built for, so pinning the package pins that too.
        self._api = stripe.StripeClient(
            secret_key,
            base_addresses={"api": api_base.rstrip("/")},
            http_client=self._http,
            max_network_retries=NETWORK_RETRIES,
        ).v1
        self._sessions = self._api.checkout.sessions
        self.lists: Sequence[ProviderList] = (
            # A session is listed by when it was made, and can be paid for a day after that.
            ProviderList("payments", self._list_payments, overlap=timedelta(hours=25)),
            ProviderList(
                "refunds and disputes",
                self._list_reversals,
                overlap=timedelta(minutes=10),
                kept=timedelta(days=29),
            ),
        )

    def can_charge(self, price: Money) -> bool:
        return True

    async def open(self, order: Order, label: str) -> tuple[str, str]:
        # A repeat under one idempotency key must carry the same parameters, so all come from the order.
        session = await _session(
            self._sessions.create_async(
                {
                    "mode": "payment",
                    # Some accounts have this on by default. It needs a tax code, and adds tax to the price.
                    "managed_payments": {"enabled": False},
                    "line_items": [
                        {
                            "quantity": 1,
                            "price_data": {
                                "currency": order.currency.lower(),
                                "unit_amount": minor_units(order.money),
                                "product_data": {"name": order.description},
                            },
                        }
                    ],
                    "success_url": order.return_url,
                    "cancel_url": order.cancel_url,
                    "client_reference_id": order.id,
                    "metadata": {"order": order.id, "label": label},
                    "payment_intent_data": {"metadata": {"order": order.id}},
                },
                {"idempotency_key": f"hangjack-order-{order.id}"},
            )
        )
        if not session.url:
            raise ProviderError("refused", "the session has no page")
        return session.id, session.url

    async def collect(self, order: Order, reference: str) -> CheckoutReport:
        session = await _session(self._sessions.retrieve_async(reference))
        if session.state == "pending":
            # Only the payment itself tells a bank debit that is on its way from one that failed.
            session = await _session(self._sessions.retrieve_async(reference, {"expand": ["payment_intent"]}))
        return session.report(live=self._live)

    async def cancel(self, reference: str) -> None:
        try:
            await _session(self._sessions.expire_async(reference))
        except ProviderError as error:
            if not isinstance(error.__cause__, stripe.InvalidRequestError):  # It is no longer open.
                raise

    async def read_payment(self, payment: str) -> Payment | None:
        found = await _read(
            Listing[ListedSession],
            self._sessions.list_async({"payment_intent": payment, "expand": ["data.payment_intent"]}),
        )
        if not found.data:
            return None
        session = found.data[0]
        report = session.report(live=self._live)
        if report.state != "paid":
            return Payment(report, session.created)
        wanted: Any = {"payment_intent": payment, "limit": PAGE_SIZE}
        refunds = await _read(Listing[StripeRefund], self._api.refunds.list_async(wanted))
        disputes = await _read(Listing[StripeDispute], self._api.disputes.list_async(wanted))
        return Payment(
            report,
            session.created,
            [refund.reversal for refund in refunds.data if refund.takes_money],
            [dispute.reversal for dispute in disputes.data if dispute.takes_money],
            f"over {PAGE_SIZE} refunds or disputes" if refunds.has_more or disputes.has_more else None,
        )

    async def _list_payments(self, start: datetime, end: datetime, after: str | None) -> ListPage:
        wanted = _page_wanted(start, end, after, status="complete")
        found = await _read(Listing[StripeSession], self._sessions.list_async(wanted))
        sold = {session.payment: session.label for session in found.data if session.payment}
        return ListPage(PaymentChanges(sold=sold), found.data[-1].id if found.has_more else None)

    async def _list_reversals(self, start: datetime, end: datetime, after: str | None) -> ListPage:
        """Refunds and disputes are listed only by when they began. Events tell of every change to them."""
        wanted = _page_wanted(start, end, after, types=list(REVERSAL_EVENTS))
        found = await _read(Listing[StripeEvent], self._api.events.list_async(wanted))
        changed = [event.reversed_payment for event in found.data if event.reversed_payment]
        return ListPage(PaymentChanges(changed=changed), found.data[-1].id if found.has_more else None)

    async def read_webhook(self, headers: Mapping[str, str], body: str) -> Notice | None:
        if not self._is_signed(headers.get("Stripe-Signature", ""), body):
            raise Unverified
        return StripeEvent.model_validate_json(body).notice(live=self._live)

    def _is_signed(self, header: str, body: str) -> bool:
        with suppress(stripe.SignatureVerificationError, ValueError):
            stripe.WebhookSignature.verify_header(body, header, self._webhook_secret, SIGNATURE_TOLERANCE_S)
            # The SDK lets a time in the future pass.
            times = re.findall(r"(?:^|,)t=([^,]*)", header)
            return all(int(signed_at) <= time.time() + SIGNATURE_TOLERANCE_S for signed_at in times)
        return False

    async def close(self) -> None:
        await self._http.close_async()  # type: ignore[no-untyped-call]


def _page_wanted(start: datetime, end: datetime, after: str | None, **filters: object) -> Any:
    span = {"gte": int(start.timestamp()), "lte": int(end.timestamp())}
    return {"created": span, "limit": PAGE_SIZE, **filters} | ({"starting_after": after} if after else {})


async def _session(call: Awaitable[stripe.checkout.Session]) -> StripeSession:
    return await _read(StripeSession, call)


async def _read(model: type[M], call: Awaitable[stripe.StripeObject]) -> M:
    try:
        return model.model_validate((await call).to_dict())
    except stripe.StripeError as error:
        if error.http_status == 409:
            raise InProgress from error
        # The message of a failed login is left out, because it quotes part of the key.
        message = "" if isinstance(error, stripe.AuthenticationError) else str(error)[:300]
        reason: Trouble = "unreachable" if isinstance(error, PASSING_ERRORS) else "refused"
        raise ProviderError(reason, f"{type(error).__name__} {message}") from error
    except ValidationError as error:
        raise ProviderError("unreachable", f"not understood: {describe_problems(error)}") from None
