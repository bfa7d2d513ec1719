"""Folding any fact into a game, dealt or not."""

from collections import Counter
from dataclasses import replace
from typing import Any

from companion.irongate.rules import evolve as referee
from companion.irongate.rules import facts
from companion.irongate.rules.dealt import facts as dealt
from companion.irongate.rules.dealt.pack import ITEM_DECKS, Deck, Pack
from companion.irongate.rules.dealt.places import BOARD, Pile, Spot
from companion.irongate.rules.dealt.state import Cards, Change, Claim, Pending
from companion.irongate.rules.state import Game

AnyFact = facts.Fact | dealt.Fact

# After any of these, whoever the table was waiting for is plainly there.
SignOfLife = facts.DrawFact | facts.PuzzleDrawn | facts.PuzzleAnswered | dealt.CardNews
# After any of these, it may be waiting for someone else.
ChangeOfWait = facts.PlayerJoined | facts.PlayerLeft | facts.PuzzleRedrawn


def evolve(game: Game, fact: AnyFact) -> Game:
    if isinstance(fact, dealt.PackOpened):
        return replace(game, dealt=Cards(fact.pack, _whole_decks(fact.pack)))
    if isinstance(fact, dealt.PrivateFact):
        return replace(game, dealt=_after_private(game.cards, fact, game.turn.number))
    after = _after_news(game, fact) if isinstance(fact, dealt.PublicFact) else referee.evolve(game, fact)
    return replace(after, dealt=_following(game.dealt, fact, game)) if game.dealt else after


def _after_news(game: Game, fact: dealt.PublicFact) -> Game:
    turn = game.turn
    if isinstance(fact, dealt.CommissaryVisited):
        turn = replace(turn, used_commissary=True)
    if isinstance(fact, dealt.AnswerGiven):
        turn = replace(turn, has_begun=True)
    return replace(game, turn=turn, record=(*game.record, fact))


def _after_private(cards: Cards, fact: dealt.PrivateFact, turn: int) -> Cards:
    match fact:
        case dealt.CardsMoved():
            return _after_moving(cards, fact, turn)
        case dealt.EffectDone():
            return _pending(cards, effects_done=cards.pending.effects_done + 1, chosen=fact.chosen)
        case dealt.MannerChosen():
            return _pending(cards, manner=fact.manner)
        case dealt.AnswerTyped():
            return _pending(cards, answer=fact.text)
        case dealt.Offer():
            others = _without_offers(cards, fact.player, fact.partner).pending.offers
            return _pending(cards, offers=(*others, fact))
        case _:
            return _after_seat_fact(cards, fact) if isinstance(fact, dealt.SeatFact) else cards


def _after_moving(cards: Cards, fact: dealt.CardsMoved, turn: int) -> Cards:
    piles, changes = dict(cards.piles), dict(cards.changes)
    piles[fact.source] = tuple(card for card in piles[fact.source] if card not in fact.cards)
    piles[fact.target] = (*piles.get(fact.target, ()), *fact.cards)
    for pile, is_gain in ((fact.source, False), (fact.target, True)):
        if pile.deck in ITEM_DECKS and pile.spot is Spot.HAND:
            last = changes.get(pile.player, Change())
            net = Counter(last.gained) if last.turn == turn else Counter()
            net.subtract(last.lost if last.turn == turn else ())
            (net.update if is_gain else net.subtract)(
                cards.pack.items[pile.deck][each] for each in fact.cards
            )
            changes[pile.player] = Change(turn, tuple((+net).elements()), tuple((-net).elements()))
    return replace(cards, piles=piles, changes=changes)


