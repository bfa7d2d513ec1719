"""The hint ladder: Hint 1, Hint 2, Solution. No rung can be skipped, and each is paid once per puzzle."""

from dataclasses import replace
from datetime import datetime

from companion.campaigns.rules.cards.box import UNKNOWN, Box, Kind
from companion.campaigns.rules.cards.knowledge import Knowledge
from companion.campaigns.rules.cards.way_on import WayOn, way_on
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import Fact, HintReread, HintsBackdated, HintsTicked, Tick
from companion.campaigns.rules.moves import TakeHint, WhichPuzzle
from companion.campaigns.rules.sheet.score import HINT_MINUTES
from companion.campaigns.rules.state import Campaign, Ladder, Sheet, Status


def take_hint(campaign: Campaign, move: TakeHint, box: Box, now: datetime) -> list[Fact]:
    if move.story is not None:
        named = guards.sheet_of(campaign, move.story)
        if move.forgotten or named.status is not Status.RUNNING or named.is_on_fatal_card:
            return _tick_afterwards(named, move)
    sheet = guards.sheet_in_play(campaign)
    known = Knowledge.of(campaign, box, sheet.part)
    way = way_on(sheet, known)
    if way.names_the_puzzle:
        ladder = ladder_ahead(sheet, way, known)
    else:
        ladder = ladder_named(sheet, puzzle_meant(sheet, move))
    ticks = _ticks(ladder, move.level, known, now)
    return [HintsTicked(ladder.number, ticks, ladder.card, ladder.supplementary)] if ticks else []


def ladder_ahead(sheet: Sheet, way: WayOn, known: Knowledge) -> Ladder:
    """The ladder of the next puzzle card on a way on that is wholly known."""
    line = way.straight_ahead
    card, face = line[-1], way.cards[line[-1]]
    if face.kind is not Kind.PUZZLE:
        raise Refusal(Why.CHOOSE_FIRST if face.leads_on else Why.NO_PUZZLE_AHEAD)
    supplementary = face is known.face_in(card, supplementary=True)
    for ladder in sheet.ladders:
        if (ladder.card, ladder.supplementary) == (card, supplementary):
            return ladder
    # A replacement that is recorded, or a box that is filled in, can name the puzzle of hints already paid.
    is_unnamed_so_far = likely_puzzle(sheet) == "same" and sheet.ladders[-1].card is None
    ladder = ladder_named(sheet, "same" if is_unnamed_so_far else "new")
    return replace(ladder, card=card, supplementary=supplementary)


def ladder_named(sheet: Sheet, puzzle: WhichPuzzle) -> Ladder:
    """The ladder that the group means, where only they know which puzzle they are on."""
    return sheet.ladders[-1] if puzzle == "same" and sheet.ladders else Ladder(_unused_number(sheet), ())


def likely_puzzle(sheet: Sheet) -> WhichPuzzle:
    """The same puzzle as the last hint's, unless the group has moved since."""
    return "same" if sheet.ladders and sheet.ladders[-1].last_climbed == sheet.position else "new"


def puzzle_by_rung(sheet: Sheet, level: int) -> WhichPuzzle:
    """Nobody pays for a rung that they have just read, so only a higher one is for the same puzzle."""
    return "same" if likely_puzzle(sheet) == "same" and level > len(sheet.ladders[-1].ticks) else "new"


def puzzle_meant(sheet: Sheet, move: TakeHint) -> WhichPuzzle:
    return (
        puzzle_by_rung(sheet, move.level) if move.puzzle == "by_rung" else move.puzzle or likely_puzzle(sheet)
    )


def other_reading(sheet: Sheet) -> tuple[WhichPuzzle, Ladder] | None:
    """The ladder that the hint just taken may have been meant for, if the box did not name its puzzle."""
    hint = sheet.news
    if not isinstance(hint, HintsTicked) or hint.card or not sheet.ladders:
        return None
    climbed = sheet.ladders[-1]
    if (climbed.number, len(climbed.ticks)) != (hint.ladder, hint.ticks[-1].level):
        return None
    if hint.ticks[0].level > 1:
        return "new", ladder_named(sheet, "new")
    return ("same", sheet.ladders[-2]) if len(sheet.ladders) > 1 else None


def reread_hint(campaign: Campaign, box: Box) -> list[Fact]:
    sheet = guards.open_sheet(campaign)
    hint, reading = sheet.news, other_reading(sheet)
    if reading is None or not isinstance(hint, HintsTicked):
        raise Refusal(Why.NO_HINT_TO_REREAD)
    ladder, top = reading[1], sheet.ladders[-1].ticks[-1]
    ticks = _ticks(ladder, top.level, Knowledge.of(campaign, box, sheet.part), top.at)
    return [HintReread(hint.ladder, hint.ticks[0].level, ladder.number, ticks)]


def hint_texts(ladder: Ladder, known: Knowledge) -> tuple[str, str, str]:
    face = known.face_in(ladder.card, supplementary=ladder.supplementary) if ladder.card else UNKNOWN
    return face.hints


def unpaid_levels(ladder: Ladder, level: int) -> range:
    return range(len(ladder.ticks) + 1, level + 1)


def cost_in_minutes(ladder: Ladder, level: int) -> int:
    return sum(HINT_MINUTES[unpaid] for unpaid in unpaid_levels(ladder, level))


def _ticks(ladder: Ladder, top: int, known: Knowledge, at: datetime) -> tuple[Tick, ...]:
    texts = hint_texts(ladder, known)
    return tuple(Tick(level, at, texts[level - 1]) for level in unpaid_levels(ladder, top))


def _tick_afterwards(sheet: Sheet, move: TakeHint) -> list[Fact]:
    """Unless the group says which puzzle, it adds as few ticks as it can: so any count is within reach."""
    unpaid = (each for each in reversed(sheet.ladders) if len(each.ticks) < move.level)
    highest = max(unpaid, key=lambda each: len(each.ticks), default=ladder_named(sheet, "new"))
    ladder = highest if move.puzzle in (None, "by_rung") else ladder_named(sheet, puzzle_meant(sheet, move))
    at = ladder.ticks[-1].at if ladder.ticks else sheet.ended_at or sheet.started_at
    ticks = tuple(Tick(level, at) for level in unpaid_levels(ladder, move.level))
    return [HintsBackdated(ladder.number, ticks, story=sheet.story)] if ticks else []


def _unused_number(sheet: Sheet) -> int:
    return max((ladder.number for ladder in sheet.ladders), default=0) + 1
