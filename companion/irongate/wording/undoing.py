"""What the Undo button says that it will undo."""

from collections.abc import Sequence
from typing import get_args

from django.utils.translation import gettext, gettext_noop

from companion.irongate.rules import facts
from companion.irongate.rules.dealt import facts as dealt

_ = gettext_noop

OVERRIDE = _("Undo override")
# By the first fact of a move. A table and not a match, since the log of an undo has only that fact's name.
LABELS: dict[type, str] = {
    **dict.fromkeys(get_args(facts.Override), OVERRIDE),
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
    dealt.EffectDone: _("Undo Lucky card"),
    dealt.CardKept: _("Undo choice"),
    dealt.AnswerGiven: _("Undo answer"),
    dealt.CommissaryVisited: _("Undo trade"),
    dealt.OfferMade: _("Undo offer"),
    dealt.OfferDropped: _("Undo calling off"),
    dealt.MoveOnAsked: _("Undo going on"),
    dealt.MovedOn: _("Undo going on"),
}
LABELS_BY_NAME = {fact.__name__: words for fact, words in LABELS.items()}


def label(move: Sequence[object]) -> str:
    """A move is named after its first fact: the rest follow from it."""
    return label_for(type(move[0]).__name__)


def label_for(fact_name: str) -> str:
    return gettext(LABELS_BY_NAME.get(fact_name, OVERRIDE))
