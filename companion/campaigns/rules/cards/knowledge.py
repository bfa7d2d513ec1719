"""What one campaign can be sure of about the cards of the part it is playing."""

from dataclasses import dataclass, replace
from typing import Self

from companion.campaigns.rules.cards.backs import part_with_backs
from companion.campaigns.rules.cards.box import UNKNOWN, Box, Face, Part
from companion.campaigns.rules.cards.retracing import made_in
from companion.campaigns.rules.facts import CardRead
from companion.campaigns.rules.state import Campaign, Status


@dataclass(frozen=True, slots=True)
class Knowledge:
    part: Part
    replaced: frozenset[str]
    on_screen: bool
    told: frozenset[str]  # replaced in the story under way, on the group's word alone
    found: frozenset[str] = frozenset()  # in the group's deck, whatever our list says
    knows_one_route: bool = False

    @classmethod
    def of(cls, campaign: Campaign, box: Box, part: int) -> Self:
        return cls(
            part_with_backs(campaign, box, part),
            campaign.replaced(part),
            box.on_screen,
            _told(campaign),
            campaign.found_after_all(part),
            box.knows_one_route,
        )

    def face(self, code: str) -> Face:
        """The face that this number has in the main deck now."""
        return self.face_in(code, supplementary=code in self.replaced)

    def face_as_read(self, card: CardRead) -> Face:
        return self.face_in(card.code, supplementary=card.supplementary)

    def face_in(self, code: str, *, supplementary: bool) -> Face:
        if supplementary:
            return self.part.supplementary.cards.get(code, UNKNOWN)
        return UNKNOWN if self._may_be_swapped(code) else self.part.main.cards.get(code, UNKNOWN)

    def in_doubt(self, code: str) -> bool:
        return code not in self.replaced and self._may_be_swapped(code)

    def surely_lacks(self, code: str) -> bool:
        return code not in self.replaced and code not in self.found and self.part.main.surely_lacks(code)

    def has_only_its_back(self, code: str) -> bool:
        """Whether it is surely a card of the deck, with nothing entered that doubts it or would show."""
        listed = self.part.main.cards.get(code)
        is_blank = listed is not None and listed.symbol is None and self.face(code) == UNKNOWN
        return is_blank and self.part.main.is_complete and not self.on_screen

    def replacements_due(self, face: Face) -> tuple[str, ...]:
        """The cards that this face has the group replace, less those replaced already.

        A group reads ahead of what it types, so it may have told us of one first. That one is still this
        card's, and must go back with it.
        """
        supplementary = self.part.supplementary
        due = (code for code in face.replaces if code not in self.replaced or code in self.told)
        return tuple(dict.fromkeys(code for code in due if not supplementary.surely_lacks(code)))

    def after_replacing(self, codes: tuple[str, ...]) -> Self:
        if not codes:
            return self
        return replace(self, replaced=self.replaced.union(codes), told=self.told.difference(codes))

    def _may_be_swapped(self, code: str) -> bool:
        # Groups swap cards without telling us.
        return not self.on_screen and not self.part.supplementary.surely_lacks(code)


def _told(campaign: Campaign) -> frozenset[str]:
    sheet = campaign.latest
    if sheet is None or sheet.status is Status.FINISHED:
        return frozenset()
    return frozenset(each.card for each in made_in(campaign, sheet) if not each.from_box)
