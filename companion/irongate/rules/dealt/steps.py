"""What a dealt game is waiting for, and from whom. It is finer than a turn's phase."""

from enum import StrEnum

from companion.irongate.rules.dealt.pack import Deck
from companion.irongate.rules.dealt.places import Spot
from companion.irongate.rules.state import Game, Phase


class Step(StrEnum):
    SAY = "say"
    JUDGE = "judge"
    ROLL = "roll"
    LUCKY = "lucky"
    DRAW = "draw"
    PERFORM = "perform"
    GUESS = "guess"
    KEEP = "keep"
    TRADE = "trade"
    OVER = "over"


def step_of(game: Game) -> Step:
    match game.turn.phase:
        case Phase.ANSWER:
            return Step.SAY if game.cards.pending.answer is None else Step.JUDGE
        case Phase.ACTION:
            return Step.GUESS if game.turn.difficulty else Step.PERFORM
        case Phase.TRADE if deck_to_keep_from(game):
            return Step.KEEP
        case phase:
            return Step(phase.value)


def deck_to_keep_from(game: Game) -> Deck | None:
    choices = (
        deck for deck in (Deck.RARE, Deck.PUZZLE) if game.cards.at(deck, Spot.CHOICE, game.turn.player)
    )
    return next(choices, None)


def checker(game: Game) -> str:
    """The player to the right, or the next one round if the table has gone on without them."""
    others = len(game.players) - 1
    return game.names[
        game.names.index(game.turn.player) - 1 - game.cards.pending.checkers_passed_over % others
    ]


def awaited(game: Game) -> str:
    return checker(game) if step_of(game) is Step.JUDGE else game.turn.player
