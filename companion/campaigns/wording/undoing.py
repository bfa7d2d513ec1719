"""What the Undo button says that it will undo."""

from collections.abc import Sequence
from typing import assert_never

from django.utils.translation import gettext as _

from companion.campaigns.models import HintTick
from companion.campaigns.rules import facts
from companion.campaigns.rules.log.undo import Lasting


def label(move: Sequence[facts.Fact]) -> str:  # noqa: C901
    """A move is named after its first fact: the rest follow from it."""
    match fact := next(fact for fact in move if not isinstance(fact, Lasting)):
        case facts.StoryStarted():
            return _("Undo the start")
        case facts.CardsTaken(typed=True):
            return _("Undo card %(code)s") % {"code": fact.cards[-1].code}
        case facts.CardsTaken() | facts.StoryEnded():
            return _("Undo The End")
        case facts.QuestionAsked():
            return _("Undo code %(code)s") % {"code": fact.code}
        case facts.QuestionWithdrawn():
            return _("Undo “mistyped”")
        case facts.ErrorMarked() | facts.ErrorAgreed():
            return _("Undo error")
        case facts.ErrorOverruled() | facts.CardOverruled():
            return _("Undo overrule")
        case facts.PuzzleSolved():
            return _("Undo “solved”")
        case facts.HintsTicked():
            return _("Undo %(hint)s") % {"hint": HintTick.Level(fact.ticks[-1].level).label}
        case facts.HintReread():
            return _("Undo moving the hint")
        case facts.ChoiceMarked():
            return _("Undo “choosing”")
        case facts.ChoiceNamed():
            return _("Undo the word")
        case facts.CardReplaced():
            return _("Undo replacing %(code)s") % {"code": fact.card}
        case facts.Retraced() | facts.TableTopRestored():
            return _("Undo retrace")
        case facts.StoryReopened():
            return _("Undo reopening")
        case facts.PaperSheetEntered():
            return _("Undo paper sheet")
        case facts.TimesCorrected():
            return _("Undo new times")
        case facts.ReplacementStruck():
            return _("Undo swapping back %(code)s") % {"code": fact.card}
        case facts.EnvelopeMarked() | facts.EnvelopeStruck():
            return _("Undo room %(number)d") % {"number": fact.envelope}
        case facts.LocksOpened():
            return _("Undo room %(number)d") % {"number": fact.envelopes[0]}
        case facts.PackedAway():
            return _("Undo packing away")
        case facts.ItemKept():
            return _("Undo item")
        case facts.NoteWritten():
            return _("Undo note")
        case facts.ItemStruck():
            return _("Undo striking an item")
        case facts.NoteStruck():
            return _("Undo striking a note")
        case facts.ErrorStruck() | facts.HintStruck() | facts.PauseStruck():
            return _("Undo striking a mark")
        case _:
            assert_never(fact)
