"""Each check, and the cards that it points at."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from companion.boxes.checking.routes import Routes
from companion.boxes.files.contents import CardKey
from companion.boxes.files.storage import load_contents
from companion.boxes.models import Box, Deck, Kind


@dataclass(frozen=True)
class Finding:
    """The title, the meaning and the count spoil nothing. The cards do."""

    title: str
    meaning: str
    cards: list[CardKey]


@dataclass(frozen=True)
class Checkup:
    findings: list[Finding]
    cards_with_unknown_links: int

    @property
    def found_any(self) -> bool:
        return any(finding.cards for finding in self.findings)


def check_box(box: Box) -> Checkup:
    routes = Routes(load_contents(box))
    checks = [
        (_("Dead links"), _("Cards that name a card which is not listed."), _with_dead_links(routes)),
        (_("Unreachable cards"), _("No story leads to them."), routes.unreachable()),
        (
            _("Stories without an end"),
            _("No route leads from their first card to an end card."),
            routes.first_cards_with_no_end(),
        ),
        (_("Puzzles without an answer"), _("They name no next card."), _leading_nowhere(routes, Kind.PUZZLE)),
        (
            _("Cards that lead nowhere"),
            _("Story cards and choices that name no next card."),
            _leading_nowhere(routes, Kind.STORY, Kind.CHOICE),
        ),
        (
            _("Cards in loops with no way out"),
            _("They lead only to each other, or to a fatal card."),
            routes.in_closed_loops(),
        ),
        (
            _("Supplementary cards with no twin"),
            _("The main deck does not list their number."),
            _with_no_twin(routes),
        ),
    ]
    findings = [Finding(title, meaning, sorted(cards)) for title, meaning, cards in checks]
    return Checkup(findings, len(routes.unknown))


def _with_dead_links(routes: Routes) -> set[CardKey]:
    listed = set(routes.faces)
    return {card for card in listed if not routes.next_cards(card) | routes.replacements(card) <= listed}


def _leading_nowhere(routes: Routes, *kinds: Kind) -> set[CardKey]:
    return {card for card in routes.of_kind(*kinds) if not routes.next_cards(card)}


def _with_no_twin(routes: Routes) -> set[CardKey]:
    return {card for card in routes.faces if card._replace(deck=Deck.MAIN.value) not in routes.faces}
