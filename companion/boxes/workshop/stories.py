"""Beginning a story, from its title alone."""

from django.db.models import Max

from companion.boxes.models import Box, Deck, Part, Story
from companion.boxes.workshop.cards import write_card
from companion.boxes.workshop.numbers import check_is_made_up_here, free_first_card, numbers_in_use
from companion.contents.slugs import free_slug


def begin_box(title: str, author: str) -> Story:
    box = Box.objects.create(
        slug=free_slug(Box, title), name=title, on_screen=True, sizes_follow_cards=True, author=author
    )
    return add_story(box.parts.create(number=1), title)


def add_story(part: Part, title: str) -> Story:
    check_is_made_up_here(part.box)
    last = part.box.stories.aggregate(last=Max("number", default=0))["last"]
    first_card = free_first_card(numbers_in_use(part))
    story = part.stories.create(box=part.box, number=last + 1, first_card=first_card, title=title)
    card = write_card(story, Deck.MAIN, first_card)
    card.text = f"# {title}"
    card.save()
    return story
