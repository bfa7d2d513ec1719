"""The machine's adapters are made up here. Nothing is sent to any of these addresses."""

from types import SimpleNamespace

import pytest
from django.test import RequestFactory

from asylum.serving import addresses


@pytest.fixture
def adapters(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7", "eth0": ("fd00::7", 0, 0)}

    def get_adapters():
        return [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]

    monkeypatch.setattr("ifaddr.get_adapters", get_adapters)
    monkeypatch.setattr("socket.gethostname", lambda: "Kitchen")
    addresses._adapters.cache_clear()
    yield found
    addresses._adapters.cache_clear()


@pytest.mark.parametrize(
    "host",
    ["localhost:8000", "127.0.0.1", "[::1]:80", "10.0.0.7:8000", "[fd00::7]", "KITCHEN.local.", "kitchen"],
)
def test_the_names_by_which_a_home_reaches_it_are_accepted(adapters, client, db, host):
    assert client.get("/", headers={"host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["example.com", "10.0.0.8", "other.local", "kitchen.local.example.com", "a b"]
)
@pytest.mark.parametrize("path", ["/", "/healthz", "/static/site/base.css"])
def test_other_hosts_are_refused(adapters, client, host, path):
    assert client.get(path, headers={"host": host}).status_code == 400


def test_a_new_address_is_accepted_without_a_restart(adapters, monkeypatch):
    assert not addresses.is_ours("10.0.0.9")
    adapters["wlan0"] = "10.0.0.9"
    later = addresses.time.monotonic() + addresses.RECHECK_SECONDS
    monkeypatch.setattr(addresses, "time", SimpleNamespace(monotonic=lambda: later))
    assert addresses.is_ours("10.0.0.9")


@pytest.mark.parametrize(
    ("host", "serves_the_network", "link"),
    [
        ("localhost:8000", True, "http://10.0.0.7:8000/c/"),
        ("localhost:8000", False, "http://localhost:8000/c/"),
        ("kitchen.local:8000", True, "http://kitchen.local:8000/c/"),
    ],
)
def test_an_invitation_gives_an_address_that_a_phone_can_reach(
    adapters, settings, host, serves_the_network, link
):
    settings.SERVES_THE_NETWORK = serves_the_network
    assert addresses.link_for_phones(RequestFactory().get("/", headers={"host": host}), "/c/") == link
