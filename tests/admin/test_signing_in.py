import pytest
import time_machine
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from asylum.admin_site.signing_in import TRIES_PER_ADDRESS, TRIES_PER_BROWSER, TRY_PERIOD
from tests.admin.helpers import IMPORT, url

SIGNED_IN, WRONG, THROTTLED = 302, 200, 429

pytestmark = pytest.mark.usefixtures("admin_user")


def sign_in(client, password="password"):
    return client.post("/admin/login/", {"username": "admin", "password": password}).status_code


def test_after_too_many_wrong_tries_even_the_right_password_must_wait(client):
    assert {sign_in(client, "guess") for _ in range(TRIES_PER_BROWSER)} == {WRONG}
    assert sign_in(client) == THROTTLED
    assert sign_in(Client()) == SIGNED_IN
    with time_machine.travel(timezone.now() + TRY_PERIOD):
        assert sign_in(client) == SIGNED_IN


def test_a_guesser_without_cookies_shuts_out_only_strangers_at_the_same_address(client):
    sign_in(client)
    client.post("/admin/logout/")
    for _ in range(TRIES_PER_ADDRESS):
        sign_in(Client(), "guess")
    assert sign_in(Client()) == THROTTLED
    assert sign_in(Client(REMOTE_ADDR="127.0.0.2")) == SIGNED_IN
    assert sign_in(client) == SIGNED_IN


def test_the_tools_need_an_account_that_may_change_boxes(client, box):
    tools = [IMPORT, url(box.parts.first(), "backs/main"), "/admin/campaigns/campaign/1/learn/"]
    tools += [url(box, tool) for tool in ("check", "copy", "export")]
    assert all(client.post(tool).url.startswith("/admin/login/") for tool in tools)
    client.force_login(User.objects.create(username="guest", is_staff=True))
    assert {client.post(tool).status_code for tool in tools} == {403}
