"""A story's best moment, in words."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from companion.campaigns.rules.sheet.moment import Feat, best_moment
from companion.campaigns.rules.view import StoryView
from companion.tables.templatetags.tables import minutes_and_seconds

WORDS = {
    Feat.CLOSE_CALL: _("Out of the door with only %(time)s to spare."),
    Feat.COMEBACK: _("Puzzle %(puzzle)d threw you %(count)d times, and you still cracked it."),
    Feat.CLEAN_RUN: _("A spotless sheet: not one error, and not one hint."),
    Feat.HELD_OUT: _("Puzzle %(puzzle)d held out for %(time)s. You cracked it without a hint."),
    Feat.BACK_FROM_THE_DEAD: _("You came back from the dead, and walked out alive."),
    Feat.QUICK_SOLVE: _("Puzzle %(puzzle)d never stood a chance: %(time)s, with no hint."),
    Feat.NO_HINTS: _("From the first card to the last without a hint."),
    Feat.NO_ERRORS: _("From the first card to the last without an error."),
    Feat.UNAIDED: _("Puzzle %(puzzle)d was all your own work, in %(time)s."),
    Feat.BREAKTHROUGH: _("After %(time)s, puzzle %(puzzle)d gave way."),
    Feat.LEAP: _("You beat your previous story’s score by %(time)s."),
    Feat.STREAK: _("Under the hour again. That makes %(count)d in a row."),
    Feat.IN_GOOD_TIME: _("The last door opened with %(time)s still in hand."),
    Feat.SAW_IT_THROUGH: _("You kept at it for %(time)s, and saw it through."),
    Feat.GOT_OUT: _("Whatever the clock says, you found the way out."),
    Feat.CALLED_IT_A_NIGHT: _("You knew when to call it a night."),
}


def moment_in_words(story: StoryView, stories: Iterable[StoryView]) -> str:
    """Empty until the story is over."""
    earlier = [each.score for each in stories if each.score and each.number < story.number]
    moment = best_moment(story.sheet, story.score, earlier) if story.sheet and story.score else None
    if moment is None:
        return ""
    figures = {"time": minutes_and_seconds(moment.seconds), "puzzle": moment.puzzle, "count": moment.count}
    return WORDS[moment.feat] % figures
