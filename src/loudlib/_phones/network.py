"""Which of this computer's addresses a phone in the room is likeliest to reach."""

import os
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr

from loudlib._system.trouble import Trouble

SETTING = "LOUDLIB_PHONE_ADDRESS"
NO_NETWORK = (
    "This computer is on no local network. Join the Wi-Fi, or a phone's hotspot, and try again."
)
ONLY_IPV6 = (
    "This network gives only IPv6 addresses, as some iPhones' hotspots do. Use the Wi-Fi or "
    "another hotspot, or set this computer's IPv4 address by hand to 172.20.10.3."
)

# In the order that home routers favour them.
_LOCAL = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_TRANSLATED = IPv4Network("192.0.0.0/29")  # stands in for IPv4 on such a network
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "utun", "tun", "tap", "wg"),
    *("zt", "tailscale", "hyper-v", "virtualbox", "vmware", "wireguard", "wintun"),
)


def is_local(address: str) -> bool:
    parsed = IPv4Address(address)
    return parsed.is_loopback or _range(parsed) is not None


def addresses() -> list[str]:
    """The best first, and never one that the internet could reach."""
    if chosen := os.environ.get(SETTING, "").strip():
        return [_checked(chosen)]
    adapters = list(ifaddr.get_adapters())
    if _only_ipv6([each for each in adapters if not _is_virtual(each)]):
        raise Trouble(ONLY_IPV6)
    found = [
        (_is_virtual(adapter), rank, each.ip)
        for adapter in adapters
        for each in adapter.ips
        if isinstance(each.ip, str) and (rank := _range(IPv4Address(each.ip))) is not None
    ]
    if not found:
        raise Trouble(NO_NETWORK)
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    return adapter.nice_name.lower().startswith(_VIRTUAL)


def _only_ipv6(adapters: list[ifaddr.Adapter]) -> bool:
    ips = (each.ip for adapter in adapters for each in adapter.ips)
    parsed = (ip_address(ip if isinstance(ip, str) else ip[0]) for ip in ips)
    usable = (ip for ip in parsed if not (ip.is_loopback or ip.is_link_local or ip in _TRANSLATED))
    return {ip.version for ip in usable} == {6}


def _range(address: IPv4Address) -> int | None:
    return next((rank for rank, network in enumerate(_LOCAL) if address in network), None)


def _checked(address: str) -> str:
    try:
        if is_local(address):
            return address
    except ValueError:
        pass
    raise Trouble(f'{SETTING} is "{address}", which is no local address such as 192.168.1.20.')
