"""Faults in the envelopes and their locks."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from companion.boxes.checking.faults import Fault, fault
from companion.boxes.checking.survey import Survey
from companion.boxes.files.contents import CardKey
from companion.boxes.models import Deck, Kind
from companion.boxes.whole import EnvelopeKey


def unwritten(box: Survey) -> Iterator[Fault]:
    """With no texts, the envelopes are those in the real box."""
    if not box.has_texts:
        return
    words = _("%(it)s hands out envelope %(number)d, which is not written yet.")
    for envelope, cards in sorted(box.handed_out_by.items()):
        if envelope not in box.rooms:
            yield from (fault(card, words, envelope, number=envelope.number) for card in cards)


def never_handed_out(box: Survey) -> Iterator[Fault]:
    parts_in_doubt = {card.part for card in box.routes.unknown if not box.box.on_screen}
    for envelope in box.rooms:
        if envelope not in box.handed_out_by and envelope.part not in parts_in_doubt:
            yield fault(envelope, _("%(it)s is handed out by no card."))


def dealt_alone(box: Survey) -> Iterator[Fault]:
    for envelope, room in box.rooms.items():
        if sum(item.is_dealt for item in room.items) == 1:
            yield fault(envelope, _("%(it)s has only one dealt item. Deal two or more, or none."))


def clashing_locks(box: Survey) -> Iterator[Fault]:
    locks: dict[CardKey, list[EnvelopeKey]] = defaultdict(list)
    for envelope, room in box.rooms.items():
        if room.code:
            locks[CardKey(envelope.part, Deck.MAIN.value, room.code)].append(envelope)
    for card, envelopes in locks.items():
        for envelope in envelopes:
            if other := next((each for each in envelopes if each != envelope), None):
                words = _("%(it)s has the same code as envelope %(number)d.")
                yield fault(envelope, words, number=other.number)
            elif card in box.faces and _is_drawn_out_of_turn(box, card, envelope):
                words = _(
                    "%(it)s opens with %(code)s, so in print players would draw that card out of turn. "
                    "Choose a free number, or the answer to a puzzle ahead."
                )
                yield fault(envelope, words, code=card.number)


def _is_drawn_out_of_turn(box: Survey, card: CardKey, envelope: EnvelopeKey) -> bool:
    ahead = box.routes.reached_from(box.handed_out_by.get(envelope, []))
    puzzles = ahead & box.routes.of_kind(Kind.PUZZLE)
    is_an_answer = any(card in box.routes.next_cards(puzzle) for puzzle in puzzles)
    return bool(ahead) and not is_an_answer and ahead.isdisjoint(box.routes.unknown)
