"""What the screen does by itself, in words for a printed card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from companion.boxes.card_text import Option
from companion.boxes.files.contents import Face
from companion.boxes.models import Kind
from companion.boxes.printing.source import Source, answers_of, envelopes_of, listed


@dataclass(frozen=True)
class Step:
    shape: str  # in static/kit/signs.svg
    words: str
    label: str = ""  # the author's words for an option


def steps_of(source: Source, face: Face, options: Sequence[Option]) -> Iterator[Step]:
    yield from (_envelope(source, number) for number in envelopes_of(face))
    yield from dict.fromkeys(_replacement(face, number) for number in listed(face, "replace"))
    for option in options:
        words = _("Take card %(code)s") % {"code": option.code}
        yield Step("option" if len(options) > 1 else "on", words, option.label)
    match face.get("kind"):
        case Kind.PUZZLE:
            yield Step("puzzle", _("The answer is the number of your next card."))
        case Kind.FATAL:
            yield Step(
                "fatal",
                _("You have died. Undo all since your last choice, and choose again. The clock runs on."),
            )
        case Kind.END:
            yield Step("end", _("The End. Stop the clock."))


def unlocking(source: Source, code: str) -> Iterator[Step]:
    """For a card whose number is also a lock's code."""
    yield from map(_unlock, source.locks.get(code, ()))
    if code in source.locks and code not in source.answers:
        yield Step("back", _("If you came only for the lock, read no further and put this card back."))


def with_key(envelopes: Sequence[int]) -> Iterator[Step]:
    yield from map(_unlock, envelopes)
    yield Step("back", _("Put this card back and play on. With no envelope to open, mark an error."))


def _unlock(envelope: int) -> Step:
    return Step("unlocked", _("If you have envelope %(number)d, open it now.") % {"number": envelope})


def _envelope(source: Source, number: int) -> Step:
    if source.rooms[number].code:
        return Step("locked", _("Take envelope %(number)d and leave it sealed.") % {"number": number})
    return Step("envelope", _("Open envelope %(number)d.") % {"number": number})


def _replacement(face: Face, number: str) -> Step:
    if number in answers_of(face):
        return Step("swap", _("If the supplementary deck has your next card, replace it before you read it."))
    return Step("swap", _("Replace card %(code)s with its supplementary twin, unread.") % {"code": number})
