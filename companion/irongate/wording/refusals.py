"""Why a move changed nothing, and what to do instead."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from django.utils.translation import gettext, gettext_noop

from companion.irongate.rules.refusal import Refusal, Why
from companion.irongate.wording import dealt_refusals
from companion.irongate.wording.names import listed, name_of
from companion.tables.notices import Refused

_ = gettext_noop

NOT_NOW = _("That is not the next step")
PLAYER_COUNT = _("Iron Gate is for 3 to 8 players. Names given: %(count)d.")

WORDS: dict[Why, tuple[str, str]] = {
    Why.TOO_FEW_PLAYERS: (_("Too few players"), PLAYER_COUNT),
    Why.TOO_MANY_PLAYERS: (_("Too many players"), PLAYER_COUNT),
    Why.NAME_TAKEN: (_("Two players are called %(player)s"), _("Add an initial to tell them apart.")),
    Why.NAME_TOO_LONG: (_("“%(player)s…” is too long a name"), _("The most letters allowed: %(most)d.")),
    Why.NAME_MISSING: (_("The name is missing"), _("Type what the table calls this player.")),
    Why.NO_SUCH_PLAYER: (_("Nobody here is called %(player)s"), _("Choose one of the players.")),
    Why.LAST_THREE_STAY: (_("A game needs three players"), _("Let someone join first, or skip the turns.")),
    Why.GAME_IS_OVER: (_("%(player)s is free, so the game is over"), _("Play again, or undo the last gate.")),
    Why.GAME_NOT_OVER: (_("Nobody is free yet"), _("Finish this game, or begin another on the home page.")),
    Why.ANSWER_FIRST: (NOT_NOW, _("%(player)s answers the puzzle first.")),
    Why.ROLL_FIRST: (NOT_NOW, _("%(player)s rolls the dice first.")),
    Why.LUCKY_FIRST: (NOT_NOW, _("%(player)s fulfils the Lucky card first.")),
    Why.DRAW_FIRST: (NOT_NOW, _("%(player)s draws a card first.")),
    Why.ACTION_FIRST: (NOT_NOW, _("%(player)s finishes the action first.")),
    Why.ONLY_TRADING_LEFT: (NOT_NOW, _("%(player)s can only trade, pass a gate or end the turn.")),
    Why.DICE_SAY_OTHERWISE: (_("The dice show %(dice)s"), _("AA is an Action card, and PP a Puzzle card.")),
    Why.DIFFICULTY_MISSING: (_("The difficulty is missing"), _("Choose easy, medium or hard.")),
    Why.FATE_SAYS_OTHERWISE: (_("Fate has decided: %(difficulty)s"), _("Perform that word.")),
    Why.ALREADY_PERFORMING: (_("The action has begun"), _("Say who guessed it, or undo to choose again.")),
    Why.NOTHING_TO_GUESS: (_("There is nothing to guess"), _("Draw an Action card and begin it first.")),
    Why.OWN_GUESS: (_("%(player)s is the performer"), _("Choose another player.")),
    Why.NO_PUZZLE: (_("%(player)s holds no puzzle"), _("A puzzle is drawn after a roll with a P.")),
    Why.CLUE_ALREADY_TAKEN: (_("%(player)s already has the clue"), _("A puzzle has only one.")),
    Why.OWN_TRADE: (_("%(player)s needs someone to trade with"), _("Choose another player.")),
    Why.COMMISSARY_WAS_THE_CHOICE: (
        _("%(player)s is spending this turn at the Commissary"),
        _("A gate or a trade with a player has to wait for the next turn."),
    ),
    Why.ONE_OR_THREE: (_("Give one item or three"), _("One Rare, three Rare, or three identical Common.")),
    Why.ONE_COMMON_BUYS_NOTHING: (_("One Common item buys nothing"), _("Three identical ones buy a Rare.")),
    Why.THREE_DO_NOT_MATCH: (
        _("These three do not go together"),
        _("They must be identical Common items, or all Rare. Cake stands in for any."),
    ),
    Why.THREE_BUY_A_RARE: (_("Three items buy a Rare item"), _("Trade that for a Common one afterwards.")),
    Why.NOT_THE_ROOM_ITEM: (
        _("Here that buys only a Common item"),
        _("In this area, the item that buys anything is: %(item)s."),
    ),
    Why.NO_CAKE_FOR_SALE: (_("The Commissary never hands out Cake"), _("Not even for a room trade.")),
    Why.ALREADY_SKIPPING: (_("%(player)s already misses the next turn"), _("Skip another after that one.")),
    Why.ALREADY_THERE: (_("%(player)s is already there"), _("Choose another area.")),
    Why.FREEDOM_NEEDS_A_GATE: (_("No token is moved to Freedom"), _("The only way out is the last gate.")),
    Why.NO_CHANGE_OF_HAND: (_("That changes no hand"), _("Say how many Common or Rare items.")),
    Why.TOO_MANY_RULES: (_("The wall is full"), _("Strike a Prison Rule first. The most allowed: %(most)d.")),
    Why.NO_SUCH_RULE: (_("There is no such Prison Rule"), _("Someone may have struck it already.")),
    **dealt_refusals.WORDS,
}


def in_words(refusal: Refusal) -> Refused:
    details = {key: _named(value) for key, value in refusal.details.items()}
    return Refused(*(gettext(words) % details for words in WORDS[refusal.why]))


@contextmanager
def put_in_words() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise in_words(refusal) from refusal


def _named(detail: object) -> object:
    if isinstance(detail, tuple):
        return listed(detail)
    return name_of(detail) if isinstance(detail, StrEnum) else detail
