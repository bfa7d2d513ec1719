"""Where a plain form leaves the browser, and what it is told."""

import pytest

from tests.campaigns.group import Group

AS_A_BROWSER = {"Accept": "text/html,*/*;q=0.8"}


@pytest.fixture
def group(db):
    return Group.begin("asylum").play("start", "end")


@pytest.mark.parametrize(
    ("action", "fields", "page"),
    [
        ("times", {"story": 1, "back": 1, "start": "soon"}, "story/1/"),
        ("paper", {}, "from-paper/"),
        ("note", {}, ""),
        ("players", {"players": "x" * 41}, "campaign/"),
        ("delete", {}, "manage/"),
    ],
)
def test_a_refusal_names_the_address_of_its_page(group, action, fields, page):
    answer = group.client.post(f"{group.url}{action}/", fields)
    assert answer.status_code == 422
    assert f'data-address="{group.url}{page}"' in answer.text
    assert group.get(f"{action}/", headers=AS_A_BROWSER).url == group.url


def test_a_browser_at_any_other_forms_address_is_led_back(client, db):
    game = client.post("/irongate/", {"players": "Ada\nKai\nNoor"}).url
    assert client.get(f"{game}done/", headers=AS_A_BROWSER).url == game
    assert client.get("/campaigns/", headers=AS_A_BROWSER).url == "/"


@pytest.mark.parametrize(
    ("action", "fields"), [("players", {"players": "Ada"}), ("new-link", {}), ("delete", {"confirm": "yes"})]
)
def test_good_news_has_a_tick_and_no_warning_sign(group, action, fields):
    page = group.client.post(f"{group.url}{action}/", fields, follow=True).text
    assert ("good-news" in page, '#right"' in page, '#note"' in page) == (True, True, False)


def test_a_refusal_keeps_its_warning_sign(group):
    page = group.post("players", players="x" * 41).text
    assert ("good-news" in page, '#note"' in page) == (False, True)
