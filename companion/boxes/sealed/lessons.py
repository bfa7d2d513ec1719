"""What a lent file teaches a box that is there: learned cards, which are never charged, and scores.

Its links and backs stay out. The box would take one route for all the routes, or a deck for complete.
"""

from dataclasses import replace

from django.utils.translation import gettext as _

from companion.boxes.files.contents import CardKey, Contents
from companion.boxes.models import Box, Deck, LearnedCard, Story
from companion.boxes.revisions import renew_revision
from companion.boxes.whole import StoryDetails, WholeBox
from companion.spreadsheets import FileRefusal


def taught(before: WholeBox, lent: WholeBox) -> WholeBox:
    shared = [number for number, _first in before.contents.stories.items() & lent.contents.stories.items()]
    if not shared:
        raise FileRefusal(_("This lent file has none of that box’s stories. Import it as a new box."))
    return replace(before, stories=before.stories | {each: _story(each, before, lent) for each in shared})


def store_lessons(box: Box, after: WholeBox) -> None:
    stories = {story: after.stories[story.number] for story in box.stories.all()}
    for story, details in stories.items():
        story.seconds_to_beat = details.seconds_to_beat
    Story.objects.bulk_update(stories, ["seconds_to_beat"])
    cards = [LearnedCard(story=story, number=card) for story, it in stories.items() for card in it.learned]
    LearnedCard.objects.bulk_create(cards, ignore_conflicts=True)
    renew_revision(box)


def _story(number: int, before: WholeBox, lent: WholeBox) -> StoryDetails:
    own, theirs, first = before.stories[number], lent.stories[number], before.contents.stories[number]
    learned = (theirs.learned | _led_to(first, lent.contents)) - {first.number}
    if before.contents.counts()[first.deck_key] == before.contents.sizes.get(first.deck_key):
        learned &= {card.number for card in before.contents.backs() if card.deck_key == first.deck_key}
    score = theirs.seconds_to_beat if own.seconds_to_beat is None else own.seconds_to_beat
    return replace(own, learned=own.learned | learned, seconds_to_beat=score)


def _led_to(first: CardKey, contents: Contents) -> set[str]:
    found, waiting = {first.number}, [first.number]
    while waiting:
        number = waiting.pop()
        faces = (contents.cards.get(CardKey(first.part, deck, number), {}) for deck in Deck.values)
        new = {card for face in faces for card in face.get("next", "").split()} - found
        found |= new
        waiting += new
    return found
