"""The doctor's voice: dry and kind. The joke is on the doctor or the building, and never on being ill."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils.translation import gettext_lazy as _

from companion.campaigns.rules.sheet.remarks import Finding, Remark
from companion.tables.templatetags.tables import minutes_and_seconds

HINTS = _("Hints taken")
ERRORS = _("Errors on record")
DEATHS = _("Fatal turns")
BREAKS = _("Breaks of a minute or more")
IN_TIME = _("Stories under the hour")

# What the figure measures, and what the doctor makes of it.
WORDS = {
    Finding.NO_MARKS: (_("Marks on the time sheets"), _("The patients kept their methods to themselves.")),
    Finding.NO_HINTS: (HINTS, _("The hint booklets have been returned as good as new.")),
    Finding.NO_SOLUTIONS: (HINTS, _("Never once a solution. A nudge was all that they needed.")),
    Finding.SOME_HINTS: (HINTS, _("Well within the recommended dose.")),
    Finding.MANY_HINTS: (HINTS, _("They know when to ring the bell. I wish more people did.")),
    Finding.NO_ERRORS: (ERRORS, _("I have had the figure checked by a colleague.")),
    Finding.SOME_ERRORS: (ERRORS, _("Minor bruising only. It will not leave a mark.")),
    Finding.MANY_ERRORS: (ERRORS, _("Our locks have never been so thoroughly examined.")),
    Finding.ONE_DEATH: (DEATHS, _("The patients have since made a full recovery.")),
    Finding.DEATHS: (DEATHS, _("None proved permanent. I am writing a paper on it.")),
    Finding.NO_BREAKS: (BREAKS, _("The tea went cold. I prescribe a sit-down.")),
    Finding.BREAKS: (BREAKS, _("Rest was taken as prescribed. Biscuits are suspected.")),
    Finding.IMPROVED: (
        _("Time gained since the first score"),
        _("A marked improvement, for which I shall take the credit."),
    ),
    Finding.STEADY: (_("From best score to worst"), _("The steadiest pulse on the ward.")),
    Finding.BEST_SCORE: (_("Best score"), _("It is still talked of in the staff room.")),
    Finding.CLOSE_CALL: (
        _("Closest finish under the hour"),
        _("The patients were calm. Their doctor was not."),
    ),
    Finding.ALWAYS_IN_TIME: (IN_TIME, _("Every one. We hardly had time to make the beds.")),
    Finding.SOMETIMES_IN_TIME: (IN_TIME, _("Quick on their feet when a door is involved.")),
    Finding.UNHURRIED: (_("Longest visit"), _("They would not be hurried. We enjoyed the company.")),
    Finding.ONE_SITTING: (_("Stories at one sitting"), _("Visiting hours were treated as a suggestion.")),
    Finding.LONG_STAY: (_("Days in our care"), _("They kept coming back. The porter will miss them.")),
    Finding.GAVE_UP: (_("Stories left unfinished"), _("Knowing when to go to bed is a sign of good health.")),
    Finding.PAPER: (_("Stories kept on paper"), _("Their handwriting is surely better than mine.")),
    Finding.NOTES: (_("Notes written"), _("They keep better records than we do.")),
    Finding.STORIES: (_("Stories on file"), _("Fresh air is advised, and another game before long.")),
}


@dataclass(frozen=True, slots=True)
class WordedRemark:
    measure: str
    figure: str
    comment: str


def remark_in_words(remark: Remark) -> WordedRemark:
    (measure, comment), figure = WORDS[remark.finding], remark.figure
    shown = minutes_and_seconds(figure.total_seconds()) if isinstance(figure, timedelta) else str(figure)
    return WordedRemark(str(measure), shown, str(comment))
