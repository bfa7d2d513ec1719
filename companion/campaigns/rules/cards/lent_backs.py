"""Which backs may be handed to another group.

A complete deck charges for every code that it lacks, and players cannot mend a box's backs. So a list that
anything speaks against stays behind, and a card that was taken is never added to one.
"""

from collections.abc import Set

from companion.campaigns.rules.cards.backs import cards_seen
from companion.campaigns.rules.cards.box import UNKNOWN, Deck, DeckName
from companion.campaigns.rules.facts import Result
from companion.campaigns.rules.state import Campaign


def has_room(listed: Set[str], held: Set[str], size: int | None) -> bool:
    """Whether a deck can have these backs, and also the cards that the group has held."""
    return size is None or len(listed | held) <= size


def lent_backs(campaign: Campaign, part: int, name: DeckName, printed: Deck, held: frozenset[str]) -> Deck:
    """The box's and the group's own. `held` are cards that the deck surely has."""
    own = campaign.backs_of(part, name)
    denied: frozenset[str] = frozenset()
    if name == "main":
        held |= cards_seen(campaign, part)
        denied = _looked_for_in_vain(campaign, part) - held

    def is_trusted(listed: Set[str]) -> bool:
        return has_room(listed, held, printed.size) and listed.isdisjoint(denied)

    size = printed.size if is_trusted(printed.cards.keys()) else None
    trusts_own = not printed.is_complete and not own.doubts and is_trusted(own.cards.union(printed.cards))
    typed = own.cards if trusts_own else frozenset()
    backs = typed.union(printed.cards)
    if len(backs) != size:
        # In a box half entered, the numbers that are listed may be just the answers.
        backs = typed | held.intersection(printed.cards)
    return Deck(size, dict.fromkeys(sorted(backs), UNKNOWN))


def _looked_for_in_vain(campaign: Campaign, part: int) -> frozenset[str]:
    errors = (error for sheet in campaign.sheets if sheet.part == part for error in sheet.errors)
    return frozenset(
        error.code
        for error in errors
        if error.code and error.result is Result.NO_CARD and (error.admitted or error.by_overrule)
    )
