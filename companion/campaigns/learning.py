"""Teaching a box which cards a group took in which story, and the backs that it typed.

A card that was taken is never added to a deck: it could complete one, and a complete deck charges for every
code that it lacks. For the same reason, backs are copied only from a deck that nothing speaks against.
"""

from dataclasses import dataclass

from django.db import transaction

from companion.boxes.backs import Backs, Change
from companion.boxes.files.contents import DeckKey
from companion.boxes.files.decks import deck_name
from companion.boxes.models import LearnedCard, Story
from companion.boxes.revisions import renew_revision
from companion.campaigns.cards import box_for_rules
from companion.campaigns.models import Campaign, TimeSheet
from companion.campaigns.rules import state
from companion.campaigns.rules.cards.backs import cards_seen
from companion.campaigns.rules.cards.box import Deck
from companion.campaigns.rules.cards.lent_backs import has_room
from companion.tables.log import history_of


@dataclass(frozen=True)
class Lesson:
    """What one story's trail holds besides its first card. Each list is sorted, which hides the route."""

    story: Story
    under_way: bool
    new: list[str]
    known: list[str]
    # Taken by the group, though the complete deck lacks them: one of the two was mistyped.
    contradicted: list[str]


@dataclass(frozen=True)
class BacksLesson:
    """The backs of one deck that the group has typed and the box lacks."""

    deck: DeckKey
    new: list[str]
    total: int  # with the box's own
    size: int | None
    doubts: int
    # Taken by the group, though these backs leave no room for them.
    contradicted: list[str]

    @property
    def name(self) -> str:
        return deck_name(self.deck)

    @property
    def is_too_many(self) -> bool:
        return self.size is not None and self.total > self.size

    @property
    def to_copy(self) -> list[str]:
        """All or none: nobody knows which back is the mistyped one, and players cannot mend a box's."""
        return [] if self.doubts or self.contradicted or self.is_too_many else self.new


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


def backs_lessons_of(campaign: Campaign) -> list[BacksLesson]:
    box, played = box_for_rules(campaign.box), history_of(campaign.table).state
    lessons = (
        _backs_lesson(own, box.part(own.part).deck(own.deck), played)
        for own in played.backs
        if own.part in box.parts and not box.on_screen
    )
    return sorted((each for each in lessons if each.new), key=lambda each: each.deck)


@transaction.atomic
def copy_backs(campaign: Campaign) -> int:
    """Gives the number of backs that were new."""
    # Locked first, as the admin's own typing does, so that the decks are judged as they will be written.
    parts = {part.number: part for part in campaign.box.parts.select_for_update()}
    campaign.box.refresh_from_db()
    lessons = [each for each in backs_lessons_of(campaign) if each.to_copy]
    for each in lessons:
        Backs(parts[each.deck.part], each.deck.deck).change(Change(card, listed=True) for card in each.new)
    return sum(len(each.new) for each in lessons)


def _backs_lesson(own: state.Backs, printed: Deck, played: state.Campaign) -> BacksLesson:
    together = own.cards.union(printed.cards)
    unlisted = (cards_seen(played, own.part) if own.deck == "main" else played.replaced(own.part)) - together
    return BacksLesson(
        DeckKey(own.part, own.deck),
        new=[] if printed.is_complete else sorted(own.cards.difference(printed.cards)),
        total=len(together),
        size=printed.size,
        doubts=len(own.doubts),
        contradicted=[] if has_room(together, unlisted, printed.size) else sorted(unlisted),
    )


def _lesson(sheet: TimeSheet, story: Story, deck: Deck) -> Lesson:
    taken = set(sheet.trail.split()[1:]) - {story.first_card}
    known = taken & {card.number for card in story.learned_cards.all()}
    contradicted = set(filter(deck.surely_lacks, taken - known))
    new = taken - known - contradicted
    return Lesson(story, sheet.ended_at is None, sorted(new), sorted(known), sorted(contradicted))
