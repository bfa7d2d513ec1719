"""Faults in where the cards lead."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from companion.boxes.checking.faults import Fault, fault
from companion.boxes.checking.routes import reach
from companion.boxes.checking.survey import Survey
from companion.boxes.files.contents import CardKey
from companion.boxes.models import Deck, Kind


def dead_links(box: Survey) -> Iterator[Fault]:
    for card in sorted(box.faces):
        for lost in sorted(box.routes.next_cards(card).difference(box.faces)):
            words = _("%(it)s leads to %(number)s, which is not written yet.")
            yield fault(card, words, lost, number=lost.number)
        for lost in sorted(box.routes.replacements(card).difference(box.faces)):
            words = _("%(it)s swaps in the supplementary %(number)s, which is not written yet.")
            yield fault(card, words, lost, number=lost.number)


def unreachable(box: Survey) -> list[Fault]:
    cards = box.routes.unreachable()
    twins = {card for card in cards if card.deck != Deck.MAIN} - box.routes.swapped_in
    heads = _heads(cards - twins, box)
    lost = _each(cards - twins, _("%(it)s is in no story: no route leads to it."))
    return [
        *(replace(each, is_knock_on=each.place not in heads) for each in lost),
        *_each(twins, _("%(it)s is in no story: no card swaps it in.")),
        *_each(_swapped_in_too_late(box), _("%(it)s is never met: no route leads to it after the swap.")),
    ]


def _heads(cards: set[CardKey], box: Survey) -> set[CardKey]:
    """Those from which the rest can be reached: the beginnings, and one card of a loop that has none."""
    links = box.routes.links
    heads = cards.difference(*(links[card] for card in cards))
    reached = reach(heads, links)
    for card in sorted(cards):
        if card not in reached:
            heads.add(card)
            reached |= reach({card}, links)
    return heads


def _swapped_in_too_late(box: Survey) -> set[CardKey]:
    twins = {target for _source, target in box.never_taken if target.deck != Deck.MAIN}
    met = {twin for first in box.first_cards.values() for twin in box.routes.with_twin(first)}
    for card in set().union(*box.routes.by_story.values()):
        met |= {twin for twin in box.routes.links[card] & twins if (card, twin) not in box.never_taken}
    return twins - met


def no_end(box: Survey) -> list[Fault]:
    return _each(box.routes.first_cards_with_no_end(), _("%(it)s begins a story that reaches no end card."))


def no_answer(box: Survey) -> list[Fault]:
    return _each(_leading_nowhere(box, Kind.PUZZLE), _("%(it)s is a puzzle with no answer."))


def no_next_card(box: Survey) -> list[Fault]:
    return _each(_leading_nowhere(box, Kind.STORY, Kind.CHOICE), _("%(it)s leads nowhere."))


def closed_loops(box: Survey) -> list[Fault]:
    return _each(box.routes.in_closed_loops(), _("%(it)s is in a loop with no way out."))


def no_twin(box: Survey) -> Iterator[Fault]:
    for card in sorted(box.faces):
        if (twin := CardKey(card.part, Deck.MAIN.value, card.number)) not in box.faces:
            yield fault(card, _("%(it)s has no main card to replace."), twin)


def death_with_no_choice(box: Survey) -> list[Fault]:
    cards = box.routes.fatal & box.routes.reached_with_no_choice()
    return _each(cards, _("%(it)s is fatal, with no choice before it to go back to."))


def in_two_stories(box: Survey) -> Iterator[Fault]:
    """Only where the stories meet: all that follows is mended with it."""
    words = _("%(it)s is in stories %(first)d and %(second)d, but the first takes it out of the deck.")
    first_met: dict[CardKey, int] = {}
    for story, cards in box.routes.by_story.items():
        own = cards.difference(first_met)
        entered = {box.first_cards[story]}.union(*(box.routes.links[card] for card in own))
        # A twin may be swapped in between the two stories, and is then a new card.
        for card in sorted(entered.intersection(first_met)):
            if card.deck == Deck.MAIN and len(box.routes.with_twin(card)) == 1:
                yield fault(card, words, first=first_met[card], second=story)
        first_met |= dict.fromkeys(own, story)


def _leading_nowhere(box: Survey, *kinds: Kind) -> set[CardKey]:
    return {card for card in box.routes.of_kind(*kinds) if not box.routes.next_cards(card)}


def _each(cards: Iterable[CardKey], words: str) -> list[Fault]:
    return [fault(card, words) for card in sorted(cards)]
