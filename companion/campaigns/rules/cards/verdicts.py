"""The verdict on a code: the app's own, or the group's answer to its question."""

from dataclasses import replace
from datetime import datetime

from companion.campaigns.rules.cards import printed
from companion.campaigns.rules.cards.box import NO_SYMBOL, UNKNOWN, Box
from companion.campaigns.rules.cards.knowledge import Knowledge
from companion.campaigns.rules.cards.overruling import overrule
from companion.campaigns.rules.cards.taking import as_now_written, take
from companion.campaigns.rules.cards.way_on import WayOn, way_on
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.digits import read_code
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import (
    FINDINGS,
    CardsTaken,
    ErrorMarked,
    Fact,
    QuestionAsked,
    QuestionWithdrawn,
    Result,
)
from companion.campaigns.rules.moves import Confirm, Found, TryLock
from companion.campaigns.rules.state import Campaign, Sheet, Verdict
from companion.campaigns.rules.table_top.envelopes import unlocked
from companion.campaigns.rules.table_top.locks import locks_held, locks_it_fits, open_locks


def check_code(
    campaign: Campaign, typed: str, box: Box, now: datetime, found: Found | None = None
) -> list[Fact] | Verdict:
    """The facts of a code, or a bare verdict where it changes nothing. It may be a lock's too."""
    code = read_code(typed)
    sheet = guards.sheet_in_play(campaign)
    if not box.part(sheet.part).envelopes:
        return _look_for_card(code, campaign, sheet, box, now, found)
    fits_a_lock = locks_it_fits(code, campaign, box)
    if not fits_a_lock or _asks_for_the_card_too(code, campaign, sheet, box):
        match outcome := _look_for_card(code, campaign, sheet, box, now, found):
            case [CardsTaken() as taken, *_]:
                return [*outcome, *open_locks(code, campaign, box, now, taken.cards)]
            case _ if not fits_a_lock:
                return outcome
    return _only_unlock(code, campaign, box, now)


def try_lock(campaign: Campaign, move: TryLock, box: Box, now: datetime) -> list[Fact] | Verdict:
    """A code that is right for something else does that, as on the keypad. But it makes no choice."""
    code = read_code(move.code)
    sheet = guards.sheet_in_play(campaign)
    if move.envelope not in locks_held(campaign, sheet.part, box):
        raise Refusal(Why.NO_SUCH_LOCK, number=move.envelope)
    way = way_on(sheet, Knowledge.of(campaign, box, sheet.part))
    if code in way and code not in way.answers_straight_ahead:
        if locks_it_fits(code, campaign, box):
            return _only_unlock(code, campaign, box, now)
        raise Refusal(Why.NOT_FOR_A_LOCK, code=code)
    match outcome := check_code(campaign, code, box, now):
        case [ErrorMarked()] if move.envelope in unlocked(campaign, sheet.part):
            return Verdict(code, Result.ALREADY_OPEN)
        case [ErrorMarked() as error]:
            return [replace(error, envelope=move.envelope)]
        case _:
            return outcome


def _asks_for_the_card_too(code: str, campaign: Campaign, sheet: Sheet, box: Box) -> bool:
    """Of a lock's code. To take a card that the group has not come to would skip a choice, or make one."""
    if not box.on_screen:
        return not box.is_printed or printed.is_an_answer(code, box.part(sheet.part))
    known = Knowledge.of(campaign, box, sheet.part)
    on_the_table = known.face_as_read(sheet.trail[-1].card)
    return code in on_the_table.next or code in way_on(sheet, known).answers_straight_ahead


def _only_unlock(code: str, campaign: Campaign, box: Box, now: datetime) -> list[Fact] | Verdict:
    return open_locks(code, campaign, box, now) or Verdict(code, Result.ALREADY_OPEN)


def _look_for_card(
    code: str, campaign: Campaign, sheet: Sheet, box: Box, now: datetime, found: Found | None
) -> list[Fact] | Verdict:
    known = Knowledge.of(campaign, box, sheet.part)
    way = way_on(sheet, known)
    match result := judge(code, campaign, box, known, way):
        case Result.ALREADY_TAKEN | Result.ALREADY_TRIED:
            return Verdict(code, result)
        case Result.ACCEPTED:
            return take(code, sheet, way, known, now)
        case Result.ASK if found == "yes":
            return take(code, sheet, way, known, now)
        case Result.ASK if found:
            return [ErrorMarked(now, code, FINDINGS[found], FINDINGS[found])]
        case Result.ASK if known.has_only_its_back(code) and not was_bagged(code, campaign, known):
            # A wrong code rarely hits a card, so a question each time would be a tax on being right.
            return take(code, sheet, way, known, now, unchecked=True)
        case Result.ASK:
            return [] if sheet.question == code else [QuestionAsked(code)]
        case _ if box.on_screen and as_now_written(sheet, box) != sheet.trail[-1].card:
            # It may be right for what their screen still shows.
            raise Refusal(Why.REWRITTEN, code=code)
        case _:
            return [ErrorMarked(now, code, result, FINDINGS[found] if found else None)]


