"""What a group lends with its box: what it has seen, and of that only what holds on every branch.

Anyone at the table can fetch this in mid-story, so it tells the lenders nothing new. Symbols stay behind:
a card that another branch leads to may bear another story's, and would cost the borrowers a minute.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import get_args

from companion.campaigns.rules.cards.box import (
    UNKNOWN,
    Box,
    Deck,
    DeckName,
    Envelope,
    Face,
    Kind,
    Part,
    Story,
)
from companion.campaigns.rules.cards.knowledge import Knowledge
from companion.campaigns.rules.cards.lent_backs import lent_backs
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.facts import CardRead, Fact, Retraced
from companion.campaigns.rules.sheet.hint_texts import with_hint_texts
from companion.campaigns.rules.sheet.score import score
from companion.campaigns.rules.state import Campaign, Sheet
from companion.campaigns.rules.table_top.envelopes import unlocked

Card = tuple[DeckName, str]


@dataclass(frozen=True)
class Walk:
    """A trail as it stood at its furthest, and the cards that had been replaced by then."""

    story: int
    part: int
    cards: tuple[CardRead, ...]
    replaced: frozenset[str]


def lend(facts: Iterable[Fact], box: Box, *, with_scores: bool = False) -> Box:
    """From the facts that stand, since the state forgets a dead end. It is played beside cardboard."""
    campaign, walks = _walk_again(facts)
    parts = {number: _Lender(campaign, box, number, walks).part() for number in box.parts}
    stories = {
        number: _story(story, campaign, box, walks, with_scores=with_scores)
        for number, story in box.stories.items()
    }
    return Box(box.name, parts, stories, knows_one_route=True)


def _walk_again(facts: Iterable[Fact]) -> tuple[Campaign, list[Walk]]:
    campaign, walks = Campaign(), []
    for fact in facts:
        if isinstance(fact, Retraced):
            walks.append(_walk(campaign, campaign.sheets[-1]))
        campaign = evolve(campaign, fact)
    return campaign, walks + [_walk(campaign, sheet) for sheet in campaign.sheets if not sheet.on_paper]


def _walk(campaign: Campaign, sheet: Sheet) -> Walk:
    cards = tuple(step.card for step in sheet.trail)
    return Walk(sheet.story, sheet.part, cards, campaign.replaced(sheet.part))


def _passes_on(campaign: Campaign, box: Box, part: int) -> bool:
    """What was lent to this group spoils nothing once it has finished every story that shares the deck."""
    sheets = (campaign.sheet(story.number) for story in box.stories.values() if story.part == part)
    return box.knows_one_route and all(sheet and sheet.ended_at for sheet in sheets)


def _story(story: Story, campaign: Campaign, box: Box, walks: list[Walk], *, with_scores: bool) -> Story:
    own = (walk for walk in walks if (walk.story, walk.part) == (story.number, story.part))
    taken = {card.code for walk in own for card in walk.cards}
    if _passes_on(campaign, box, story.part):
        taken |= story.taken_by_others
    sheet = campaign.sheet(story.number)
    return replace(
        story,
        title=story.title if sheet else "",
        taken_by_others=frozenset(taken - {story.first_card}),
        seconds_to_beat=_seconds(sheet) if with_scores else None,
    )


def _seconds(sheet: Sheet | None) -> int | None:
    if sheet is None or sheet.ended_at is None:
        return None
    final = score(sheet, sheet.ended_at)
    return final.seconds if final.is_true_time and final.seconds else None


class _Lender:
    """Of one part."""

    def __init__(self, campaign: Campaign, box: Box, number: int, walks: list[Walk]) -> None:
        self.campaign, self.box, self.number = campaign, box, number
        self.known = Knowledge.of(campaign, box, number)
        self.walks = [walk for walk in walks if walk.part == number]
        self.links = {(_named(card), then.code) for walk in self.walks for card, then in pairwise(walk.cards)}
        self.replaced = campaign.replaced(number).union(*(walk.replaced for walk in self.walks))
        self.hints = set(self._hints_read())
        self.printed, self.passes_on = box.part(number), _passes_on(campaign, box, number)
        self.locks = {envelope: it.code for envelope, it in self.printed.envelopes.items() if it.code}
        self.shut = set() if self.passes_on else self.locks.keys() - unlocked(campaign, number)

    def part(self) -> Part:
        read = {_named(card): self.known.face_as_read(card) for walk in self.walks for card in walk.cards}
        faces = {card: self._as_seen(card, face) for card, face in read.items() if face != UNKNOWN}
        stories = [story for story in self.box.stories.values() if story.part == self.number]
        taken = frozenset(code for _, code in read).union(story.first_card for story in stories)
        if self.passes_on:
            faces = dict(self._borrowed_faces())
            taken = taken.union(*(story.taken_by_others for story in stories))
        main = _with_key_cards(self.printed.main, {self.locks[number] for number in self.shut}, self.box)
        spare = self.printed.supplementary
        return Part(
            self._deck("main", main, taken, faces),
            self._deck("supplementary", spare, self.replaced, faces),
            {number: Envelope(code=code) for number, code in self.locks.items() if number not in self.shut},
        )

    def _deck(self, name: DeckName, deck: Deck, held: frozenset[str], faces: dict[Card, Face]) -> Deck:
        if self.box.on_screen:  # nobody has seen its backs
            deck = replace(deck, size=None)
        backs = lent_backs(self.campaign, self.number, name, deck, held)
        own_faces = {code: face for (its_deck, code), face in faces.items() if its_deck == name}
        return replace(backs, cards={**backs.cards, **own_faces})

    def _as_seen(self, card: Card, face: Face) -> Face:
        followed = tuple(code for code in face.next if (card, code) in self.links)
        # Narration with one link is taken to be the only way on.
        would_mislead = face.kind is Kind.STORY and followed != face.next
        first, second, solution = (
            text if (card, level, text) in self.hints else "" for level, text in enumerate(face.hints, 1)
        )
        return Face(
            face.kind,
            next=() if would_mislead else followed,
            replaces=tuple(code for code in face.replaces if code in self.replaced),
            envelopes=tuple(number for number in face.envelopes if number not in self.shut),
            hints=(first, second, solution),
        )

    def _hints_read(self) -> Iterator[tuple[Card, int, str]]:
        for sheet in self.campaign.sheets:
            if sheet.part != self.number:
                continue
            for ladder in with_hint_texts(sheet, self.campaign, self.box).ladders:
                if ladder.card:
                    card = _named(CardRead(ladder.card, supplementary=ladder.supplementary))
                    yield from ((card, tick.level, tick.text) for tick in ladder.ticks)

    def _borrowed_faces(self) -> Iterator[tuple[Card, Face]]:
        for name in get_args(DeckName):
            cards = self.printed.deck(name).cards
            yield from (((name, code), face) for code, face in cards.items() if face != UNKNOWN)


def _named(card: CardRead) -> Card:
    return "supplementary" if card.supplementary else "main", card.code


def _with_key_cards(deck: Deck, codes: set[str], box: Box) -> Deck:
    """A lock's code must not be charged. Only cards printed from the box are sure to have its number."""
    key_cards = dict.fromkeys(codes.difference(deck.cards), UNKNOWN)
    if deck.size is None or (key_cards and not box.is_printed):
        return replace(deck, size=None)
    return Deck(deck.size + len(key_cards), {**deck.cards, **key_cards})
