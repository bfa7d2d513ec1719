"""Play from here."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from asylum.in_play import is_anyone_playing
from companion.boxes.checking.survey import Survey
from companion.boxes.models import Box, Card
from companion.boxes.workshop.stories import add_story
from companion.campaigns.cards import box_for_rules
from companion.campaigns.game import ASYLUM
from companion.campaigns.models import Campaign
from companion.campaigns.rules.reached import reached
from companion.campaigns.rules.table_top.envelopes import envelopes
from companion.campaigns.trials.clearing import MOST_KEPT
from companion.tables import log
from companion.tables.models import Table
from companion.tables.playing import Tap, Undo, play
from tests.boxes.helpers import add_sample
from tests.boxes.illustrated import install_illustrated

pytestmark = pytest.mark.django_db


@pytest.fixture
def story():
    return install_illustrated().stories.get()


@pytest.fixture
def try_from(admin_client):
    def post(story, **place):
        answer = admin_client.post(reverse("admin:campaigns_trial", args=[story.pk]), place)
        table = Table.objects.latest("pk")
        assert answer.url == table.get_absolute_url()
        return log.read(table).state

    return post


def trail(campaign):
    return " ".join(step.card.code + "s" * step.card.supplementary for step in campaign.latest.trail)


@pytest.mark.parametrize(
    ("place", "cards", "handed_out"),
    [
        ({}, "0001", [1]),
        ({"card": "0075"}, "0001 0420 3140 0075", [1, 4]),
        ({"card": "5006"}, "0001 0420 3140 1188 5006", [1, 2, 3]),
        ({"card": "5006", "deck": "supplementary"}, "0001 0420 3140 2264 5006s", [1, 2]),
    ],
)
def test_a_trial_comes_to_its_card_as_a_group_would(try_from, story, place, cards, handed_out):
    campaign = try_from(story, **place)
    assert trail(campaign) == cards
    assert [each.number for each in envelopes(campaign, 1)] == handed_out
    assert (campaign.latest.status, campaign.latest.errors) == ("running", ())


def test_every_card_of_the_practice_box_can_be_played_from_its_story(try_from):
    box = Box.objects.get(slug="practice")
    for number, cards in Survey(box).routes.by_story.items():
        story = box.stories.get(number=number)
        for card in sorted(cards):
            met = trail(try_from(story, card=card.number, deck=card.deck)).split()
            assert (met[0], met[-1]) == (story.first_card, card.number + "s" * (card.deck != "main"))


def test_a_card_behind_an_earlier_storys_swap_is_reached_and_texts_go_on_screen(try_from):
    add_sample()
    campaign = try_from(Box.objects.get(slug="box").stories.get(number=2), card="7777")
    assert trail(campaign) == "0002 2210s 7777"
    assert campaign.latest.trail[-1].card.text == "To be continued by lamplight."


def test_a_later_story_has_what_the_group_carried_out_of_the_earlier_one(try_from, story):
    carried = []
    for tried, card in [(story, "9031"), (add_story(story.part, "Next morning"), "")]:
        campaign = try_from(tried, card=card)
        carried.append(reached(campaign, campaign.latest, box_for_rules(story.box)).carried)
    assert (trail(campaign), campaign.latest.story) == ("0002", 2)
    assert carried[0] == carried[1] != ()


def test_a_later_story_is_tried_alone_while_the_earlier_one_has_no_end(try_from, story):
    story.part.cards.filter(kind="end").delete()
    later = add_story(story.part, "Next morning")
    story.part.cards.filter(number="0002").update(next="4444")
    Card.objects.create(part=story.part, deck="main", number="4444", kind="story", text="Toast")
    campaign = try_from(later, card="4444")
    assert (trail(campaign), len(campaign.sheets)) == ("0002 4444", 1)


def test_undo_walks_back_along_the_route(try_from, story):
    try_from(story, card="3140")
    played = play(ASYLUM, Table.objects.get().key, Undo(), Tap())
    assert trail(played.scene.history.state) == "0001 0420"


@pytest.mark.parametrize(("deck", "cards"), [("main", "4444"), ("supplementary", "4444s")])
def test_the_story_begins_on_a_card_that_no_route_reaches(try_from, story, deck, cards):
    Card.objects.create(part=story.part, deck=deck, number="4444", kind="story", next="9900", text="Lost")
    assert trail(try_from(story, card="4444", deck=deck)) == cards


def test_a_box_of_backs_is_tried_beside_its_cards(try_from):
    assert trail(try_from(Box.objects.get(slug="asylum").stories.get(number=2))) == "0002"


@pytest.mark.parametrize("place", [{"card": "4444"}, {"card": "\0"}, {"card": "0420", "deck": "other"}])
def test_an_unwritten_card_is_refused_in_the_workshop(admin_client, story, place):
    answer = admin_client.post(reverse("admin:campaigns_trial", args=[story.pk]), place)
    assert answer.url == reverse("admin:boxes_workshop", args=[story.pk])
    assert "not written yet" in admin_client.get(reverse("admin:index")).text
    assert not Table.objects.exists()


def test_only_an_admin_may_try(client, story):
    assert "login" in client.post(reverse("admin:campaigns_trial", args=[story.pk])).url
    assert not Table.objects.exists()


def test_the_way_back_leads_to_the_card_on_the_table(admin_client, try_from, story):
    try_from(story, card="5006", deck="supplementary")
    back = reverse("admin:campaigns_trial_back", args=[Campaign.objects.get().pk])
    workshop = reverse("admin:boxes_workshop", args=[story.pk])
    assert admin_client.get(back).url == f"{workshop}?card=5006&deck=supplementary"
    Table.objects.all().delete()
    assert "thrown away" in admin_client.get(back, follow=True).text


def test_a_trial_teaches_nothing_and_keeps_no_laptop_awake(admin_client, try_from, story):
    try_from(story, card="9031")
    learn = reverse("admin:campaigns_campaign_learn", args=[Campaign.objects.get().pk])
    assert admin_client.post(learn).status_code == 404
    assert learn not in admin_client.get(reverse("admin:campaigns_campaign_changelist")).text
    assert not is_anyone_playing()


def test_trials_do_not_pile_up_and_take_no_real_campaign_with_them(client, try_from, story):
    client.post("/campaigns/", {"box": story.box.slug})
    for _ in range(MOST_KEPT + 2):
        try_from(story)
    assert Table.objects.count() == MOST_KEPT + 1
    Table.objects.update(played_at=timezone.now() - timedelta(days=2))
    try_from(story)
    assert sorted(Campaign.objects.values_list("is_trial", flat=True)) == [False, True]


def test_a_trial_is_on_no_list_and_its_screen_alone_says_what_it_is(admin_client, try_from, story):
    try_from(story)
    trial = Table.objects.get().get_absolute_url()
    assert "Back to the workshop" in admin_client.get(trial).text
    assert trial not in admin_client.get("/").text
    assert "trial" not in admin_client.post("/campaigns/", {"box": story.box.slug}, follow=True).text


def test_a_box_is_deleted_with_its_trials(admin_client, try_from, story):
    try_from(story, card="9031")
    admin_client.post(reverse("admin:boxes_box_delete", args=[story.box.pk]), {"post": "yes"})
    assert not Box.objects.filter(pk=story.box.pk).exists()
    assert not Table.objects.exists()
