"""Keeping one of the cards drawn: a Rare after a Hard action, or a puzzle under Puzzle Choice."""

from companion.irongate.rules.dealt import facts as dealt
from companion.irongate.rules.dealt.dealer import Dealer
from companion.irongate.rules.dealt.pack import Deck
from companion.irongate.rules.dealt.places import Pile, Spot
from companion.irongate.rules.dealt.steps import deck_to_keep_from
from companion.irongate.rules.refusal import Refusal, Why


def keep(dealer: Dealer, position: int | None) -> None:
    """`position` counts from 1. Without it, chance decides."""
    player, deck = dealer.game.turn.player, deck_to_keep_from(dealer.game)
    if deck is None:
        raise Refusal(Why.NOTHING_TO_KEEP)
    drawn = Pile(deck, Spot.CHOICE, player)
    cards = dealer.cards.piles[drawn]
    if position is not None and not 1 <= position <= len(cards):
        raise Refusal(Why.NO_SUCH_CARD, count=len(cards))
    kept = dealer.chance.choice(cards) if position is None else cards[position - 1]
    if position is not None:
        dealer.record(dealt.CardKept(player))
    dealer.move([kept], drawn, Pile(deck, Spot.HAND, player))
    dealer.move_all(drawn, _place_for_the_rest(dealer, deck))


def _place_for_the_rest(dealer: Dealer, deck: Deck) -> Pile:
    guesser = dealer.cards.pending.guesser
    if deck is Deck.PUZZLE:
        return Pile(deck, Spot.UNDER)
    return Pile(deck, Spot.HAND, guesser) if guesser in dealer.game.names else Pile(deck, Spot.DISCARDS)
