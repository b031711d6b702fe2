from pathlib import Path

from pydantic import Field, HttpUrl, SecretStr, field_validator

from hangjack_runtime.origins import Origins, PublicUrl
from hangjack_runtime.settings import EnvironmentSettings, StoreSettings


class EconomySettings(EnvironmentSettings):
    economy_file: Path | None = Field(
        default=None, description="Rewards, lounges, tournaments, items, coin packs and ads."
    )


class WalletSettings(StoreSettings, EconomySettings):
    stake_wait_seconds: int = Field(
        default=60, ge=1, le=120, description="How long stakes wait for their match to begin."
    )
    payment_check_seconds: int = Field(
        default=30, ge=1, le=3600, description="How soon, and at most how often, an unpaid order is checked."
    )
    stripe_secret_key: SecretStr | None = Field(default=None, description="Unset: no payments by card.")
    stripe_webhook_secret: SecretStr | None = Field(
        default=None, description="The endpoint's `whsec_` secret."
    )
    stripe_api_base: HttpUrl = Field(default=HttpUrl("https://api.stripe.com"), description="For a stand-in.")
    paypal_client_id: SecretStr | None = Field(default=None, description="Unset: no payments by PayPal.")
    paypal_client_secret: SecretStr | None = Field(default=None, description="The PayPal app's secret.")
    paypal_webhook_id: SecretStr | None = Field(
        default=None, description="The id of the PayPal app's webhook."
    )
    paypal_api_base: HttpUrl = Field(
        default=HttpUrl("https://api-m.paypal.com"),
        description="The sandbox is `https://api-m.sandbox.paypal.com`.",
    )
    public_url: PublicUrl | None = Field(default=None, description="The site's address, where buyers return.")
    # These are the gateway's settings. With no public URL they say where a buyer may return to.
    host: str = Field(default="127.0.0.1", description="Where the gateway listens.")
    port: int = Field(default=8000, ge=1, le=65535, description="The gateway's port.")
    allowed_origins: Origins = Field(
        default="", description="Further origins of the site, with commas between."
    )

    @field_validator("stripe_secret_key")
    @classmethod
    def _is_the_secret_key(cls, key: SecretStr | None) -> SecretStr | None:
        if key and key.get_secret_value().startswith(("pk_", "whsec_")):
            raise ValueError("holds another of Stripe's keys; this one begins with sk_ or rk_")
        return key

    @field_validator("stripe_webhook_secret")
    @classmethod
    def _is_the_signing_secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and secret.get_secret_value().startswith(("pk_", "sk_", "rk_", "we_")):
            raise ValueError("holds another of Stripe's keys; this one begins with whsec_")
        return secret
