from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from companion.tables.joining import owner_path
from tests.campaigns.group import Group

ADA = {"username": "ada", "password1": "moth-and-key", "password2": "moth-and-key"}


def test_a_new_installation_has_no_account():
    assert not User.objects.exists()


def test_the_owner_link_creates_the_admin_and_signs_them_in(client):
    page = client.post(owner_path(), ADA, follow=True)
    assert page.redirect_chain == [("/admin/", 302)]
    assert "Type the backs" in page.text


def test_it_creates_only_one_and_then_links_to_the_admin(client):
    client.post(owner_path(), ADA)
    page = Client().post(owner_path(), {**ADA, "username": "eve"})
    assert [user.username for user in User.objects.all()] == ["ada"]
    assert 'href="/admin/"' in page.text
    assert "asylum changepassword ada" in page.text


def test_a_wrong_key_creates_nobody(client):
    assert client.post(f"/owner/{'0' * 32}/", ADA).status_code == 404
    assert not User.objects.exists()


def test_a_weak_password_is_refused_with_the_reason(client):
    page = client.post(owner_path(), {**ADA, "password1": "password", "password2": "password"})
    assert "too common" in page.text
    assert not User.objects.exists()


def test_a_move_reads_no_session_even_in_an_admins_browser(admin_client):
    group = Group.begin("asylum", admin_client).play("start")
    with CaptureQueriesContext(connection) as queries:
        assert group.post("error").status_code == group.get().status_code == 200
    assert [query for query in queries if "django_session" in query["sql"] or "auth_" in query["sql"]] == []
