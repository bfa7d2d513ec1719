"""The names by which a home reaches this machine. Any other Host header may be a DNS-rebinding page."""

import ipaddress
import socket
import time
from collections.abc import Callable
from functools import lru_cache

import ifaddr
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host
from django.shortcuts import render

# Suffixes that home routers and mDNS give to a machine's name.
HOME_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".localdomain", ".internal", ".fritz.box")
# The adapters of containers, virtual machines and VPNs have private addresses too, which no phone reaches.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "hyper-v")
RECHECK_SECONDS = 5

IPAddress = ipaddress.IPv4Address | ipaddress.IPv6Address


def is_ours(host_header: str) -> bool:
    name, _port = split_domain_port(host_header)
    if validate_host(name, settings.EXTRA_HOSTS):
        return True
    try:
        address = ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost" or name in _machine_names()
    return address.is_loopback or address.is_unspecified or address in _adapters_now()


def home_addresses() -> list[str]:
    """This machine's IPv4 addresses on its networks, the likeliest for a phone first."""
    found = {
        address: adapter.lower().startswith(VIRTUAL_ADAPTERS)
        for address, adapter in _adapters_now().items()
        if address.version == 4 and not address.is_loopback and not address.is_link_local
    }
    likeliest = sorted(found, key=lambda a: (found[a], not str(a).startswith("192.168."), not a.is_private))
    return [str(address) for address in likeliest]


def local_name() -> str:
    return f"{_short_name()}.local"


def link_for_phones(request: HttpRequest, path: str) -> str:
    """The full address of a page. "localhost" would lead a phone to itself, so our address replaces it."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    name, port = split_domain_port(request.get_host())
    is_this_machine = name in ("localhost", "[::1]", "0.0.0.0") or name.startswith("127.")
    if is_this_machine and settings.SERVES_THE_NETWORK and (addresses := home_addresses()):
        return f"{request.scheme}://{addresses[0]}{':' if port else ''}{port}{path}"
    return request.build_absolute_uri(path)


def refuse_other_hosts(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[..., HttpResponse]:
    """Middleware in place of ALLOWED_HOSTS, which is fixed at start-up while a laptop's address is not."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if is_ours(request.get_host()):
            return get_response(request)
        return render(request, "site/other_host.html", status=400)

    return middleware


def _short_name() -> str:
    return socket.gethostname().lower().partition(".")[0]


def _machine_names() -> set[str]:
    return {socket.gethostname().lower(), *(_short_name() + domain for domain in HOME_DOMAINS)}


def _adapters_now() -> dict[IPAddress, str]:
    return _adapters(int(time.monotonic() / RECHECK_SECONDS))


@lru_cache(maxsize=1)
def _adapters(_period: int) -> dict[IPAddress, str]:
    return {
        ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    }
