"""Ports, addresses and probes."""

import errno
import http.client
import ipaddress
import socket
import sys
from contextlib import ExitStack, closing

import psutil

from hangjack_ops.errors import CommandError

LOOPBACK = "127.0.0.1"
BACKLOG = 4096
PROBE_SECONDS = 1.0
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "cni", "flannel")


def listen(host: str, port: int) -> socket.socket:
    """The public port. Gateways share it, and connections wait on it while one restarts."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        both = family == socket.AF_INET6 and address[0] == "::"
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (OSError, ValueError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                line = f"Port {port} is in use by another program. Stop it, or choose another with --port."
            case errno.EACCES:
                line = f"Only root may listen on port {port}. Choose one above 1023 with --port."
            case _:
                line = f"Cannot listen on {host!r}: it is not an address of this machine. Check --host."
        raise CommandError(line) from error


def reserve_port(resources: ExitStack, wanted: int = 0) -> int:
    """A loopback port for a child, `wanted` if it is free, kept from others while that child restarts.

    On Linux a socket that is bound but not listening keeps the port out of the free pool, and still
    lets a server bind it by number. Elsewhere it would block that server too.
    """
    holder = resources.enter_context(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        holder.bind((LOOPBACK, wanted))
    except (OSError, OverflowError):
        holder.bind((LOOPBACK, 0))
    port: int = holder.getsockname()[1]
    if sys.platform != "linux":
        holder.close()
    return port


def is_wildcard(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_unspecified


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses that someone on the same network could use."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = [
        ipaddress.ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in up and not name.startswith(VIRTUAL_INTERFACES)
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    return [str(address) for address in addresses if not address.is_loopback and not address.is_link_local]


def answers_ready(host: str, port: int) -> bool:
    # urllib is avoided, since it would send the probe to whatever proxy the environment names.
    try:
        with closing(http.client.HTTPConnection(host, port, timeout=PROBE_SECONDS)) as connection:
            connection.request("GET", "/readyz")
            response = connection.getresponse()
            response.read()
            return response.status == http.HTTPStatus.OK
    except (OSError, http.client.HTTPException):
        return False
