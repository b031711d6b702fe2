"""What the operator's own proxies say of a request. Anyone else's forwarding headers count for nothing."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

MAX_HOPS = 8
#: A trusted proxy says that the browser asked for these hosts, which may not be the `Host` that it sends.
FORWARDED_HOSTS = web.RequestKey("forwarded_hosts", list[str])


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port, and a dual-stack socket reports IPv4 inside IPv6."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


class Proxies:
    def __init__(self, trusted: Sequence[IPv4Network | IPv6Network]) -> None:
        self._trusted = trusted

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """After this, `remote` and `scheme` are those of the client's own connection."""
        if self._trusts(request.remote):
            request[FORWARDED_HOSTS] = _forwarded_hosts(request)
        if hdrs.X_FORWARDED_FOR in request.headers or hdrs.X_FORWARDED_PROTO in request.headers:
            scheme = "https" if self.is_https(request) else "http"
            request = request.clone(remote=self._client_of(request), scheme=scheme)
        return await handler(request)

    def is_https(self, request: web.Request) -> bool:
        return self._trusts(request.remote) and _listed(request, hdrs.X_FORWARDED_PROTO)[-1:] == ["https"]

    def _client_of(self, request: web.Request) -> str:
        """Each proxy appends whom it heard from, so all that is left of the first stranger may be forged."""
        client = request.remote or ""
        for hop in reversed(_listed(request, hdrs.X_FORWARDED_FOR)[-MAX_HOPS:]):
            if not self._trusts(client) or (address := parse_address(hop)) is None:
                break
            client = str(address)
        return client

    def _trusts(self, remote: str | None) -> bool:
        address = parse_address(remote) if remote and self._trusted else None
        return address is not None and any(address in network for network in self._trusted)


def _forwarded_hosts(request: web.Request) -> list[str]:
    hosts = _listed(request, hdrs.X_FORWARDED_HOST)[:1]
    ports = _listed(request, "X-Forwarded-Port")[:1]
    return [*hosts, *(f"{host}:{port}" for host in hosts or [request.host] for port in ports)]


def _listed(request: web.Request, header: str) -> list[str]:
    return [item.strip().lower() for line in request.headers.getall(header, ()) for item in line.split(",")]
