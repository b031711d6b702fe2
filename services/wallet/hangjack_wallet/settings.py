from pathlib import Path

from pydantic import Field
from pydantic_settings import BaseSettings

from hangjack_runtime.settings import Settings, StoreSettings


class EconomySettings(BaseSettings):
    model_config = Settings.model_config

    economy_file: Path | None = Field(default=None, description="Rewards, lounges, tournaments and items.")


class WalletSettings(StoreSettings, EconomySettings):
    stake_wait_seconds: int = Field(
        default=60, ge=1, le=120, description="How long stakes wait for their match to begin."
    )
