"""How each card and envelope is shown."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from companion.boxes.card_text import lay_out
from companion.boxes.checking.faults import Fault, Place
from companion.boxes.checking.survey import Survey
from companion.boxes.files.contents import CardKey
from companion.boxes.models import Deck, Kind
from companion.boxes.story_map.values import Node
from companion.boxes.whole import EnvelopeKey

TITLE_LENGTH = 60


class Nodes:
    def __init__(self, box: Survey, workshop: str, faults: Iterable[Fault], selected: Place | None) -> None:
        self.box, self.workshop, self.selected = box, workshop, selected
        self.kinds = {kind.value: str(capfirst(kind.label)) for kind in Kind}
        self.faults: dict[Place | str, list[str]] = defaultdict(list)
        for fault in faults:
            self.faults[fault.place].append(fault.sentence)

    def url(self, place: Place | str) -> str:
        if isinstance(place, str):
            return f"{self.workshop}box=1"
        if isinstance(place, EnvelopeKey):
            return f"{self.workshop}envelope={place.number}"
        return f"{self.workshop}card={place.number}&deck={place.deck}"

    def card(self, card: CardKey, undrawn: Sequence[CardKey] = ()) -> Node:
        """`undrawn` are its next cards that no arrow shows."""
        face = self.box.faces.get(card)
        if face is None:
            node = self._node(card, _("Not written yet"), "unwritten")
        elif not face:
            node = self._node(card, _("Only its back"), "back")
        else:
            look = face.get("kind", "back")
            kind = self.kinds.get(look, "")
            title = _title(face.get("text", ""))
            node = self._node(card, title or kind, look, kind if title else "")
            self._add_links(node, card, undrawn)
        if card.deck != Deck.MAIN:
            node.is_twin = True
            node.notes.insert(0, _("From the supplementary deck."))
            if swappers := _numbers(self.box.routes.swapped_in_by.get(card, [])):
                node.badge = _("by %(cards)s") % {"cards": swappers}
                node.notes.insert(1, _("Swapped in by %(cards)s.") % {"cards": swappers})
        return node

    def envelope(self, envelope: EnvelopeKey) -> Node:
        room = self.box.rooms.get(envelope)
        if room is None and self.box.has_texts:
            return self._node(envelope, _("Not written yet"), "unwritten", _("Envelope"))
        if room and room.code:
            return self._node(envelope, room.title, "locked", _("Locked envelope"))
        return self._node(envelope, room.title if room else "", "envelope", _("Envelope"))

    def _add_links(self, node: Node, card: CardKey, undrawn: Sequence[CardKey]) -> None:
        routes = self.box.routes
        node.envelopes = [self.envelope(each) for each in routes.envelopes(card)]
        if ahead := _numbers(routes.next_in_order[card]):
            node.notes.append(_("Leads to %(cards)s.") % {"cards": ahead})
        if swaps := _numbers(sorted(routes.replacements(card))):
            node.notes.append(_("Swaps in %(cards)s.") % {"cards": swaps})
            node.badge = f"⇄ {swaps}"
        if undrawn:
            node.badge = f"→ {_numbers(undrawn)}"

    def _node(self, place: Place, title: str, look: str, kind: str = "") -> Node:
        faults = self.faults.get(place, [])
        return Node(
            self.url(place), str(place.number), title, look, kind, place == self.selected, faults=faults
        )


def _title(text: str) -> str:
    """Its heading, or else its first words."""
    first_line = text.partition("\n")[0]
    return _shortened(lay_out(first_line, ()).title or first_line.lstrip("|> "))


def _shortened(title: str) -> str:
    return title if len(title) <= TITLE_LENGTH else f"{title[:TITLE_LENGTH]}…"


def _numbers(cards: Iterable[CardKey]) -> str:
    return ", ".join(dict.fromkeys(card.number for card in cards))
