"""Teaching a box which cards a group took in which story.

Only learned cards are written. The decks are left alone: a card added there could complete one, and a
complete deck charges for every code that it lacks.
"""

from dataclasses import dataclass

from django.db import transaction

from companion.boxes.models import LearnedCard, Story
from companion.boxes.revisions import renew_revision
from companion.campaigns.cards import box_for_rules
from companion.campaigns.models import Campaign, TimeSheet
from companion.campaigns.rules.cards.box import Deck


@dataclass(frozen=True)
class Lesson:
    """What one story's trail holds besides its first card. Each list is sorted, which hides the route."""

    story: Story
    under_way: bool
    new: list[str]
    known: list[str]
    # Taken by the group, though the complete deck lacks them: one of the two was mistyped.
    contradicted: list[str]


def lessons_of(campaign: Campaign) -> list[Lesson]:
    """A story that the box has since lost, or moved to another part, teaches nothing."""
    box = box_for_rules(campaign.box)
    stories = {
        (story.part.number, story.number): story for story in campaign.box.stories.select_related("part")
    }
    return [
        _lesson(sheet, story, box.part(sheet.part).main)
        for sheet in campaign.sheets.filter(on_paper=False)
        if (story := stories.get((sheet.part, sheet.story)))
    ]


@transaction.atomic
def learn_from(campaign: Campaign) -> int:
    """Gives the number of cards that were new."""
    cards = [
        LearnedCard(story=each.story, number=number) for each in lessons_of(campaign) for number in each.new
    ]
    LearnedCard.objects.bulk_create(cards, ignore_conflicts=True)
    renew_revision(campaign.box)
    return len(cards)


def _lesson(sheet: TimeSheet, story: Story, deck: Deck) -> Lesson:
    taken = set(sheet.trail.split()[1:]) - {story.first_card}
    known = taken & {card.number for card in story.learned_cards.all()}
    contradicted = set(filter(deck.surely_lacks, taken - known))
    new = taken - known - contradicted
    return Lesson(story, sheet.ended_at is None, sorted(new), sorted(known), sorted(contradicted))
