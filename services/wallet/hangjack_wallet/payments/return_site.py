"""This module chooses the address to which a provider sends the buyer afterwards.

Anyone can start a checkout and pass its link on, so the address is never one that a stranger could own.
"""

import re
from ipaddress import ip_address

import structlog

from hangjack_events.errors import Refusal
from hangjack_wallet.settings import WalletSettings

log = structlog.get_logger()

ORIGIN = re.compile(r"https?://(?:(?P<name>[a-z0-9.-]+)|\[(?P<v6>[0-9a-f:]+)\])(?::[0-9]{1,5})?")
LOCAL_NAME = re.compile(r"localhost|[a-z][a-z0-9-]*\.local")


def return_site(settings: WalletSettings, origin: str | None) -> str:
    if settings.public_url:
        return str(settings.public_url).rstrip("/")
    if origin is None:
        return _listening_at(settings.host.strip("[]"), settings.port)
    origin = origin.lower()
    allowed = settings.allowed_origins.split(",")
    found = ORIGIN.fullmatch(origin)
    if found and (origin in allowed or _is_ours(found["name"] or found["v6"], settings.host)):
        return origin
    log.warning("a checkout came from an unknown address; set HANGJACK_PUBLIC_URL", origin=origin)
    raise Refusal(
        "unknown_origin", "Coins are not sold at this address until the operator sets HANGJACK_PUBLIC_URL."
    )


def _is_ours(host: str, listening_host: str) -> bool:
    if host == listening_host.strip("[]").lower():
        return True
    try:
        return ip_address(host).is_private
    except ValueError:
        return bool(LOCAL_NAME.fullmatch(host))


def _listening_at(host: str, port: int) -> str:
    if host in ("0.0.0.0", "::"):
        host = "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
