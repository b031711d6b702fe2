"""A registered player at one provider, with the gateway's part played over the bus."""

from urllib.parse import parse_qsl, urlsplit

from hangjack_events.errors import Refusal
from hangjack_events.requests.checkout import (
    GetPurchases,
    PayPalWebhook,
    ReturnFromCheckout,
    StartCheckout,
    StripeWebhook,
)
from tests.support.waiting import async_wait_until
from tests.wallet.bank import new_id

GUEST = "guest"
#: Whom the players service does not know as registered.
UNREGISTERED = {GUEST}
COINS, CENTS = 6000, 499
ECONOMY_FILE = "".join(
    f'[pack.{id_}]\nname = "{id_.title()}"\ncoins = {COINS}\nprice = {price}\ncurrency = "{currency}"\n'
    for id_, price, currency in [
        ("purse", 4.99, "USD"),
        ("yen", 500, "JPY"),
        ("forint", 1500, "HUF"),
        ("local", 35, "TTD"),
        ("crumb", 0.1, "USD"),
    ]
)


async def refusal_of(asked):
    try:
        await asked
    except Refusal as refusal:
        return refusal
    raise AssertionError("It was not refused.")


class Buyer:
    def __init__(self, bank, provider):
        self.bank, self.provider, self.user = bank, provider, new_id()

    def ask(self, call):
        return self.bank.ask(call, self.user)

    async def start(self, pack="purse", **fields):
        return (await self.ask(StartCheckout(pack=pack, provider=self.provider.name, **fields))).url

    async def buy(self):
        url = await self.start()
        self.provider.pay(url)
        await self.come_back(url)
        return url

    async def come_back(self, url, **more):
        fields = dict(parse_qsl(urlsplit(self.provider.return_url(url)).query))
        return await self.bank.ask(ReturnFromCheckout(query=fields | more))

    async def post(self, headers, body):
        contract = StripeWebhook if self.provider.name == "stripe" else PayPalWebhook
        given = {name.lower(): value for name, value in headers.items()}
        wanted = {name: given[name.lower()] for name in contract.wanted_headers if name.lower() in given}
        return (await self.bank.ask(contract(headers=wanted, body=body), repeat=False)).status

    async def enqueue(self, events=None):
        for event in self.provider.take_events() if events is None else events:
            assert await self.post(*self.provider.sign(event)) == 200
        await self.checks_end()

    async def checks_end(self, provider=None):
        """Until every payment in the provider's queue has been read, or has failed to be."""

        async def none_is_left():
            sql = (
                "SELECT FROM wallet.payment_checks WHERE provider = $1 AND (problem IS NULL OR claim IS NULL)"
            )
            return not await self.bank.query(sql, provider or self.provider.name)

        await async_wait_until(none_is_left)

    async def standing(self):
        """The newest purchase's status, and the coins gained."""
        [purchase, *_] = (await self.ask(GetPurchases())).purchases
        return purchase.status, *await self.bank.gains(self.user)

    async def sql(self, statement):
        return await self.bank.query(statement, self.user)
