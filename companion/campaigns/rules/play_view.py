"""What only a story under way shows. Like the rest of the view, it names all that it takes from the box."""

from dataclasses import dataclass
from datetime import datetime

from companion.campaigns.rules.cards import retracing
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.cards.knowledge import Knowledge
from companion.campaigns.rules.cards.overruling import standing_verdict
from companion.campaigns.rules.cards.replacing import swaps_due
from companion.campaigns.rules.cards.retracing import WayBack
from companion.campaigns.rules.cards.verdicts import knows_no_cards, was_bagged
from companion.campaigns.rules.cards.way_on import way_on
from companion.campaigns.rules.checks.refusal import Refusal
from companion.campaigns.rules.facts import Tick
from companion.campaigns.rules.moves import WhichPuzzle
from companion.campaigns.rules.sheet import hints
from companion.campaigns.rules.sheet.score import HINT_MINUTES
from companion.campaigns.rules.state import JUMP, Bookmark, Campaign, Ladder, Replacement, Sheet, Step

BOOKMARKS_ON_OFFER = 5


@dataclass(frozen=True, slots=True)
class Offer:
    """One way to take a rung: its price, or the tick and the card if it has been paid."""

    puzzle: WhichPuzzle | None
    minutes: int
    paid: Tick | None
    card: str | None


@dataclass(frozen=True, slots=True)
class Rung:
    level: int
    offers: tuple[Offer, ...]  # the likelier first: that is what a tap means
    goes_by_rung: bool = False  # only the group knows the puzzle
    shows_text: bool = False  # which cannot be unread, so it is asked about first

    @property
    def needs_a_look(self) -> bool:
        return self.shows_text or self.offers[0].paid is not None


@dataclass(frozen=True, slots=True)
class RetraceView:
    places: tuple[Step, ...]
    last_choice: Step | None
    told: tuple[Replacement, ...]  # this story's replacements that no card is known to have called for
    since: tuple[tuple[Step, tuple[str, ...]], ...] = ()  # each place, and those of them made since
    bookmarks: tuple[WayBack, ...] = ()  # the latest first
    likeliest: WayBack | None = None


@dataclass(frozen=True, slots=True)
class PlayView:
    rungs: tuple[Rung, ...]
    tried: tuple[str, ...]
    can_overrule: bool
    retrace: RetraceView
    swaps_due: tuple[str, ...]
    question_has_card: bool  # its back is listed, so only its symbol is in question
    knows_no_cards: bool = False
    clock_jumped: bool = False
    other_reading: WhichPuzzle | None = None  # of the hint just taken
    trail: tuple[str | Bookmark, ...] = ()
    first_cards: tuple[str, ...] = ()  # of this part's stories, if nothing else is known
    takes_backs: bool = False  # the box does not list the deck in play
    backs_lack_the_card: bool = False  # the one just taken

    @property
    def latest_hint(self) -> Offer | None:
        offers = (offer for rung in reversed(self.rungs) for offer in rung.offers)
        return next((offer for offer in offers if offer.paid), None)


def play_view(campaign: Campaign, sheet: Sheet, box: Box, now: datetime) -> PlayView:
    known = Knowledge.of(campaign, box, sheet.part)
    verdict = standing_verdict(sheet, sheet.verdict.code) if sheet.verdict else None
    reading = hints.other_reading(sheet)
    takes_backs = not box.on_screen and not box.part(sheet.part).main.is_complete
    knows_none = knows_no_cards(box, sheet, known)
    stories = box.stories.values() if knows_none else ()
    return PlayView(
        rungs=_rungs(sheet, known),
        tried=tuple(error.code for error in sheet.errors if error.code and error.puzzle == sheet.puzzle),
        can_overrule=verdict is not None and not box.on_screen,
        swaps_due=() if box.on_screen else swaps_due(campaign, sheet),
        retrace=_retrace(campaign, sheet),
        question_has_card=_is_surely_there(sheet.question, campaign, known),
        knows_no_cards=knows_none,
        first_cards=tuple(story.first_card for story in stories if story.part == sheet.part),
        clock_jumped=sheet.clock_jumped or sheet.last_moment - now >= JUMP,
        other_reading=reading and reading[0],
        trail=_trail(sheet),
        takes_backs=takes_backs,
        backs_lack_the_card=takes_backs and known.part.main.surely_lacks(sheet.trail[-1].card.code),
    )


def _is_surely_there(code: str | None, campaign: Campaign, known: Knowledge) -> bool:
    return code is not None and code in known.part.main.cards and not was_bagged(code, campaign, known)


def _trail(sheet: Sheet) -> tuple[str | Bookmark, ...]:
    trail: list[str | Bookmark] = [*sheet.codes]
    for bookmark in reversed(sheet.bookmarks[-BOOKMARKS_ON_OFFER:]):
        trail.insert(sheet.place_of_choice(bookmark) + 1, bookmark)
    return tuple(trail)


def _retrace(campaign: Campaign, sheet: Sheet) -> RetraceView:
    places = tuple(retracing.places_to_return_to(sheet))
    told = tuple(each for each in retracing.made_in(campaign, sheet) if not each.from_box)
    since = (
        (step, tuple(each.card for each in told if retracing.made_since(each, step, sheet)))
        for step in places
    )
    choices = range(len(sheet.bookmarks), 0, -1)[:BOOKMARKS_ON_OFFER]
    bookmarks = tuple(retracing.way_to_bookmark(campaign, sheet, choice) for choice in choices)
    last_choice = retracing.last_choice(sheet)
    ways = (*bookmarks[:1], *([retracing.way_to_card(campaign, sheet, last_choice)] if last_choice else []))
    likeliest = max(ways, key=lambda way: sheet.trail.index(way.step), default=None)
    return RetraceView(places, last_choice, told, tuple(since), bookmarks, likeliest)


def _rungs(sheet: Sheet, known: Knowledge) -> tuple[Rung, ...]:
    way = way_on(sheet, known)
    if not way.names_the_puzzle:
        return tuple(_rung_of_an_unknown_puzzle(sheet, level) for level in HINT_MINUTES)
    try:
        ladder = hints.ladder_ahead(sheet, way, known)
        texts = tuple(map(bool, hints.hint_texts(ladder, known)))
    except Refusal:
        # To look any different would tell the group that a choice or the end lies ahead.
        ladder = hints.ladder_named(sheet, "new")
        faces = known.part.main.cards.values()
        texts = tuple(any(face.hints[level - 1] for face in faces) for level in HINT_MINUTES)
    return tuple(
        Rung(level, (_offer(None, ladder, level),), shows_text=any(texts[len(ladder.ticks) : level]))
        for level in HINT_MINUTES
    )


def _rung_of_an_unknown_puzzle(sheet: Sheet, level: int) -> Rung:
    order: list[WhichPuzzle] = (
        ["same", "new"] if hints.puzzle_by_rung(sheet, level) == "same" else ["new", "same"]
    )
    offers = tuple(
        _offer(puzzle, hints.ladder_named(sheet, puzzle), level) for puzzle in order if sheet.ladders
    )
    return Rung(level, offers or (_offer(None, hints.ladder_named(sheet, "new"), level),), goes_by_rung=True)


def _offer(puzzle: WhichPuzzle | None, ladder: Ladder, level: int) -> Offer:
    paid = ladder.ticks[level - 1] if len(ladder.ticks) >= level else None
    return Offer(puzzle, hints.cost_in_minutes(ladder, level), paid, ladder.card if paid else None)
