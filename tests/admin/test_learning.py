import pytest

from companion.boxes.models import LearnedCard
from tests.admin.helpers import save, url
from tests.boxes.helpers import add, backs, contents
from tests.campaigns.group import Group
from tests.campaigns.rules.test_backs import PART_ONE


@pytest.fixture
def learn_url():
    group = Group.begin("asylum").play("start")
    for code, found in [("4172", "yes"), ("9999", "no_card"), ("3056", "yes")]:
        group.play(code).move("confirm", found=found)
    return url(group.play("end").table.campaign, "learn")


def verdict(code, story=1):
    return Group.begin("asylum", first_story=story).play("start", code).sheet["verdict"]["result"]


def test_the_preview_gives_counts_and_saves_nothing(admin_client, learn_url):
    page = admin_client.get(learn_url).text
    assert "Learn 2 cards" in page
    assert " 4172" not in page
    assert "3056 4172" in admin_client.get(learn_url, {"spoilers": "show"}).text
    assert verdict("4172") == "ask"


def test_the_next_group_has_learned_cards_accepted_and_is_asked_about_the_rest(admin_client, learn_url):
    before = contents("asylum")
    admin_client.post(learn_url)
    assert verdict("4172") == verdict("3056") == "accepted"
    assert verdict("9999") == verdict("4172", story=2) == "ask"
    assert contents("asylum") == before
    assert "nothing new" in admin_client.get(learn_url).text


def test_a_card_that_the_complete_deck_lacks_is_pointed_out_and_not_learned(admin_client, learn_url):
    add(backs([*range(100, 224), 4172]), "asylum", part=1)
    assert "lacks them: 1" in admin_client.get(learn_url).text
    admin_client.post(learn_url)
    assert [card.number for card in LearnedCard.objects.all()] == ["4172"]


def typed_by_a_group(cards, *steps):
    group = Group.begin("asylum")
    group.move("backs", cards=" ".join(cards))
    return group.play(*steps)


def test_a_groups_backs_are_announced_and_then_copied(admin_client, db):
    learn_url = url(typed_by_a_group(PART_ONE, "start", "1010").table.campaign, "learn")
    page = admin_client.get(learn_url).text
    assert "to be copied: 125" in page
    assert "They complete the deck" in page
    assert verdict("9999") == "ask"
    assert "Escape from the Asylum”: 125" in admin_client.post(learn_url, follow=True).text
    assert verdict("9999") == "no_card"
    assert "nothing new" in admin_client.get(learn_url).text


@pytest.mark.parametrize(
    ("cards", "steps", "in_the_box", "why"),
    [
        (["9990", *PART_ONE[1:]], [], [], "out of order"),
        (PART_ONE, ["start", "1011", "overrule"], [], "leave no room"),
        (PART_ONE, [], [5555], "more than the deck holds"),
    ],
)
def test_backs_that_something_speaks_against_are_left_out(admin_client, db, cards, steps, in_the_box, why):
    learn_url = url(typed_by_a_group(cards, *steps).table.campaign, "learn")
    if in_the_box:
        add(backs(in_the_box), "asylum", part=1)
    before = contents("asylum")
    page = admin_client.get(learn_url).text
    assert why in page
    assert " 1011" not in page
    admin_client.post(learn_url)
    assert contents("asylum") == before


def test_a_story_can_forget_what_it_learned(admin_client, learn_url, real_box):
    admin_client.post(learn_url)
    save(admin_client, real_box.stories.first(), title="Renamed")
    assert verdict("4172") == "accepted"
    save(admin_client, real_box.stories.first(), forget="on")
    assert verdict("4172") == "ask"
