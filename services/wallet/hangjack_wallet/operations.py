"""The wallet's part in `hangjack doctor` and `hangjack restore`."""

import asyncio

from hangjack_runtime.operations import LoadSettings, Operations, Restore
from hangjack_runtime.storage.database import Connection
from hangjack_wallet.economy.loading import configured_economy
from hangjack_wallet.payments.provider_calls import configured_providers
from hangjack_wallet.payments.providers.contract import Provider
from hangjack_wallet.settings import EconomySettings, WalletSettings

_LABEL_KEY_TABLE = "wallet.installation"


def closed_providers(load: LoadSettings) -> list[Provider]:
    """Return the configured providers, closed, so they can say what they charge but can make no call."""

    # Their HTTP clients can be made only in a running loop.
    async def open_and_close() -> list[Provider]:
        providers = configured_providers(load(WalletSettings))
        for provider in providers:
            await provider.close()
        return providers

    return asyncio.run(open_and_close())


async def _recover_label_key(db: Connection, restore: Restore) -> None:
    """A backup from before payments were labelled lacks the key that recognises the later ones."""
    if _LABEL_KEY_TABLE in restore.new_tables and await db.fetchval(
        "UPDATE installation SET label_key = later.label_key FROM later_wallet_installation AS later"
        " RETURNING true"
    ):
        restore.new_tables.remove(_LABEL_KEY_TABLE)


async def _advise_on_payments(db: Connection, restore: Restore) -> None:
    if await db.fetchval("SELECT EXISTS (SELECT FROM provider_lists) OR EXISTS (SELECT FROM orders)"):
        restore.advice.append(
            "This backup's release did not label payments, so orders made since cannot be recovered."
            " Find them in the providers' dashboards, and refund them or adjust their buyers' coins."
            if _LABEL_KEY_TABLE in restore.new_tables
            else "The wallet asks the providers for payments and refunds since."
            " See `hangjack wallet reconcile`."
        )


OPERATIONS = Operations(
    start_checks=[lambda load: configured_economy(load(EconomySettings)), closed_providers],
    optional_later_tables=["installation"],
    reapply=_recover_label_key,
    after_restore=_advise_on_payments,
)
