"""Where a box's links lead. What lies behind a card with unknown links could be anything."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from companion.boxes.files.contents import CardKey, Contents
from companion.boxes.models import Deck, Kind
from companion.boxes.whole import EnvelopeKey

Links = Mapping[CardKey, set[CardKey]]


class Routes:
    def __init__(self, box: Contents) -> None:
        self.faces = {card: box.cards.get(card, {}) for card in box.backs()}
        self.first_cards = set(box.stories.values())
        self.ends, self.fatal = self.of_kind(Kind.END), self.of_kind(Kind.FATAL)
        self.unknown = {card for card, face in self.faces.items() if face.keys().isdisjoint({"kind", "next"})}
        # Play goes no further than a fatal card or an end, whatever it names.
        self.next_in_order = {
            card: [] if card in self.ends or card in self.fatal else self._named(card, "next", Deck.MAIN)
            for card in self.faces
        }
        self.swapped_in_by: dict[CardKey, list[CardKey]] = {}
        for card in sorted(self.faces):
            for twin in self.replacements(card):
                self.swapped_in_by.setdefault(twin, []).append(card)
        self.swapped_in = set(self.swapped_in_by)
        self.links = {card: self._listed_faces(self.next_cards(card)) for card in self.faces}
        self.by_story = {story: self.reached_from([first]) for story, first in sorted(box.stories.items())}

    def of_kind(self, *kinds: Kind) -> set[CardKey]:
        return {card for card, face in self.faces.items() if face.get("kind") in kinds}

    def next_cards(self, card: CardKey) -> set[CardKey]:
        return set(self.next_in_order[card])

    def replacements(self, card: CardKey) -> set[CardKey]:
        return set(self._named(card, "replace", Deck.SUPPLEMENTARY))

    def envelopes(self, card: CardKey) -> list[EnvelopeKey]:
        numbers = dict.fromkeys(map(int, self.faces[card].get("envelope", "").split()))
        return [EnvelopeKey(card.part, number) for number in numbers]

    def with_twin(self, card: CardKey) -> list[CardKey]:
        """A number stands for its main card, and for the supplementary one if any card swaps that in."""
        twin = CardKey(card.part, Deck.SUPPLEMENTARY.value, card.number)
        return [card, twin] if twin in self.swapped_in and twin != card else [card]

    def reached_from(self, cards: Iterable[CardKey]) -> set[CardKey]:
        return reach(self._listed_faces(cards), self.links)

    def reached_with_no_choice(self) -> set[CardKey]:
        turning_points = self.of_kind(Kind.CHOICE)
        links = {card: set() if card in turning_points else ahead for card, ahead in self.links.items()}
        return reach(self._listed_faces(self.first_cards), links)

    def unreachable(self) -> set[CardKey]:
        reached = set().union(*self.by_story.values())
        parts_in_doubt = {card.part for card in reached & self.unknown}
        return {card for card in self.faces.keys() - reached if card.part not in parts_in_doubt}

    def first_cards_with_no_end(self) -> set[CardKey]:
        may_end = reach(self.ends | self.unknown, _reversed(self.links))
        return {card for card in self.first_cards if may_end.isdisjoint(self._listed_faces([card]))}

    def in_closed_loops(self) -> set[CardKey]:
        """Dying is no way out. A card that leads nowhere is a fault of its own, and counts as one."""
        exits = self.ends | {card for card, links in self.links.items() if not links} - self.fatal
        trapped = self.faces.keys() - reach(exits, _reversed(self.links))
        return _without_dead_ends(_without_dead_ends(trapped, self.links), _reversed(self.links))

    def _named(self, card: CardKey, column: str, deck: Deck) -> list[CardKey]:
        numbers = dict.fromkeys(self.faces[card].get(column, "").split())
        return [CardKey(card.part, deck.value, number) for number in numbers]

    def _listed_faces(self, cards: Iterable[CardKey]) -> set[CardKey]:
        return {face for card in cards for face in self.with_twin(card) if face in self.faces}


def reach(starts: set[CardKey], links: Links) -> set[CardKey]:
    reached, waiting = set(starts), list(starts)
    while waiting:
        new = links[waiting.pop()] - reached
        reached |= new
        waiting.extend(new)
    return reached


def _reversed(links: Links) -> Links:
    sources = defaultdict(set)
    for card, targets in links.items():
        for target in targets:
            sources[target].add(card)
    return sources


def _without_dead_ends(cards: set[CardKey], links: Links) -> set[CardKey]:
    """Those from which the links can be followed for ever without leaving these cards."""
    onward = {card: links[card] & cards for card in cards}
    sources = _reversed(onward)
    dead_ends = [card for card in cards if not onward[card]]
    while dead_ends:
        dead_end = dead_ends.pop()
        for source in sources[dead_end]:
            onward[source].remove(dead_end)
            if not onward[source]:
                dead_ends.append(source)
    return {card for card in cards if onward[card]}
