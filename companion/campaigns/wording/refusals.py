"""Why a move changed nothing, and what to do instead."""

from django.utils.translation import gettext, gettext_noop

from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.decide import Aside
from companion.campaigns.rules.facts import Result
from companion.campaigns.rules.state import Verdict
from companion.tables.notices import FollowUp, Notice, Refused

_ = gettext_noop

WORDS: dict[Why, tuple[str, str]] = {
    Why.NOT_FOUR_DIGITS: (_("That is not four digits"), _("Every code and card has four, such as 0042.")),
    Why.NOT_A_CARD_NUMBER: (
        _("“%(typed)s” is not a card"),
        _("Give four digits a card, with spaces between."),
    ),
    Why.NOT_STARTED: (_("No story has started yet"), _("Start the clock first.")),
    Why.STORY_IS_OVER: (_("Story %(story)d is over"), _("Reopen it, or start the next one.")),
    Why.STORY_STILL_RUNNING: (_("Story %(story)d is still running"), _("End it first.")),
    Why.STORY_OUT_OF_ORDER: (_("Story %(story)d comes first"), _("Stories are played in order, once each.")),
    Why.NO_SUCH_STORY: (_("This box has no story %(story)d"), _("Choose one of its stories.")),
    Why.NO_STORY_LEFT: (_("No story is left"), _("You have played this box to its end.")),
    Why.NO_SUCH_SHEET: (
        _("Story %(story)d has no time sheet"),
        _("It has not been played in this campaign."),
    ),
    Why.PAUSED: (_("The clock is paused"), _("Resume it to check a code or take a hint.")),
    Why.RETRACE_FIRST: (_("Retrace your steps first"), _("That choice was fatal. Going back is free.")),
    Why.NO_QUESTION: (_("No question is open"), _("Type a code first.")),
    Why.NOTHING_TO_OVERRULE: (_("There is no verdict to overrule"), _("Type a code first.")),
    Why.NO_VERDICT_ON_CODE: (
        _("There is no verdict on %(code)s"),
        _("Only an error or a typed card of this story can be overruled."),
    ),
    Why.APP_IS_THE_BOX: (_("This box plays on screen"), _("Type the answer to go on, or undo to go back.")),
    Why.CHOOSE_FIRST: (_("Type the card you chose first."), _("Which puzzle you are on depends on it.")),
    Why.NO_PUZZLE_AHEAD: (
        _("No puzzle is left in this story"),
        _("Read on. If a real box says otherwise, tap “Puzzle solved” and ask again."),
    ),
    Why.ALREADY_REPLACED: (_("Card %(card)s is already replaced"), _("A card is replaced only once.")),
    Why.NOT_IN_SUPPLEMENTARY_DECK: (_("The supplementary deck has no %(card)s"), _("Check the number.")),
    Why.SUPPLEMENTARY_DECK_USED_UP: (
        _("That is too many replacements"),
        _("Cards in the supplementary deck of Part %(part)d: %(size)d."),
    ),
    Why.NOT_REPLACED: (_("Card %(card)s is not replaced"), _("There is nothing to swap back.")),
    Why.NO_CHOICE_KNOWN: (
        _("Say which card to go back to"),
        _("No card in the trail is known to be a choice."),
    ),
    Why.NOT_AN_EARLIER_CARD: (
        _("You cannot go back to %(card)s"),
        _("Choose an earlier card of this story."),
    ),
    Why.NOT_REPLACED_IN_THIS_STORY: (
        _("Card %(card)s was not replaced in this story"),
        _("Retracing swaps back only this story’s replacements."),
    ),
    Why.NOT_A_TIME: (_("“%(typed)s” is not a time"), _("Write it as 21:10, 21.10, 2110 or 9:10 pm.")),
    Why.NO_TIME_PASSED: (_("The end must come after the start"), _("Check both times.")),
    Why.END_IN_THE_FUTURE: (_("That end has not come yet"), _("Check both times.")),
    Why.VERY_LONG: (
        _("Did it really take %(minutes)d min?"),
        _("Nothing is saved yet. Check both times."),
    ),
    Why.NOT_YET: (
        _("That lies in the future. Is it right?"),
        _("Nothing is saved yet. Check the day and the times."),
    ),
    Why.PAUSED_THROUGHOUT: (
        _("The pauses are longer than the story"),
        _("Check the minutes and both times."),
    ),
    Why.HINTS_SKIPPED: (
        _("Hints cannot be skipped"),
        _("Each Solution also ticks a Hint 2, and each Hint 2 a Hint 1. Count those too."),
    ),
    Why.PAPER_SHEET_STAYS_SHUT: (_("A paper sheet cannot be reopened"), _("Correct it, or undo it.")),
    Why.NOT_LISTED: (_("That is not on the list"), _("It may have been struck already.")),
    Why.NO_HINT_TO_REREAD: (
        _("That hint can no longer be moved"),
        _("Strike it or add it under “Correct the sheet”."),
    ),
    Why.NO_SUCH_BOOKMARK: (_("That choice is not marked"), _("Tap “We’re choosing” when you come to one.")),
    Why.NO_SUCH_PART: (_("This box has no Part %(part)d"), _("Check the number.")),
    Why.DECK_IS_FULL: (
        _("There is no room for %(typed)s"),
        _("The deck is full at %(size)d. If that is a true card, another is mistyped."),
    ),
    Why.BEGINS_A_STORY: (_("%(typed)s stays"), _("It begins a story.")),
    Why.NO_SUCH_LOCK: (_("You hold no locked envelope %(number)d"), _("Nothing is charged.")),
    Why.NOT_FOR_A_LOCK: (_("%(code)s is a card’s number"), _("Nothing is charged.")),
    Why.REWRITTEN: (
        _("%(code)s does not lead on"),
        _("This card has been rewritten since you took it. Nothing is charged."),
    ),
    Why.NO_SUCH_MARK: (_("That mark is not on the sheet"), _("It may have been struck already.")),
}

