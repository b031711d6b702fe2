import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path

from pydantic import Field, field_validator

from hangjack_runtime.origins import Origins, PublicUrl
from hangjack_runtime.settings import Settings

MAX_AD_HOSTS = 50

_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
# These are written into a header, where a space or a semicolon would begin another source or directive.
AD_ORIGIN = re.compile(
    rf"(?:https://(?:\*\.)?(?:{_LABEL}\.)+{_LABEL}|https?://(?:localhost|127\.0\.0\.1))(?::[0-9]{{1,5}})?"
)


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _ad_origins(text: str) -> list[str]:
    hosts = [host.lower().removesuffix("/") for host in _items(text)]
    origins = [host if "://" in host else f"https://{host}" for host in hosts]
    for host, origin in zip(hosts, origins, strict=True):
        if not AD_ORIGIN.fullmatch(origin):
            raise ValueError(f"{host!r} is not an HTTPS host such as ads.example.com or *.cdn.example.com")
    if len(origins) > MAX_AD_HOSTS:
        raise ValueError(f"should name {MAX_AD_HOSTS} hosts at most")
    return origins


def _networks(text: str) -> list[IPv4Network | IPv6Network]:
    networks = [ip_network(item) for item in _items(text)]
    if any(network.prefixlen == 0 for network in networks):
        raise ValueError("would let every client choose its own address; name the proxies' network")
    return networks


class GatewaySettings(Settings):
    host: str = Field(default="127.0.0.1", description="The address that the gateway listens on.")
    port: int = Field(default=8000, ge=1, le=65535, description="The port that players connect to.")
    listen_fd: int | None = Field(default=None, description="An inherited socket, in place of host and port.")
    public_url: PublicUrl | None = Field(
        default=None,
        description="The site's address, with no path. Facebook, payment providers and link previews use it.",
    )
    allowed_origins: Origins = Field(
        default="",
        description="Other pages whose cookies count, such as `https://example.com`, with commas between.",
    )
    max_connections: int = Field(default=50_000, ge=1, description="The most sockets on one gateway.")
    heartbeat_seconds: float = Field(default=5, gt=0, le=5, description="How often a socket is pinged.")
    trusted_proxies: str = Field(
        default="",
        description="Addresses or networks, with commas between, whose `X-Forwarded-For` and `-Proto` count.",
    )
    ad_hosts: str = Field(
        default="",
        description="Hosts that pages may ask for ads' tags, images and videos, with commas between.",
    )
    legal_dir: Path | None = Field(
        default=None, description="A folder whose `privacy.md` and `terms.md` replace the built-in pages."
    )

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, text: str) -> str:
        _networks(text)
        return text

    @field_validator("ad_hosts")
    @classmethod
    def _are_hosts(cls, text: str) -> str:
        _ad_origins(text)
        return text

    @property
    def trusted_networks(self) -> list[IPv4Network | IPv6Network]:
        return _networks(self.trusted_proxies)

    @property
    def ad_origins(self) -> list[str]:
        return _ad_origins(self.ad_hosts)
