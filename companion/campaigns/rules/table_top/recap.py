"""The recap of a story: who the group was, what it chose, and where it left off."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.facts import Fact, RecapWritten
from companion.campaigns.rules.moves import WriteRecap
from companion.campaigns.rules.state import Campaign, Recap


@dataclass(frozen=True, slots=True)
class Character:
    """Someone whom the group has named, and the stories in which it was them."""

    name: str
    stories: tuple[Recap, ...]


def write_recap(campaign: Campaign, move: WriteRecap, box: Box) -> list[Fact]:
    """The next story may have one too: its character is known before it starts."""
    story, _part = guards.story_and_part(campaign, box, move.story)
    others = (each for each in campaign.recaps if each.story != story)
    written = RecapWritten(
        story, move.character and _as_spelt(move.character, others), move.chose, move.left_off
    )
    recap = campaign.recap(story)
    return [] if rewritten(recap, written) == recap else [written]


def rewritten(recap: Recap, written: RecapWritten) -> Recap:
    return replace(
        recap,
        character=recap.character if written.character is None else written.character,
        chose=recap.chose if written.chose is None else written.chose,
        left_off=recap.left_off if written.left_off is None else written.left_off,
    )


def characters(recaps: Iterable[Recap]) -> tuple[Character, ...]:
    """In order of appearance."""
    stories: dict[str, list[Recap]] = {}
    for recap in recaps:
        if recap.character:
            stories.setdefault(recap.character, []).append(recap)
    return tuple(Character(name, tuple(own)) for name, own in stories.items())


def _as_spelt(name: str, recaps: Iterable[Recap]) -> str:
    """A name that is typed again, in another case, is the same character."""
    return next((each.character for each in recaps if each.character.casefold() == name.casefold()), name)
