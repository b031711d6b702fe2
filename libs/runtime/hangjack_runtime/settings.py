"""Settings come from `HANGJACK_*` variables. A service subclasses these to add its own."""

from pathlib import Path
from typing import Literal

from pydantic import Field, SecretStr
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


class StoreSettings(Settings):
    """For a service that owns a schema."""

    database_url: SecretStr
    database_connections: int = Field(default=8, ge=4, le=100, description="The most that a replica opens.")


class ContentSettings(BaseSettings):
    model_config = Settings.model_config

    content_dir: Path | None = Field(default=None, description="Extra game content, in a folder per game.")
