"""The one entry for a move, in a game of either kind: it gives the facts that follow, or raises Refusal."""

from datetime import datetime
from random import Random

from companion.irongate.rules import referee
from companion.irongate.rules.dealt import moves as dealt
from companion.irongate.rules.dealt.decide import AnyMove, decide_dealt
from companion.irongate.rules.dealt.evolve import AnyFact
from companion.irongate.rules.dealt.seats import Viewer
from companion.irongate.rules.refusal import Refusal, Why
from companion.irongate.rules.state import Game


def decide_move(game: Game, move: AnyMove, viewer: Viewer, chance: Random, now: datetime) -> list[AnyFact]:
    if game.dealt:
        return decide_dealt(game, move, viewer, chance, now)
    if isinstance(move, dealt.Move):
        raise Refusal(Why.CARDS_ARE_REAL)
    return list(referee.decide(game, move, chance, now))
