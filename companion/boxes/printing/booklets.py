"""The Hint 1, Hint 2 and Solution booklets."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from companion.boxes.files.contents import Face
from companion.boxes.models import Deck, Kind
from companion.boxes.printing.source import Source, answers_of

RUNGS = ("hint1", "hint2", "solution")


@dataclass(frozen=True)
class Entry:
    number: str
    is_supplementary: bool
    text: str


@dataclass(frozen=True)
class Booklet:
    name: str
    entries: list[Entry]


def booklets(source: Source) -> list[Booklet]:
    """A booklet with nothing to say is left out. The others all list the same cards."""
    puzzles = {
        key: face
        for key, face in source.cards.items()
        if face.get("kind") == Kind.PUZZLE or any(rung in face for rung in RUNGS)
    }
    names = (_("Hint 1"), _("Hint 2"), _("Solution"))
    nothing = _("Nothing is written here for this card.")
    found = []
    for rung, name in zip(RUNGS, names, strict=True):
        texts = {key: _text(face, rung) for key, face in puzzles.items()}
        if any(texts.values()):
            entries = [Entry(key.number, key.deck != Deck.MAIN, it or nothing) for key, it in texts.items()]
            found.append(Booklet(name, entries))
    return found


def _text(face: Face, rung: str) -> str:
    """A solution always gives an answer, or a group with only paper would be stuck."""
    text, answers = face.get(rung, ""), answers_of(face)
    if rung != "solution" or not answers or any(answer in text for answer in answers):
        return text
    return "\n".join([text, _("Take card %(code)s") % {"code": " / ".join(answers)}]).strip()
