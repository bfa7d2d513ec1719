import logging
import re

import pytest
from django.test import Client

from asylum.logs import RedactingFormatter
from companion.campaigns.urls import urlpatterns
from companion.tables import joining
from companion.tables.models import new_key

pytestmark = pytest.mark.django_db

PATTERNS = (re.sub("<int:number>|<slug:digest>", "1", str(route.pattern)) for route in urlpatterns)
ROUTES = [pattern for pattern in PATTERNS if "<slug:key>" in pattern]


@pytest.fixture
def url(client):
    url = client.post("/campaigns/", {"box": "asylum", "name": "Private club"}).url
    client.post(url + "start/")
    return url


@pytest.mark.parametrize("route", ROUTES)
def test_no_route_answers_without_the_key_even_to_the_browser_that_began_the_campaign(client, url, route):
    key = url.split("/")[2]
    for guess in (new_key(), key[:-1], key.swapcase(), "1"):
        path = "/c/" + route.replace("<slug:key>", guess)
        statuses = {client.get(path).status_code, client.post(path, {"confirm": "yes"}).status_code}
        assert statuses == ({404} if route.endswith("/backs/") else {404, 405})
    assert client.get(url + "state.json").json()["version"] == 1


def test_a_home_page_lists_only_what_its_browser_has_opened(client, url):
    stranger = Client()
    assert url in client.get("/").text
    assert "Private club" not in stranger.get("/").text
    stranger.get(url)
    assert url in stranger.get("/").text


def test_the_owner_link_lists_every_campaign_and_cannot_be_guessed(url, settings):
    link = joining.owner_path()
    assert url in Client().get(link).text
    assert Client().get(link[:-2] + "/").status_code == 404
    settings.SECRET_KEY = "another installation"
    assert Client().get(link).status_code == 404


def test_keys_stay_out_of_referrers_caches_and_logs(client, url):
    page = client.get(url)
    assert page.headers["Referrer-Policy"] == "strict-origin"
    assert "no-store" in page.headers["Cache-Control"]
    record = logging.makeLogRecord({"msg": "Failed: %s %s", "args": (url + "code/", joining.owner_path())})
    assert RedactingFormatter().format(record) == "Failed: /c/<key>/code/ /owner/<key>/"
