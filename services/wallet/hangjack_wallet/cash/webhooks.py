"""Providers' events. Each may come late, twice or out of order, and anything but a 2xx brings it again."""

from dataclasses import replace
from functools import partial

import structlog
from pydantic import ValidationError

from hangjack_events.errors import Refusal, Unavailable, bad_request, describe_problems
from hangjack_events.raw import RawAnswer, RawEndpoint
from hangjack_events.request import Caller
from hangjack_events.requests.checkout import PayPalWebhook, StripeWebhook
from hangjack_events.requests.shop import ProviderName
from hangjack_runtime.database import Database
from hangjack_runtime.router import Router
from hangjack_wallet.cash.order import find_order
from hangjack_wallet.cash.payment_checker import PaymentChecker
from hangjack_wallet.cash.provider import Changes, Nudge, Provider, Report, Unverified
from hangjack_wallet.cash.till import ProviderUnavailable, Till

log = structlog.get_logger()


class Webhooks:
    def __init__(self, database: Database, till: Till, checker: PaymentChecker) -> None:
        self._database = database
        self._till = till
        self._checker = checker

    def add_to(self, router: Router) -> None:
        router.add(StripeWebhook, partial(self._receive, "stripe"))
        router.add(PayPalWebhook, partial(self._receive, "paypal"))

    async def _receive(self, name: ProviderName, _caller: Caller, request: RawEndpoint) -> RawAnswer:
        provider = self._till.providers.get(name)
        if provider is None:
            raise Refusal("not_found", f"This server takes no payments by {name}.")
        try:
            await self._enter(provider, request)
        except Unverified:
            self._till.count_failure(name, "bad_signature")
            raise
        except ValidationError as error:
            log.error("a provider's event was not understood", provider=name, why=describe_problems(error))
            raise bad_request(error) from None
        except ProviderUnavailable:
            raise Unavailable from None
        return RawAnswer(body="{}")

    async def _enter(self, provider: Provider, request: RawEndpoint) -> None:
        async with self._till.calling(provider, "webhooks"):
            notice = await provider.read_webhook(request.headers, request.body)
        match notice:
            case Report():
                await self._till.books.enter_report(provider.name, notice)
                if notice.payment:
                    await self._checker.hear(provider, Changes(sold={notice.payment: notice.label}))
            case Changes():
                await self._checker.hear(provider, notice)
            case Nudge():
                order = await find_order(self._database, notice.order)
                if order and order.provider == provider.name:
                    # This may be a new approval after a bounce, unless the buyer has given up since.
                    bounced = order.bounced and order.status != "open"
                    await self._till.collect(replace(order, bounced=bounced), "webhooks")
