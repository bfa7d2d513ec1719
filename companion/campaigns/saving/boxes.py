"""How a campaign file names its box, and what is played with where that box is missing."""

import base64
import io
import secrets
from collections.abc import Container
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _

from companion.boxes.models import Box, Part, Story
from companion.boxes.sealed import seal
from companion.boxes.whole import load_whole
from companion.campaigns.cards import box_for_rules
from companion.campaigns.lending.borrowing import BroughtBox
from companion.campaigns.listing import playable_boxes
from companion.campaigns.models import Campaign
from companion.campaigns.rules import state
from companion.campaigns.rules.cards import box as rules_box
from companion.campaigns.rules.cards.same_box import could_be_played_with
from companion.campaigns.rules.cards.ways_of_play import Way, other_ways
from companion.campaigns.rules.checks.digits import is_card_number
from companion.campaigns.rules.log import facts_from_files
from companion.tables.transfer import Damaged


@dataclass(frozen=True)
class StoryStart:
    """What a story's set-up screen tells everyone. Without it, no later story could be begun."""

    number: int
    part: int
    first_card: str


@dataclass(frozen=True)
class NamedBox:
    slug: str
    name: str
    on_screen: bool
    stories: list[StoryStart]
    # A lent box is small, and nobody else has it, so it travels along: its sealed file, in base64.
    lent: str = ""


def named(campaign: Campaign) -> NamedBox:
    box = campaign.box
    stories = [StoryStart(*row) for row in box.stories.values_list("number", "part__number", "first_card")]
    on_screen = box.on_screen or campaign.missing_box_on_screen
    lent = seal(load_whole(box, with_pictures=False)) if box.is_borrowed and box.knows_one_route else b""
    return NamedBox(campaign.box_slug, box.name, on_screen, stories, base64.b64encode(lent).decode())


def check(box: NamedBox) -> None:
    try:
        Box(slug=box.slug, name=box.name).clean_fields()
    except ValidationError as error:
        raise Damaged(_("The name of its box cannot be read.")) from error
    numbers = {story.number for story in box.stories}
    first_cards = {(story.part, story.first_card) for story in box.stories}
    if not len(box.stories) == len(numbers) == len(first_cards) or not all(map(_is_sound, box.stories)):
        raise Damaged(_("Its list of stories cannot be read."))


def find(
    wanted: NamedBox, played: state.Campaign, overruled: Container[str] = (), way: Way | None = None
) -> Box | None:
    """An owner chooses a box's short name on importing it, so the full name counts too."""
    if borrowed := Box.objects.filter(slug=wanted.slug, is_borrowed=True).first():
        return borrowed
    stories = [rules_box.Story(each.number, each.part, each.first_card) for each in wanted.stories]
    namesakes = playable_boxes().filter(Q(slug=wanted.slug) | Q(name=wanted.name), on_screen=wanted.on_screen)
    likeliest = sorted(namesakes, key=lambda box: box.slug != wanted.slug)
    fitting = (b for b in likeliest if could_be_played_with(played, stories, box_for_rules(b), overruled))
    # Either way takes the listed cards for all the cards, so half a namesake would charge right codes.
    return next((b for b in fitting if not way or way in other_ways(box_for_rules(b))), None)


def stand_in(missing: NamedBox) -> Box:
    """The stories and no cards. With none to show, it is never played on screen."""
    box = Box.objects.create(slug=f"stand-in-{secrets.token_hex(8)}", name=missing.name)
    numbers = sorted({story.part for story in missing.stories})
    parts = {part.number: part for part in Part.objects.bulk_create(Part(box=box, number=n) for n in numbers)}
    Story.objects.bulk_create(
        Story(box=box, number=story.number, part=parts[story.part], first_card=story.first_card)
        for story in missing.stories
    )
    return box


def read_lent(encoded: str) -> BroughtBox:
    """It can take seconds, so call it before the database is held."""
    try:
        file = io.BytesIO(base64.b64decode(encoded, validate=True))
    except ValueError as error:
        raise Damaged(_("The lent box in it cannot be read.")) from error
    return BroughtBox.read(file)


def _is_sound(story: StoryStart) -> bool:
    return (
        1 <= story.number <= facts_from_files.HIGHEST_STORY
        and 1 <= story.part <= facts_from_files.HIGHEST_PART
        and is_card_number(story.first_card)
    )
