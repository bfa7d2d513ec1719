"""What one campaign can be sure of about the cards of the part it is playing."""

from dataclasses import dataclass, replace
from typing import Self

from companion.campaigns.rules.box import UNKNOWN, Box, Face, Part
from companion.campaigns.rules.facts import CardRead
from companion.campaigns.rules.state import Campaign


@dataclass(frozen=True, slots=True)
class Knowledge:
    part: Part
    replaced: frozenset[str]
    on_screen: bool

    @classmethod
    def of(cls, campaign: Campaign, box: Box, part: int) -> Self:
        return cls(box.part(part), campaign.replaced(part), box.on_screen)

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
        return code not in self.replaced and self.part.main.surely_lacks(code)

    def replacements_due(self, face: Face) -> tuple[str, ...]:
        """The cards that this face has the group replace, less those replaced already."""
        supplementary = self.part.supplementary
        due = (code for code in face.replaces if code not in self.replaced)
        return tuple(dict.fromkeys(code for code in due if not supplementary.surely_lacks(code)))

    def after_replacing(self, codes: tuple[str, ...]) -> Self:
        return replace(self, replaced=self.replaced.union(codes)) if codes else self

    def _may_be_swapped(self, code: str) -> bool:
        # Groups swap cards without telling us.
        return not self.on_screen and not self.part.supplementary.surely_lacks(code)
