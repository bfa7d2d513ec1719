"""Each check, and the faults that it finds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from companion.boxes.checking import envelopes, faces, links, pictures
from companion.boxes.checking.faults import Fault
from companion.boxes.checking.survey import Survey
from companion.boxes.files.contents import CardKey
from companion.boxes.models import Box


@dataclass(frozen=True)
class Finding:
    """The title, the meaning and the count spoil nothing. The cards and the faults do."""

    title: str
    meaning: str
    cards: list[CardKey]
    faults: list[Fault] = field(default_factory=list)

    @property
    def count(self) -> int:
        return len({fault.place for fault in self.faults})

    @property
    def beyond_the_cards(self) -> list[Fault]:
        return [fault for fault in self.faults if not isinstance(fault.place, CardKey)]


@dataclass(frozen=True)
class Checkup:
    findings: list[Finding]
    cards_with_unknown_links: int

    @property
    def found_any(self) -> bool:
        return any(finding.faults for finding in self.findings)


def check_box(box: Box) -> Checkup:
    survey = Survey(box)
    return Checkup(findings_in(survey), len(survey.routes.unknown))


def findings_in(survey: Survey) -> list[Finding]:
    findings = []
    for check, title, meaning in _link_checks() + _writing_checks(survey):
        faults = list(check(survey))
        cards = sorted({fault.place for fault in faults if isinstance(fault.place, CardKey)})
        findings.append(Finding(title, meaning, cards, faults))
    return findings


Check = tuple[Callable[[Survey], Iterable[Fault]], str, str]


def _link_checks() -> list[Check]:
    """Causes come before what follows from them, since the workshop shows the first fault."""
    return [
        (links.dead_links, _("Dead links"), _("Cards that name a card which is not listed.")),
        (links.no_answer, _("Puzzles without an answer"), _("They name no next card.")),
        (
            links.no_next_card,
            _("Cards that lead nowhere"),
            _("Story cards and choices that name no next card."),
        ),
        (
            links.closed_loops,
            _("Cards in loops with no way out"),
            _("They lead only to each other, or to a fatal card."),
        ),
        (
            links.no_twin,
            _("Supplementary cards with no twin"),
            _("The main deck does not list their number."),
        ),
        (links.unreachable, _("Unreachable cards"), _("No story leads to them.")),
        (
            links.death_with_no_choice,
            _("Fatal cards with no choice before them"),
            _("Players would have no choice to go back to."),
        ),
        (
            links.no_end,
            _("Stories without an end"),
            _("No route leads from their first card to an end card."),
        ),
        (links.in_two_stories, _("Cards in two stories"), _("A story’s cards leave the deck when it ends.")),
        (faces.wrong_symbols, _("Cards with the wrong symbol"), _("Players would take them for errors.")),
    ]


def _writing_checks(survey: Survey) -> list[Check]:
    """A box of real cardboard has none of these things, and its page is spared their rows."""
    named = survey.floor_plans or survey.drawings or any("picture" in face for face in survey.faces.values())
    if not (survey.has_texts or survey.rooms or named):
        return []
    return [
        (faces.blank_on_screen, _("Blank cards"), _("They lack a kind, or have nothing to show.")),
        (envelopes.unwritten, _("Unwritten envelopes"), _("Cards hand them out, but they hold nothing.")),
        (envelopes.never_handed_out, _("Unused envelopes"), _("No card hands them out.")),
        (
            envelopes.clashing_locks,
            _("Locks whose codes clash"),
            _("Another lock has the same code, or a card that answers no puzzle ahead."),
        ),
        (envelopes.dealt_alone, _("Envelopes with one dealt item"), _("There is nothing to share out.")),
        (pictures.missing, _("Missing pictures"), _("They are named, but are not in the box.")),
        (
            pictures.undescribed,
            _("Pictures with no description"),
            _("Those who cannot see them would miss what they show."),
        ),
    ]
