"""What the group has written, sorted for the screens that show it."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.campaigns.forms import RECAP_LENGTH
from companion.campaigns.rules.state import Note, Recap, Sheet
from companion.campaigns.rules.table_top.recap import Character, characters
from companion.campaigns.rules.view import CampaignView


@dataclass(frozen=True, slots=True)
class Chapter:
    recap: Recap
    notes: tuple[Note, ...]


def chapters(view: CampaignView) -> list[Chapter]:
    """The stories played that have anything written about them, the latest first."""
    every = (Chapter(each.recap or Recap(each.number), notes_on(view, each.number)) for each in view.played)
    return [each for each in every if each.notes or each.recap != Recap(each.recap.story)][::-1]


def notes_on(view: CampaignView, story: int) -> tuple[Note, ...]:
    return tuple(note for note in view.notes if note.story == story)


def met_besides(known: Iterable[Character], story: int) -> tuple[Character, ...]:
    """The characters as the other stories have them."""
    return characters(recap for each in known for recap in each.stories if recap.story != story)


def bookmark_words(sheet: Sheet) -> str:
    """A start for "what you chose"."""
    return ", ".join(dict.fromkeys(each.word for each in sheet.bookmarks if each.word))[:RECAP_LENGTH]