def _after_seat_fact(cards: Cards, fact: dealt.SeatFact) -> Cards:
    others = tuple(claim for claim in cards.claims if claim.seat != fact.seat)
    match fact:
        case dealt.SeatHeld() if fact.joinings != cards.joined.count(fact.seat):
            return cards
        case dealt.SeatHeld():
            # The board's browser may sit down as a player, and is the board again when it stands up.
            kept = {
                seat: browser
                for seat, browser in cards.browsers.items()
                if seat != fact.seat and (browser != fact.browser or seat == BOARD)
            }
            browsers = {**kept, fact.seat: fact.browser} if fact.browser else kept
            claims = tuple(claim for claim in others if claim.browser != fact.browser)
            return replace(cards, browsers=browsers, claims=claims)
        case dealt.SeatClaimed():
            claims = tuple(claim for claim in others if claim.browser != fact.browser)
            return replace(cards, claims=(*claims, Claim(fact.seat, fact.browser, fact.number)))
        case dealt.ClaimBacked():
            backed = (
                replace(claim, backers=(*claim.backers, fact.by)) if claim.seat == fact.seat else claim
                for claim in cards.claims
            )
            return replace(cards, claims=tuple(backed))
        case dealt.ClaimDropped():
            return replace(cards, claims=others)


def _following(cards: Cards, fact: facts.Fact | dealt.PublicFact, before: Game) -> Cards:
    """What a public fact means for the secret side."""
    if cards.pending.would_move_on and _ends_the_wait(fact, before):
        cards = _pending(cards, would_move_on=())
    match fact:
        case facts.GameOpened():
            return replace(cards, piles=_gathered(cards), changes={})
        case facts.TurnBegan():
            return replace(cards, pending=Pending())
        case facts.PlayerJoined():
            joined = replace(cards, joined=(*cards.joined, fact.player))
            return _after_seat_fact(joined, joined.seat_held(fact.player))
        case facts.PlayerLeft():
            return _without_offers(_after_seat_fact(cards, cards.seat_held(fact.player)), fact.player)
        case facts.PuzzleRedrawn() if fact.player == before.turn.player:
            return _pending(cards, answer=None)
        case facts.ActionEnded():
            return _pending(cards, guesser=fact.guesser)
        case _:
            return _following_talk(cards, fact)


def _ends_the_wait(fact: facts.Fact | dealt.PublicFact, before: Game) -> bool:
    if isinstance(fact, dealt.TradeNews):
        return fact.player == before.turn.player
    return isinstance(fact, SignOfLife | ChangeOfWait)


def _following_talk(cards: Cards, fact: facts.Fact | dealt.PublicFact) -> Cards:
    match fact:
        case facts.PlayersTraded() | dealt.CommissaryVisited():
            return _pending(cards, offers=())
        case dealt.OfferDropped():
            return _without_offers(cards, fact.player, fact.partner)
        case dealt.MoveOnAsked():
            return _pending(cards, would_move_on=(*cards.pending.would_move_on, fact.player))
        case dealt.MovedOn():
            passed_over = cards.pending.checkers_passed_over + 1
            return _pending(cards, would_move_on=(), checkers_passed_over=passed_over)
        case _:
            return cards


def _whole_decks(pack: Pack) -> dict[Pile, tuple[int, ...]]:
    return {Pile(deck, Spot.DECK): tuple(range(size)) for deck, size in pack.sizes.items()}


def _gathered(cards: Cards) -> dict[Pile, tuple[int, ...]]:
    """For a new game. Words and puzzles that have been seen wait in the discards, so as not to come again."""
    piles = _whole_decks(cards.pack)
    for deck in (Deck.ACTION, Deck.PUZZLE):
        unseen = cards.at(deck, Spot.DECK)
        piles[Pile(deck, Spot.DISCARDS)] = tuple(sorted({*piles[Pile(deck, Spot.DECK)]} - {*unseen}))
        piles[Pile(deck, Spot.DECK)] = unseen
    return piles


def _without_offers(cards: Cards, *between: str) -> Cards:
    offers = (offer for offer in cards.pending.offers if not {*between} <= {offer.player, offer.partner})
    return _pending(cards, offers=tuple(offers))


def _pending(cards: Cards, **changes: Any) -> Cards:
    return replace(cards, pending=replace(cards.pending, **changes))
