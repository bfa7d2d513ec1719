"""What the Undo button says that it will undo."""

from collections.abc import Sequence

from django.utils.translation import gettext, gettext_noop

from companion.irongate.rules import facts

_ = gettext_noop

LABELS: dict[type, str] = {
    facts.GameOpened: _("Undo new game"),
    facts.PuzzleAnswered: _("Undo answer"),
    facts.Rolled: _("Undo roll"),
    facts.LuckyFulfilled: _("Undo Lucky card"),
    facts.PuzzleDrawn: _("Undo draw"),
    facts.ActionDrawn: _("Undo draw"),
    facts.ClueTaken: _("Undo clue"),
    facts.ActionBegan: _("Undo action"),
    facts.ActionEnded: _("Undo guess"),
    facts.TimerStarted: _("Undo timer"),
    facts.TimerStopped: _("Undo stop"),
    facts.CommissaryTraded: _("Undo trade"),
    facts.PlayersTraded: _("Undo trade"),
    facts.GatePassed: _("Undo gate"),
    facts.TurnEnded: _("Undo end of turn"),
    facts.PlayerJoined: _("Undo joining"),
    facts.PlayerLeft: _("Undo leaving"),
    facts.OptionsChanged: _("Undo rule change"),
    facts.PrisonRuleAdded: _("Undo rule change"),
    facts.PrisonRuleStruck: _("Undo rule change"),
}
OVERRIDE = _("Undo override")


def label(move: Sequence[facts.Fact]) -> str:
    """A move is named after its first fact: the rest follow from it."""
    return gettext(LABELS.get(type(move[0]), OVERRIDE))
