"""Faults in what a card shows."""

from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _

from companion.boxes.checking.faults import Fault, fault
from companion.boxes.checking.survey import Survey

NO_SYMBOL = "none"


def blank_on_screen(box: Survey) -> Iterator[Fault]:
    """Beside cardboard, an empty field only means "not known"."""
    if not box.box.on_screen:
        return
    for card, face in sorted(box.faces.items()):
        if "kind" not in face:
            yield fault(card, _("%(it)s has no kind, so play stops there."))
        elif face.keys().isdisjoint({"text", "picture"}):
            yield fault(card, _("%(it)s has nothing to read yet."))


def wrong_symbols(box: Survey) -> Iterator[Fault]:
    words = _("%(it)s lacks its story’s symbol, “%(symbol)s”, so players will take it for an error.")
    stories_of = Counter(card for cards in box.routes.by_story.values() for card in cards)
    for story, cards in box.routes.by_story.items():
        symbol = box.faces[box.first_cards[story]].get("symbol", NO_SYMBOL)
        if symbol.casefold() == NO_SYMBOL:
            continue
        for card in sorted(cards):
            own = box.faces[card].get("symbol", NO_SYMBOL).casefold()
            if own not in (symbol.casefold(), NO_SYMBOL) and stories_of[card] == 1:
                yield fault(card, words, symbol=symbol)
