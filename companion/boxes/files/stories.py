"""Which cards start the stories."""

from itertools import pairwise

from django.utils.translation import gettext as _

from companion.boxes.files.columns import STORIES
from companion.boxes.files.contents import CardKey, Contents
from companion.boxes.files.parsing import BoxFile
from companion.boxes.models import Deck
from companion.spreadsheets import Fault

COLUMNS_THAT_PLACE_A_STORY = {"part", "deck", "card", "starts"}


def infer_stories(file: BoxFile, box: Contents) -> dict[int, CardKey]:
    """For a box with no stories: an unbroken run of cards 0001, 0002, … starts stories 1, 2, …"""
    stories = {}
    for story in STORIES:
        in_each_part = (CardKey(part, Deck.MAIN.value, f"{story:04}") for part in sorted(box.parts))
        cards = [card for card in in_each_part if card in box.cards]
        if len(cards) > 1:
            message = _(
                "Several parts have this card. Say in a “starts” column which cards begin the stories."
            )
            row = file.card_rows.get(cards[-1])
            file.sheet.faults.append(Fault(message, row.number if row else None, "card", cards[-1].number))
        if len(cards) != 1:
            break
        stories[story] = cards[0]
    return stories


def check_first_cards(file: BoxFile, before: Contents) -> None:
    started_by = {card: story for story, card in before.stories.items()}
    for story, card in file.contents.stories.items():
        if started_by.get(card, story) != story:
            message = _("This card already starts story %(story)d of the box.") % {"story": started_by[card]}
            file.sheet.add_fault(file.story_rows[story], "starts", message)


def check_for_gaps(file: BoxFile, after: Contents) -> None:
    if any(fault.column in COLUMNS_THAT_PLACE_A_STORY for fault in file.sheet.faults):
        return  # The missing story may be on a row that could not be read.
    for previous, story in pairwise([0, *sorted(after.stories)]):
        if story != previous + 1 and story in file.story_rows:
            message = _("There is a gap in the stories: no card starts story %(story)d.") % {
                "story": previous + 1
            }
            file.sheet.add_fault(file.story_rows[story], "starts", message)
