"""What the players may see. Every page, fragment, stream and JSON answer is made from this.

The state holds nothing that the group has not seen, so it can be shown whole. From the box come only the
fields named here: that is the allow-list.
"""

from dataclasses import dataclass
from datetime import datetime

from companion.campaigns.rules.cards import retracing
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.cards.knowledge import Knowledge
from companion.campaigns.rules.cards.overruling import standing_verdict
from companion.campaigns.rules.cards.replacing import swaps_due
from companion.campaigns.rules.cards.verdicts import knows_no_cards
from companion.campaigns.rules.cards.way_on import way_on
from companion.campaigns.rules.checks.refusal import Refusal
from companion.campaigns.rules.facts import EnvelopeState, Tick
from companion.campaigns.rules.moves import WhichPuzzle
from companion.campaigns.rules.sheet import hints
from companion.campaigns.rules.sheet.score import HINT_MINUTES, Score, score
from companion.campaigns.rules.state import (
    JUMP,
    Campaign,
    Envelope,
    Item,
    Ladder,
    Note,
    Replacement,
    Sheet,
    Status,
    Step,
)
from companion.campaigns.rules.table_top.envelopes import envelopes


@dataclass(frozen=True, slots=True)
class StoryView:
    number: int
    part: int
    first_card: str
    title: str
    sheet: Sheet | None
    score: Score | None


@dataclass(frozen=True, slots=True)
class PartView:
    """What this campaign has done to one part's box."""

    number: int
    main_size: int | None
    supplementary_size: int | None
    replaced: tuple[str, ...]
    envelopes: tuple[Envelope, ...]
    items: tuple[Item, ...]

    @property
    def envelopes_out(self) -> list[int]:
        return [each.number for each in self.envelopes if each.state is not EnvelopeState.PUT_BACK]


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
    offers: tuple[Offer, ...]  # the likelier first


@dataclass(frozen=True, slots=True)
class RetraceView:
    places: tuple[Step, ...]
    last_choice: Step | None
    told: tuple[Replacement, ...]  # this story's replacements that no card is known to have called for
    since: tuple[tuple[Step, tuple[str, ...]], ...] = ()  # each place, and those of them made since


@dataclass(frozen=True, slots=True)
class PlayView:
    """What only a story under way has."""

    rungs: tuple[Rung, ...]
    tried: tuple[str, ...]
    can_overrule: bool
    retrace: RetraceView
    swaps_due: tuple[str, ...]
    question_has_card: bool  # its back is listed, so only its symbol is in question
    knows_no_cards: bool = False
    clock_jumped: bool = False

    @property
    def latest_hint(self) -> Offer | None:
        return next((rung.offers[0] for rung in reversed(self.rungs) if rung.offers[0].paid), None)


@dataclass(frozen=True, slots=True)
class CampaignView:
    box_name: str
    on_screen: bool
    stories: tuple[StoryView, ...]
    latest: StoryView | None
    upcoming: StoryView | None
    play: PlayView | None
    replacements: tuple[Replacement, ...]
    parts: tuple[PartView, ...]
    notes: tuple[Note, ...]

    @property
    def played(self) -> tuple[StoryView, ...]:
        return tuple(story for story in self.stories if story.sheet)

    @property
    def part_in_use(self) -> PartView | None:
        return self._part_of(self.latest or self.upcoming)

    @property
    def upcoming_part(self) -> PartView | None:
        return self._part_of(self.upcoming)

    def _part_of(self, story: StoryView | None) -> PartView | None:
        return next((part for part in self.parts if story and part.number == story.part), None)

    def story(self, number: int) -> StoryView | None:
        return next((story for story in self.stories if story.number == number), None)


