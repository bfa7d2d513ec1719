"""What is sure beside printed cards, whatever the group has read or swapped without telling us."""

from collections.abc import Iterator

from companion.campaigns.rules.cards.box import UNKNOWN, Face, Kind, Part


def is_an_answer(code: str, part: Part) -> bool:
    faces = (*part.main.cards.values(), *part.supplementary.cards.values())
    return any(face.kind is Kind.PUZZLE and code in face.next for face in faces)


def may_lead_to(code: str, first_card: str, part: Part) -> bool:
    """By any branch, and by either of two twins. A card that lacks its links may lead anywhere."""
    seen, waiting = {first_card}, [first_card]
    while waiting:
        for face in _both_faces(waiting.pop(), part):
            if code in face.next or not face.has_known_links:
                return True
            waiting += set(face.next) - seen
            seen.update(face.next)
    return False


def _both_faces(code: str, part: Part) -> Iterator[Face]:
    yield part.main.cards.get(code, UNKNOWN)
    if code in part.supplementary.cards:
        yield part.supplementary.cards[code]
