"""The numbers on the backs, as the group types them. They add to the box, for this campaign alone.

A complete deck charges for every code that it lacks. So one with a back out of order is not complete.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from companion.campaigns.rules.cards.box import UNKNOWN, Box, Deck, DeckName, Part
from companion.campaigns.rules.cards.slips import allowing_for_slips
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.digits import is_card_number, listed_words
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import BacksChanged, Fact, OutOfOrder
from companion.campaigns.rules.moves import BackChange, ChangeBacks
from companion.campaigns.rules.state import Backs, Campaign


@dataclass(frozen=True)
class DeckView:
    """The box's own numbers are counted and not named: in a box half entered, they may be answers."""

    part: int
    deck: DeckName
    size: int | None
    count: int
    is_complete: bool
    is_in_the_box: bool  # the box lists it whole, so there is nothing to type
    typed: frozenset[str]
    first_cards: dict[str, int]  # and the story that each begins
    doubts: tuple[OutOfOrder, ...]
    lacks: tuple[str, ...]  # cards that the group has taken, though the deck is full without them

    @property
    def missing(self) -> int | None:
        return None if self.size is None else max(self.size - self.count, 0)

    @property
    def named(self) -> frozenset[str]:
        return self.typed.union(self.first_cards)

    @property
    def unnamed(self) -> int:
        return self.count - len(self.named)


def part_with_backs(campaign: Campaign, box: Box, number: int) -> Part:
    part = box.part(number)
    if campaign.backs:
        part = replace(
            part,
            main=_with_backs(part.main, campaign.backs_of(number, "main")),
            supplementary=_with_backs(part.supplementary, campaign.backs_of(number, "supplementary")),
        )
    return allowing_for_slips(part, box, number)


def deck_view(campaign: Campaign, box: Box, part: int, name: DeckName = "main") -> DeckView:
    own, printed = campaign.backs_of(part, name), box.part(part).deck(name)
    deck = _with_backs(printed, own)
    taken = cards_seen(campaign, part) if name == "main" and len(deck.cards) == deck.size else frozenset()
    return DeckView(
        part,
        name,
        deck.size,
        len(deck.cards),
        deck.is_complete,
        printed.is_complete,
        own.cards,
        _first_cards(box, part, name),
        () if printed.is_complete else own.doubts,
        lacks=tuple(sorted(taken - deck.cards.keys())),
    )


def cards_seen(campaign: Campaign, part: int) -> frozenset[str]:
    """Those that the group has held in its hands, and that a true list of backs must therefore have."""
    trails = (code for sheet in campaign.sheets if sheet.part == part for code in sheet.codes)
    return campaign.found_after_all(part).union(trails)


def in_a_row(typed: str) -> Iterator[BackChange]:
    """A list of backs, as one person's run through the deck."""
    previous = ""
    for word in listed_words(typed):
        yield BackChange("add", word, after=previous)
        previous = word if is_card_number(word) else previous


def change_backs(campaign: Campaign, move: ChangeBacks, box: Box) -> tuple[list[Fact], list[Refusal]]:
    """All that can be done, and why the rest cannot. It is refused only if that is all there is to say."""
    guards.require_cardboard(box)
    part = part_at_hand(campaign, box) if move.part is None else move.part
    if part not in box.parts:
        raise Refusal(Why.NO_SUCH_PART, part=part)
    own = campaign.backs_of(part, move.deck)
    draft = _Draft(
        box.part(part).deck(move.deck), set(_first_cards(box, part, move.deck)), set(own.cards), [*own.doubts]
    )
    for change in move.changes:
        draft.make(change)
    changed = BacksChanged(
        part,
        move.deck,
        added=tuple(sorted(draft.cards - own.cards)),
        taken_back=tuple(sorted(own.cards - draft.cards)),
        doubted=tuple(each for each in draft.doubts if each not in own.doubts),
        settled=tuple(each for each in own.doubts if each not in draft.doubts),
    )
    refused = [
        Refusal(why, typed=", ".join(words), size=draft.printed.size) for why, words in draft.refused.items()
    ]
    if changed != BacksChanged(part, move.deck):
        return [changed], refused
    if refused:
        raise refused[0]
    return [], []


def part_at_hand(campaign: Campaign, box: Box) -> int:
    """The part in play, or else the next story's."""
    sheet, upcoming = campaign.latest, box.stories.get(campaign.next_story)
    if sheet and not (sheet.ended_at and upcoming):
        return sheet.part
    return guards.next_story(campaign, box).part


@dataclass
class _Draft:
    printed: Deck
    first_cards: set[str]
    cards: set[str]
    doubts: list[OutOfOrder]
    refused: dict[Why, list[str]] = field(default_factory=dict)

    def make(self, change: BackChange) -> None:
        card = change.card
        if not is_card_number(card):
            self._refuse(Why.NOT_A_CARD_NUMBER, card)
        elif change.what == "add":
            self._add(card, change.after)
        elif change.what == "confirm":
            self.doubts = [each for each in self.doubts if each.card != card]
        elif card in self.first_cards:
            self._refuse(Why.BEGINS_A_STORY, card)
        else:
            self.cards.discard(card)
            self.doubts = [each for each in self.doubts if card not in (each.card, each.after)]

    def _add(self, card: str, after: str) -> None:
        if card in self.cards or card in self.first_cards:
            return
        printed, size = self.printed.cards, self.printed.size
        if size is not None and card not in printed and len(self.cards.union(printed)) >= size:
            self._refuse(Why.DECK_IS_FULL, card)
            return
        self.cards.add(card)
        if card < after and after in self.cards:
            self.doubts.append(OutOfOrder(card, after))

    def _refuse(self, why: Why, typed: str) -> None:
        self.refused.setdefault(why, []).append(typed)


def _with_backs(deck: Deck, own: Backs) -> Deck:
    if deck.is_complete or not own.cards:
        return deck
    return Deck(deck.size, {**dict.fromkeys(own.cards, UNKNOWN), **deck.cards}, is_doubted=bool(own.doubts))


def _first_cards(box: Box, part: int, deck: DeckName) -> dict[str, int]:
    return {
        each.first_card: each.number for each in box.stories.values() if (each.part, deck) == (part, "main")
    }