def judge(code: str, campaign: Campaign, box: Box, known: Knowledge, way: WayOn) -> Result:
    """The first test that fits decides, and a minute is charged only when that is certain."""
    sheet = campaign.sheets[-1]
    earlier_error = sheet.error_on_this_puzzle(code)
    symbols_say = by_symbol(known.face(code).symbol, known.face_as_read(sheet.trail[0].card).symbol)

    if _is_current(code, sheet) or (code in sheet.codes and code not in way):
        return Result.ALREADY_TAKEN
    if code in way and not (earlier_error and earlier_error.by_overrule):
        return Result.ACCEPTED
    if earlier_error:
        return Result.ALREADY_TRIED
    if (not known.in_doubt(code) and was_bagged(code, campaign, known)) or known.surely_lacks(code):
        return Result.NO_CARD
    if symbols_say is Result.WRONG_SYMBOL:
        return Result.WRONG_SYMBOL
    if _begins_another_story(code, sheet, box) or _is_off_the_way(code, sheet, box, way):
        return Result.WRONG_CARD
    # Of a printed card we know all that the group could tell us, and nothing on it speaks against it.
    return Result.ACCEPTED if box.is_printed or _was_taken_by_others(code, sheet, box) else symbols_say


def _is_off_the_way(code: str, sheet: Sheet, box: Box, way: WayOn) -> bool:
    if box.on_screen:  # nobody dies and goes back without telling us
        return way.wholly_known
    if not box.is_printed:
        return way.rules_out_other_codes
    part = box.part(sheet.part)
    if way.rules_out_other_codes and part.supplementary.cards.keys().isdisjoint(way.cards):
        return True
    return not printed.may_lead_to(code, sheet.codes[0], part)


def by_symbol(symbol: str | None, story_symbol: str | None) -> Result:
    """All that the cardboard can say of a card that is there."""
    if symbol and symbol in (story_symbol, NO_SYMBOL):
        return Result.ACCEPTED
    return Result.WRONG_SYMBOL if symbol and story_symbol not in (None, NO_SYMBOL) else Result.ASK


def confirm(campaign: Campaign, move: Confirm, box: Box, now: datetime) -> list[Fact]:
    sheet = guards.open_sheet(campaign)
    if not sheet.question and isinstance(sheet.news, CardsTaken) and sheet.news.unchecked:
        # A sender may take it for a question, as it is where the backs are not known.
        return (
            [] if move.found == "yes" else overrule(campaign, sheet.news.cards[-1].code, box, now, move.found)
        )
    code = _open_question(sheet)
    if move.found != "yes":
        return [ErrorMarked(now, code, FINDINGS[move.found], FINDINGS[move.found])]
    known = Knowledge.of(campaign, box, sheet.part)
    return take(code, sheet, way_on(sheet, known), known, now)


def knows_no_cards(box: Box, sheet: Sheet, known: Knowledge) -> bool:
    """Whether the group will be asked about nearly every code."""
    deck, story = known.part.main, box.stories.get(sheet.story)
    is_blank = not deck.is_complete and all(
        face is UNKNOWN or face == UNKNOWN for face in deck.cards.values()
    )
    return is_blank and not box.on_screen and not (story and story.taken_by_others)


def withdraw_question(campaign: Campaign) -> list[Fact]:
    return [QuestionWithdrawn(_open_question(guards.open_sheet(campaign)))]


def _open_question(sheet: Sheet) -> str:
    if sheet.question is None:
        raise Refusal(Why.NO_QUESTION)
    return sheet.question


def _is_current(code: str, sheet: Sheet) -> bool:
    return (sheet.has_current or sheet.has_returned) and sheet.trail[-1].card.code == code


def was_bagged(code: str, campaign: Campaign, known: Knowledge) -> bool:
    """Whether the card that we know to have this number now left the deck with an earlier story."""
    part = campaign.sheets[-1].part
    bagged = (step.card for sheet in campaign.sheets[:-1] if sheet.part == part for step in sheet.trail)
    is_replaced = code in known.replaced
    return any(card.code == code and card.supplementary == is_replaced for card in bagged)


def _begins_another_story(code: str, sheet: Sheet, box: Box) -> bool:
    return any(story.first_card == code and story.part == sheet.part for story in box.stories.values())


def _was_taken_by_others(code: str, sheet: Sheet, box: Box) -> bool:
    story = box.stories.get(sheet.story)
    return story is not None and code in story.taken_by_others
