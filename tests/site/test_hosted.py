"""Hosted mode. The tests stand in for the proxy, on loopback."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from asylum import environment
from companion.tables import joining
from tests.remote import Remote

PUBLIC_URL = "https://games.test"
FROM_THE_PROXY = {"Host": "games.test", "Origin": PUBLIC_URL, "X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def hosted(migrated, tmp_path_factory):
    server = migrated.copy_in(tmp_path_factory.mktemp("hosted"), ASYLUM_PUBLIC_URL=PUBLIC_URL + "/")
    yield server.start()
    server.stop()


def visitor(server, **headers):
    return Remote(server, headers={**FROM_THE_PROXY, **headers})


def test_the_deployment_check_is_clean(hosted):
    assert "no issues (0 silenced)" in hosted.succeed("check", "--deploy")


def test_play_works_with_secure_cookies_and_public_links(hosted):
    script = visitor(hosted).begin("asylum")
    script.post("/language/", language="en")
    with script.events() as stream:
        assert stream.next_message()["id"] == "1"
    invitation = script.get(script.path + "invite/")
    assert PUBLIC_URL + script.path in invitation.text
    assert "firewall" not in invitation.text + hosted.banner
    assert "max-age" in invitation.headers["Strict-Transport-Security"]
    assert [cookie["secure"] for cookie in script.cookies.values()] == [True] * 3
    assert f"{PUBLIC_URL}/owner/" in hosted.banner


def test_plain_http_is_sent_to_the_public_address_but_for_the_health_check(hosted):
    assert Remote(hosted).get("/join/").headers["Location"] == f"{PUBLIC_URL}/join/"
    assert Remote(hosted).get("/healthz").status == 200


def test_limits_count_by_the_address_that_the_proxy_saw(hosted):
    def guess(forwarded_for):
        script.cookies.pop("asylum_browser", None)
        return script.post("/join/", {"X-Forwarded-For": forwarded_for}, code="WRONG").status

    script = visitor(hosted)
    claims = (f"198.51.100.{number}, 192.0.2.1" for number in range(joining.TRIES_PER_ADDRESS + 1))
    assert list(map(guess, claims))[-2:] == [422, 429]
    assert guess("192.0.2.2") == 422


def test_forwarded_headers_count_only_from_the_proxy_and_only_in_hosted_mode(install, server):
    elsewhere = install(ASYLUM_PUBLIC_URL=PUBLIC_URL, ASYLUM_PROXIES="127.0.0.2").start()
    assert visitor(elsewhere).get("/").status == 301
    assert not Remote(server, headers={"X-Forwarded-Proto": "https"}).cookies["asylum_browser"]["secure"]


@pytest.mark.parametrize(
    ("variable", "value", "read"),
    [
        ("ASYLUM_PUBLIC_URL", "http://games.test", environment.public_url),
        ("ASYLUM_PUBLIC_URL", "https://games.test/asylum?x=1", environment.public_url),
        ("ASYLUM_PUBLIC_URL", "https://me:secret@games.test/", environment.public_url),
        ("ASYLUM_BASE_PATH", "/a/../b/", environment.base_path),
        ("ASYLUM_PROXIES", "*", environment.trusted_proxies),
        ("DATABASE_URL", "mysql://me:secret@games.test/asylum", lambda: environment.database(None)),
        ("DATABASE_URL", "postgres://me:secret#@games.test/asylum", lambda: environment.database(None)),
    ],
)
def test_a_faulty_variable_is_named_and_no_password_is_repeated(monkeypatch, variable, value, read):
    monkeypatch.setenv(variable, value)
    with pytest.raises(ImproperlyConfigured, match=variable) as raised:
        read()
    assert "secret" not in str(raised.value)
