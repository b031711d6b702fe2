"""A provider's event may come late, twice or out of order, and any answer but a 2xx brings it again."""

from dataclasses import replace
from functools import partial

import structlog
from pydantic import ValidationError

from hangjack_events.errors import Refusal, Unavailable, bad_request, describe_problems
from hangjack_events.raw import RawAnswer, RawEndpoint
from hangjack_events.request import Caller
from hangjack_events.requests.checkout import PayPalWebhook, StripeWebhook
from hangjack_events.requests.shop import ProviderName
from hangjack_runtime.router import Router
from hangjack_runtime.storage.database import Database
from hangjack_wallet.payments.order import find_order
from hangjack_wallet.payments.provider_calls import ProviderCalls, ProviderUnavailable
from hangjack_wallet.payments.providers.contract import (
    CheckoutReport,
    OrderToCheck,
    PaymentChanges,
    Provider,
    Unverified,
)
from hangjack_wallet.payments.reconciling.payment_checker import PaymentChecker

log = structlog.get_logger()


class Webhooks:
    def __init__(self, database: Database, provider_calls: ProviderCalls, checker: PaymentChecker) -> None:
        self._database = database
        self._provider_calls = provider_calls
        self._checker = checker

    def add_to(self, router: Router) -> None:
        router.add(StripeWebhook, partial(self._receive, "stripe"))
        router.add(PayPalWebhook, partial(self._receive, "paypal"))

    async def _receive(self, name: ProviderName, _caller: Caller, request: RawEndpoint) -> RawAnswer:
        provider = self._provider_calls.providers.get(name)
        if provider is None:
            raise Refusal("not_found", f"This server takes no payments by {name}.")
        try:
            await self._enter(provider, request)
        except Unverified:
            self._provider_calls.count_failure(name, "bad_signature")
            raise
        except ValidationError as error:
            log.error("a provider's event was not understood", provider=name, why=describe_problems(error))
            raise bad_request(error) from None
        except ProviderUnavailable:
            raise Unavailable from None
        return RawAnswer(body="{}")

    async def _enter(self, provider: Provider, request: RawEndpoint) -> None:
        async with self._provider_calls.calling(provider, "webhooks"):
            notice = await provider.read_webhook(request.headers, request.body)
        match notice:
            case CheckoutReport():
                await self._provider_calls.updater.apply_report(provider.name, notice)
                if notice.payment:
                    await self._checker.enqueue(provider, PaymentChanges(sold={notice.payment: notice.label}))
            case PaymentChanges():
                await self._checker.enqueue(provider, notice)
            case OrderToCheck():
                order = await find_order(self._database, notice.order)
                if order and order.provider == provider.name:
                    # This may be a new approval after a bounce, unless the buyer has given up since.
                    bounced = order.bounced and order.status != "open"
                    await self._provider_calls.collect(replace(order, bounced=bounced), "webhooks")
