"""What an author does to a card besides typing in it."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from companion.boxes.admin.card_form import stories_begun_by
from companion.boxes.admin.checks import check_room_for_one_more
from companion.boxes.files import FACE_COLUMNS
from companion.boxes.models import Card, Deck, Kind, LearnedCard, Part, Story
from companion.boxes.revisions import renew_revision
from companion.boxes.workshop.draft import draft_of, put_draft
from companion.boxes.workshop.kinds import has_ways, renumber_set_aside
from companion.boxes.workshop.numbers import is_made_up_here, suggest_number


def write_card(story: Story, deck: str, number: str) -> Card:
    """A new card has the story's symbol, and a twin begins as a copy. A real card begins as a back."""
    cards = story.part.cards
    if card := cards.filter(deck=deck, number=number).first():
        return card
    check_room_for_one_more(story.part, deck)
    if not is_made_up_here(story.box):
        return cards.create(deck=deck, number=number)
    main = cards.filter(deck=Deck.MAIN)
    symbol = main.filter(number=story.first_card).values_list("symbol", flat=True).first() or ""
    face = main.filter(number=number).values(*FACE_COLUMNS).first() or {"kind": Kind.STORY, "symbol": symbol}
    return cards.create(deck=deck, number=number, **face)


def add_way(card: Card) -> str:
    """Leads the card to a free number, and gives that."""
    if not has_ways(card.kind):
        raise ValidationError(_("This kind of card leads nowhere."))
    draft, number = draft_of(card), suggest_number(card.part)
    draft.add_way(number)
    put_draft(card, draft)
    card.save()
    return number


def remove_way(card: Card, number: str) -> None:
    draft = draft_of(card)
    draft.remove_way(number)
    put_draft(card, draft)
    card.save()


def delete_card(card: Card) -> None:
    """Links to it stay, and show on the map as a card that is not written yet."""
    if reasons := stories_begun_by(card):
        raise ValidationError(reasons)
    card.delete()


def renumber(part: Part, old: str, new: str) -> None:
    """Its twin, the links to it, its story and a lock that it opens all follow."""
    if old == new:
        return
    if part.cards.filter(number=new).exists() or part.stories.filter(first_card=new).exists():
        raise ValidationError(_("There is a card %(card)s already.") % {"card": new})
    cards = list(part.cards.all())
    for card in cards:
        _follow(card, old, new)
    Card.objects.bulk_update(cards, ["number", "next", "replace", "text", "set_aside"])
    part.stories.filter(first_card=old).update(first_card=new)
    part.envelopes.filter(code=old).update(code=new)
    learned = LearnedCard.objects.filter(story__part=part)
    learned.filter(number=new).delete()
    learned.filter(number=old).update(number=new)
    renew_revision(part.box)


def _follow(card: Card, old: str, new: str) -> None:
    if card.number == old:
        card.number = new
    card.replace = " ".join(dict.fromkeys(new if each == old else each for each in card.replace.split()))
    renumber_set_aside(card, old, new)
    if old in card.next.split():
        draft = draft_of(card)
        draft.remove_way(new)
        draft.ways[draft.numbers.index(old)].number = new
        put_draft(card, draft)
