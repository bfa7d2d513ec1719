"""Which of a number's two cards a link can meet, given where the swap is made."""

from companion.boxes.checking.routes import Routes, reach
from companion.boxes.files.contents import CardKey
from companion.boxes.models import Deck

Link = tuple[CardKey, CardKey]


def links_never_taken(routes: Routes, first_cards: dict[int, CardKey]) -> set[Link]:
    """To a twin before any card can have swapped it in, and to its main card once one surely has."""
    in_stories = set().union(*routes.by_story.values())
    parts_in_doubt = {card.part for card in in_stories & routes.unknown}
    never: set[Link] = set()
    for twin, swappers in routes.swapped_in_by.items():
        if twin.part in parts_in_doubt or not in_stories.issuperset(swappers):
            continue
        main = twin._replace(deck=Deck.MAIN.value)
        first = min(story for story, cards in routes.by_story.items() if not cards.isdisjoint(swappers))
        later_starts = {card for story, card in first_cards.items() if story > first}
        after = reach({*swappers, *later_starts}, routes.links)
        around = routes.links | {card: set[CardKey]() for card in swappers}
        before = reach(routes.first_cards, around).difference(swappers)
        for source in (card for card in in_stories if twin in routes.links[card]):
            if source not in after:
                never.add((source, twin))
            elif source not in before:
                never.add((source, main))
    return never
