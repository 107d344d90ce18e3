"""Which visitor a request comes from, as far as limits are concerned."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection

Network = IPv4Network | IPv6Network


def visitor_of(connection: HTTPConnection, proxies: Sequence[Network]) -> str:
    """Each proxy adds whom it heard from to `X-Forwarded-For`, which a visitor can begin with any
    text. So it is read from its end, and only for as long as a trusted proxy is speaking."""
    if not (connection.client and (address := _read(connection.client.host))):
        return ""
    hops = ",".join(connection.headers.getlist("x-forwarded-for")).split(",")
    while hops and any(address in proxy for proxy in proxies) and (earlier := _read(hops.pop())):
        address = earlier
    # One home has a whole /56 of IPv6 addresses to choose from.
    return str(address if address.version == 4 else IPv6Network((int(address), 56), strict=False))


def _read(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if text.startswith("[") or text.count(":") == 1:  # some proxies add the port
        text = text[1:].partition("]")[0] if text.startswith("[") else text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