def view(campaign: Campaign, box: Box, now: datetime) -> CampaignView:
    stories = {
        story.number: StoryView(story.number, story.part, story.first_card, story.title, None, None)
        for story in box.stories.values()
        if story.number >= campaign.next_story
    }
    for sheet in campaign.sheets:
        title = box.stories[sheet.story].title if sheet.story in box.stories else ""
        stories[sheet.story] = StoryView(
            sheet.story, sheet.part, sheet.codes[0], title, sheet, score(sheet, now)
        )
    part_numbers = {*box.parts, *(story.part for story in stories.values())}
    latest = campaign.latest
    under_way = latest if latest and latest.status is not Status.FINISHED else None
    return CampaignView(
        box_name=box.name,
        on_screen=box.on_screen,
        stories=tuple(stories[number] for number in sorted(stories)),
        latest=stories[latest.story] if latest else None,
        upcoming=None if under_way else stories.get(campaign.next_story),
        play=_play(campaign, under_way, box, now) if under_way else None,
        replacements=campaign.replacements,
        parts=tuple(_part(campaign, box, number) for number in sorted(part_numbers)),
        notes=campaign.notes,
    )


def _part(campaign: Campaign, box: Box, number: int) -> PartView:
    return PartView(
        number,
        box.part(number).main.size,
        box.part(number).supplementary.size,
        replaced=tuple(sorted(campaign.replaced(number))),
        envelopes=envelopes(campaign, number),
        items=tuple(item for item in campaign.items if item.part == number),
    )


def _play(campaign: Campaign, sheet: Sheet, box: Box, now: datetime) -> PlayView:
    verdict = standing_verdict(sheet, sheet.verdict.code) if sheet.verdict else None
    return PlayView(
        rungs=_rungs(sheet, Knowledge.of(campaign, box, sheet.part)),
        tried=tuple(error.code for error in sheet.errors if error.code and error.puzzle == sheet.puzzle),
        can_overrule=verdict is not None and not box.on_screen,
        swaps_due=() if box.on_screen else swaps_due(campaign, sheet),
        retrace=_retrace(campaign, sheet),
        question_has_card=sheet.question in box.part(sheet.part).main.cards,
        knows_no_cards=knows_no_cards(box, sheet),
        clock_jumped=sheet.clock_jumped or sheet.last_moment - now >= JUMP,
    )


def _retrace(campaign: Campaign, sheet: Sheet) -> RetraceView:
    places = tuple(retracing.places_to_return_to(sheet))
    told = tuple(each for each in retracing.made_in(campaign, sheet) if not each.from_box)
    since = (
        (step, tuple(each.card for each in told if retracing.made_since(each, step, sheet)))
        for step in places
    )
    return RetraceView(places, retracing.last_choice(sheet), told, tuple(since))


def _rungs(sheet: Sheet, known: Knowledge) -> tuple[Rung, ...]:
    ladders = _ladders_on_offer(sheet, known)
    return tuple(
        Rung(level, tuple(_offer(puzzle, ladder, level) for puzzle, ladder in ladders))
        for level in HINT_MINUTES
    )


def _ladders_on_offer(sheet: Sheet, known: Knowledge) -> list[tuple[WhichPuzzle | None, Ladder]]:
    way = way_on(sheet, known)
    if way.names_the_puzzle:
        try:
            return [(None, hints.ladder_ahead(sheet, way, known))]
        except Refusal:
            # Saying so now would tell the group that a choice or the end lies ahead.
            return [(None, hints.ladder_named(sheet, "new"))]
    if not sheet.ladders:
        return [(None, hints.ladder_named(sheet, "new"))]
    order: list[WhichPuzzle] = ["same", "new"] if hints.likely_puzzle(sheet) == "same" else ["new", "same"]
    return [(puzzle, hints.ladder_named(sheet, puzzle)) for puzzle in order]


def _offer(puzzle: WhichPuzzle | None, ladder: Ladder, level: int) -> Offer:
    paid = ladder.ticks[level - 1] if len(ladder.ticks) >= level else None
    return Offer(puzzle, hints.cost_in_minutes(ladder, level), paid, ladder.card if paid else None)
