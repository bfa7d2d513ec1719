"""Lent backs were typed by other hands, and the borrowers cannot mend them.

So a code that is one slip of the finger away from a back is asked about, unless the lenders held that card.
"""

from dataclasses import dataclass, replace

from companion.campaigns.rules.cards.box import UNKNOWN, Box, Deck, Part


@dataclass(frozen=True, slots=True)
class _LentDeck(Deck):
    unproven: frozenset[str] = frozenset()

    def surely_lacks(self, code: str) -> bool:
        return Deck.surely_lacks(self, code) and not any(is_a_slip(back, code) for back in self.unproven)


def allowing_for_slips(part: Part, box: Box, number: int) -> Part:
    """`part` is that of the box, with any backs that the group has added."""
    if not box.knows_one_route:
        return part
    lent, stories = box.part(number), [story for story in box.stories.values() if story.part == number]
    held = {code for story in stories for code in (story.first_card, *story.taken_by_others)}
    return replace(
        part,
        main=_doubting(part.main, lent.main, held),
        supplementary=_doubting(part.supplementary, lent.supplementary, set()),
    )


def is_a_slip(typed: str, meant: str) -> bool:
    """One wrong digit, or two neighbours swapped."""
    match [place for place, (one, other) in enumerate(zip(typed, meant, strict=False)) if one != other]:
        case [_]:
            return True
        case [first, second]:
            return second == first + 1 and (typed[first], typed[second]) == (meant[second], meant[first])
        case _:
            return False


def _doubting(deck: Deck, lent: Deck, held: set[str]) -> Deck:
    unproven = frozenset(code for code, face in lent.cards.items() if face == UNKNOWN) - held
    return _LentDeck(deck.size, deck.cards, deck.is_doubted, unproven)