QUESTIONS = {Why.VERY_LONG, Why.NOT_YET}

ASIDES = {
    "went_back": (
        _("Card %(code)s has gone back since"),
        _("Someone retraced past it. If you still have it, type it again."),
    ),
    "right_after_all": (_("Right after all: %(code)s"), _("A tap was still on its way. Nothing is charged.")),
    "in_doubt": (
        _("No longer charged: %(code)s"),
        _("A tap was still on its way. If a code was wrong, mark an error."),
    ),
    "charged": (
        _("%(code)s is not the next card"),
        _("It has cost a minute. If the box says otherwise, overrule it under “Correct the sheet”."),
    ),
    "same_error": (_("That error is marked once"), _("%(code)s was wrong, and has cost its minute.")),
    "same_hint": (_("That hint is paid once"), _("Another device has marked it too.")),
}


def in_words(refusal: Refusal) -> Refused:
    title, detail = (gettext(words) % refusal.details for words in WORDS[refusal.why])
    return Refused(title, detail, is_question=refusal.why in QUESTIONS)


def aside(aside: Aside) -> Notice:
    title, detail = (gettext(words) % {"code": aside.code} for words in ASIDES[aside.what])
    return Notice(title, detail)


def remark(verdict: Verdict, box: Box) -> Notice:
    code = {"code": verdict.code}
    if verdict.result is Result.ALREADY_TAKEN:
        return Notice(
            gettext("Card %(code)s is already taken") % code, gettext("It is in your trail. No charge.")
        )
    if verdict.result is Result.ALREADY_OPEN:
        return Notice(gettext("That lock is already open"), gettext("Nothing is charged."))
    overrule = None if box.on_screen else FollowUp(gettext("The box says otherwise"), "overrule", code)
    return Notice(
        gettext("Already tried %(code)s") % code, gettext("Still wrong, but no new error."), overrule
    )
