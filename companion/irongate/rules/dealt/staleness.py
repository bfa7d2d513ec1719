"""Whether a move that was made on an older screen would now mean something else, in a game of either kind."""

from contextlib import suppress

from companion.irongate.rules import moves, seating
from companion.irongate.rules import staleness as referee
from companion.irongate.rules.dealt import moves as dealt
from companion.irongate.rules.dealt.decide import AnyMove
from companion.irongate.rules.dealt.places import Spot
from companion.irongate.rules.dealt.steps import awaited, deck_to_keep_from
from companion.irongate.rules.refusal import Refusal
from companion.irongate.rules.state import Game


def is_stale(move: AnyMove, then: Game, now: Game) -> bool:
    if not isinstance(move, dealt.Move) and referee.is_stale(move, then, now):
        return True
    return now.dealt is not None and _meaning(move, then) != _meaning(move, now)


def _meaning(move: AnyMove, game: Game) -> object:
    """What the move takes from its screen, beyond what the referee's rules know of."""
    cards, turn = game.cards, game.turn
    # An undo can bring a step round again with other cards.
    in_play = {pile: held for pile, held in cards.piles.items() if pile.player == turn.player and held}
    match move:
        case dealt.Accept() | dealt.Decline():
            return turn.number, _offers_at_stake(game, move)
        case dealt.MakeOffer():
            return turn.number
        case dealt.MoveOn():
            return turn, awaited(game), deck_to_keep_from(game), cards.pending.effects_done
        case dealt.Keep():
            return turn, [held for pile, held in in_play.items() if pile.spot is Spot.CHOICE]
        case moves.Answer():
            return cards.pending.answer
        case dealt.FollowAdvice():
            return turn, in_play, game.current.area
        case dealt.Say() | moves.FulfilLucky() | moves.Perform():
            return turn, in_play, cards.pending.effects_done
        case _:
            return None


def _offers_at_stake(game: Game, move: dealt.Accept | dealt.Decline) -> object:
    """Those that the named player made. Declining may also take back one that was made to them."""
    with suppress(Refusal):
        name, takes_back = seating.find(game, move.player).name, isinstance(move, dealt.Decline)
        offers = game.cards.pending.offers
        return [offer for offer in offers if offer.player == name or (takes_back and offer.partner == name)]
    return None
