"""The cards that move when the referee's rules have spoken: what players do by hand beside the box."""

from collections.abc import Iterable
from dataclasses import replace

from companion.irongate.rules import facts, puzzles
from companion.irongate.rules.dealt import card_choice, gates, lucky
from companion.irongate.rules.dealt import facts as dealt
from companion.irongate.rules.dealt.dealer import Dealer
from companion.irongate.rules.dealt.evolve import AnyFact
from companion.irongate.rules.dealt.pack import GATE_DECKS, GATE_INTO, STARTING_ITEMS, Deck, shortages
from companion.irongate.rules.dealt.places import Pile, Spot
from companion.irongate.rules.pieces import Difficulty
from companion.irongate.rules.refusal import Refusal, Why
from companion.irongate.rules.rewards import Reward
from companion.irongate.rules.state import Game

RARES_FOR_HARD = 2


def follow(dealer: Dealer, decided: Iterable[facts.Fact]) -> None:
    for fact in decided:
        dealer.record(_as_dealt(dealer.game, fact))
        _follow_drawing(dealer, fact)
        _follow_trading(dealer, fact)
        _follow_table(dealer, fact)


def _as_dealt(game: Game, fact: facts.Fact) -> AnyFact:
    match fact:
        case facts.GameOpened():
            return replace(fact, is_dealt=True)
        case facts.CommissaryTraded():
            return dealt.CommissaryVisited(fact.player)
        case facts.ClueTaken():
            return dealt.ClueRead(fact.player, puzzles.held_by(game.player(fact.player)).number)
        case _:
            return fact


def _follow_drawing(dealer: Dealer, fact: facts.Fact) -> None:
    match fact:
        case facts.Rolled() if fact.dice.is_double:
            lucky.draw(dealer)
        case facts.LuckyFulfilled():
            dealer.discard(Deck.LUCKY, fact.player)
        case facts.ActionDrawn():
            dealer.draw(Deck.ACTION, fact.player)
        case facts.ActionEnded(difficulty=Difficulty.HARD) if fact.guesser:
            dealer.discard(Deck.ACTION, fact.player)
            _draw_to_keep_one(dealer, Deck.RARE, fact.player, RARES_FOR_HARD)
        case facts.ActionEnded():
            dealer.discard(Deck.ACTION, fact.player)
            _reward(dealer, fact.rewards)
        case facts.PuzzleDrawn():
            _draw_to_keep_one(dealer, Deck.PUZZLE, fact.player, fact.out_of)
        case facts.PuzzleAnswered():
            dealer.discard(Deck.PUZZLE, fact.player)
            _reward(dealer, fact.rewards)


def _follow_trading(dealer: Dealer, fact: facts.Fact) -> None:
    match fact:
        case facts.CommissaryTraded():
            dealer.pay(fact.give, fact.player)
            dealer.search(fact.get, fact.player)
        case facts.GatePassed():
            price = dealer.cards.price(GATE_INTO[fact.into], fact.player)
            dealer.pay(gates.payment(price, dealer.cards.hand(fact.player)), fact.player)


def _follow_table(dealer: Dealer, fact: facts.Fact) -> None:
    match fact:
        case facts.GameOpened():
            _deal(dealer, fact.players)
        case facts.PlayerJoined():
            _deal(dealer, [fact.player])
            lucky.go_on(dealer)
        case facts.PlayerLeft():
            _give_back(dealer, fact.player)
        case facts.PuzzleRedrawn():
            _redraw_puzzle(dealer, fact.player)
        case facts.HandAdjusted():
            _adjust(dealer, fact.player, Deck.COMMON, fact.common)
            _adjust(dealer, fact.player, Deck.RARE, fact.rare)
            lucky.go_on(dealer)


def _deal(dealer: Dealer, players: Iterable[str]) -> None:
    pack, count = dealer.cards.pack, len(dealer.game.players)
    if short := shortages(pack, count):
        raise Refusal(Why.PACK_TOO_SMALL, pack=pack.name, **vars(short[0]))
    for player in players:
        dealer.draw(Deck.COMMON, player, STARTING_ITEMS)
        for gate in GATE_DECKS:
            dealer.draw(gate, player)


def _reward(dealer: Dealer, rewards: Iterable[Reward]) -> None:
    for reward in rewards:
        dealer.draw(Deck.COMMON, reward.player, reward.common)
        dealer.draw(Deck.RARE, reward.player, reward.rare)


def _draw_to_keep_one(dealer: Dealer, deck: Deck, player: str, count: int) -> None:
    if dealer.draw(deck, player, count, Spot.CHOICE) == 1:
        dealer.move_all(Pile(deck, Spot.CHOICE, player), Pile(deck, Spot.HAND, player))


def _redraw_puzzle(dealer: Dealer, player: str) -> None:
    """An empty deck is rebuilt before the old card is discarded, so that it comes back only as the last."""
    if not dealer.cards.at(Deck.PUZZLE, Spot.DECK) and not dealer.cards.at(Deck.PUZZLE, Spot.UNDER):
        dealer.rebuild(Deck.PUZZLE)
    _discard_all(dealer, Deck.PUZZLE, player)
    dealer.draw(Deck.PUZZLE, player)


def _give_back(dealer: Dealer, player: str) -> None:
    if dealer.cards.at(Deck.RARE, Spot.CHOICE, player):
        card_choice.keep(dealer, position=None)  # one of the two is the guesser's
    for deck in Deck:
        _discard_all(dealer, deck, player)


def _discard_all(dealer: Dealer, deck: Deck, player: str) -> None:
    dealer.discard(deck, player)
    dealer.discard(deck, player, Spot.CHOICE)


def _adjust(dealer: Dealer, player: str, deck: Deck, count: int) -> None:
    if len(dealer.cards.at(deck, Spot.HAND, player)) < -count:
        raise Refusal(Why.TOO_FEW_TO_DISCARD, player=player)
    dealer.pay(dealer.at_random(player, [deck], max(0, -count)), player)
    dealer.draw(deck, player, max(0, count))
