"""The illustrated box, as the rules know it, with a second story in the same part."""

from dataclasses import replace

from companion.campaigns.conversion import for_rules
from companion.campaigns.rules.cards.box import Picture, Story
from tests.boxes.illustrated import illustrated
from tests.campaigns.rules.boxes import face, with_deck

# 0001 (room 1) > puzzle 0420 > choice 3140 > fatal 0075 (room 4), or 1188 (locks 2 and 3), or 2264 (lock 2,
# replaces 5006) > puzzle 5006 > 9031 > end 9900. Lock 2 opens with 9031, and lock 3 with 2772.
_WHOLE = illustrated()
_ONE_STORY = for_rules(
    _WHOLE,
    {name: Picture(name[:-4], it.description, it.width, it.height) for name, it in _WHOLE.pictures.items()},
)
_CARDS = {**_ONE_STORY.parts[1].main.cards, "0002": face("puzzle", "7001"), "7001": face("end")}

LAUNDRY = replace(
    with_deck(_ONE_STORY, "main", cards=_CARDS, size=len(_CARDS)),
    stories={**_ONE_STORY.stories, 2: Story(2, 1, "0002")},
)
PRINTED_LAUNDRY = replace(LAUNDRY, on_screen=False, is_printed=True)


def with_lock(number, code):
    part = LAUNDRY.parts[1]
    envelopes = {**part.envelopes, number: replace(part.envelopes[number], code=code)}
    return replace(LAUNDRY, parts={1: replace(part, envelopes=envelopes)})
