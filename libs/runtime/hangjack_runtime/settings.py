"""Settings come from `HANGJACK_*` variables. A service subclasses these to add its own."""

from pathlib import Path
from typing import Literal

from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="HANGJACK_", env_ignore_empty=True, frozen=True)

    nats_url: SecretStr = Field(description="One URL, or several with commas between.")
    health_host: str = Field(default="127.0.0.1", description="Where the probes listen.")
    health_port: int | None = Field(default=None, ge=1, le=65535, description="Unset: no probe port.")
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["auto", "console", "json"] = Field(
        default="auto", description="`auto` is readable on a terminal and JSON otherwise."
    )
    rate_limits: Literal["on", "off"] = Field(default="on", description="`off` is for load tests.")

    @field_validator("nats_url")
    @classmethod
    def _is_nats(cls, urls: SecretStr) -> SecretStr:
        if not all(
            url.strip().startswith(("nats://", "tls://")) for url in urls.get_secret_value().split(",")
        ):
            raise ValueError("should begin with nats:// or tls://")
        return urls


class StoreSettings(Settings):
    """For a service that owns a schema."""

    database_url: SecretStr
    database_connections: int = Field(default=8, ge=4, le=100, description="The most that a replica opens.")
    stream_replicas: int = Field(default=1, ge=1, le=5, description="Copies of the event stream in NATS.")
    outbox_days: int = Field(default=7, ge=1, description="How long a published event can be sent again.")

    @field_validator("database_url")
    @classmethod
    def _is_postgres(cls, url: SecretStr) -> SecretStr:
        if not url.get_secret_value().startswith(("postgresql://", "postgres://")):
            raise ValueError("should begin with postgresql://")
        return url


class ContentSettings(BaseSettings):
    model_config = Settings.model_config

    content_dir: Path | None = Field(default=None, description="Extra game content, in a folder per game.")
