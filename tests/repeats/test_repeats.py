"""What counts as a repeat, who may have its answer, and for how long."""

from copy import deepcopy
from datetime import timedelta

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from companion.repeats import answers
from companion.repeats.keys import FIELD
from companion.repeats.models import Answer
from companion.tables import joining
from companion.tables.models import Table
from tests.campaigns.group import Group
from tests.repeats.forms import form_on

pytestmark = pytest.mark.django_db

PASSWORD = "moth-and-key"


@pytest.fixture
def browser():
    return Client(enforce_csrf_checks=True)


@pytest.fixture
def group():
    return Group.begin("asylum")


@pytest.fixture
def new_campaign(browser):
    return form_on(browser, "/", "/campaigns/")


def test_the_form_of_a_page_loaded_again_is_a_new_request(browser, new_campaign):
    assert new_campaign.send(browser).url != form_on(browser, "/", "/campaigns/").send(browser).url


def test_without_a_key_every_request_counts(browser, new_campaign):
    del new_campaign.fields[FIELD]
    assert new_campaign.send(browser).url != new_campaign.send(browser).url
    assert not Answer.objects.exists()


def test_a_form_that_comes_back_with_other_values_counts_even_if_it_once_had_them(browser, group):
    form = form_on(browser, f"{group.url}manage/", "rename/")
    for name in ("Moths", "Keys", "Moths"):
        form.send(browser, name=name)
        assert Table.objects.get().name == name


def test_another_file_of_the_same_name_is_a_new_request(browser, group):
    form = form_on(browser, "/c/open/", "open/")
    files = [group.get("campaign.json").content, group.play("start").get("campaign.json").content]
    opened = {form.send(browser, file=SimpleUploadedFile("saved.json", file)).url for file in files}
    assert len(opened) == 2


def test_the_notice_is_shown_even_if_the_first_answer_was_taken(browser, group):
    form = form_on(browser, f"{group.url}invite/", "new-link/")
    for _ in range(2):
        page = browser.get(form.send(browser).url).text
        assert "This is the new link" in page
        assert Table.objects.get().key in page


def test_another_browser_with_the_old_link_and_the_same_form_learns_nothing(browser, group):
    form = form_on(browser, f"{group.url}invite/", "new-link/")
    new_link = form.send(browser).url
    stranger = Client()
    stranger.get("/")
    assert form.send(stranger).status_code == 404
    assert form.send(browser).url == new_link


def test_a_repeat_does_not_lead_to_a_link_that_was_made_later(browser, group):
    form = form_on(browser, f"{group.url}invite/", "new-link/")
    form.send(browser)
    joining.replace_link(Table.objects.get())
    assert browser.get(form.send(browser).url).status_code == 404


def test_an_admins_answer_is_not_given_after_signing_out(browser, admin_user):
    browser.force_login(admin_user)
    form = form_on(browser, "/admin/packs/pack/add/")
    assert "login" not in form.send(browser, name="New", slug="new").url
    form_on(browser, "/admin/", "logout/").send(browser)
    assert "login" in form.send(browser, name="New", slug="new").url


@pytest.mark.parametrize("took_the_first_answer", [True, False])
def test_the_first_admin_ends_up_signed_in(browser, took_the_first_answer):
    form = form_on(browser, joining.owner_path(), joining.owner_path())
    form.fields |= {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
    before = deepcopy(browser.cookies)
    form.send(browser)
    if not took_the_first_answer:
        browser.cookies = before
    assert browser.get(form.send(browser).url).status_code == 200
    assert not any(secret in str(Answer.objects.values().get()) for secret in (PASSWORD, form.fields[FIELD]))


def test_a_refusal_is_not_kept(browser, new_campaign):
    assert new_campaign.send(browser, box="no-such-box").status_code == 422
    assert not Answer.objects.exists()


def test_an_answer_runs_out_and_is_swept_away(browser, new_campaign, group):
    first = new_campaign.send(browser).url
    form_on(browser, f"{group.url}manage/", "archive/").send(browser)
    with time_machine.travel(timezone.now() + answers.KEPT_FOR + timedelta(seconds=1)):
        assert new_campaign.send(browser).url != first
    assert Answer.objects.count() == 1


def test_with_no_further_form_it_is_forgotten_all_the_same(browser, new_campaign):
    new_campaign.send(browser)
    answers.forget_expired()
    assert Answer.objects.count() == 1
    with time_machine.travel(timezone.now() + answers.KEPT_FOR):
        answers.forget_expired()
    assert Answer.objects.count() == 0


def test_only_the_newest_answers_are_kept(browser, new_campaign, monkeypatch):
    monkeypatch.setattr(answers, "MOST_KEPT", 2)
    opened = [new_campaign.send(browser, **{FIELD: key}).url for key in "abc"]
    assert {answer.location for answer in Answer.objects.all()} == set(opened[1:])


def test_an_overlong_redirect_is_given_but_not_kept(browser):
    address = "/?" + "a" * 2000
    assert form_on(browser, "/", "/language/").send(browser, next=address).url == address
    assert not Answer.objects.exists()


@pytest.mark.parametrize("step", ["given_before", "keep"])
def test_trouble_with_the_kept_answers_fails_no_form(browser, new_campaign, monkeypatch, step):
    def fail(*_arguments):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(answers, step, fail)
    assert new_campaign.send(browser).url == Table.objects.get().get_absolute_url()
