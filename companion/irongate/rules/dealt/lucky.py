"""Carrying out a Lucky card, one effect after another, and stopping where it leaves the player a choice."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.irongate.rules import seating
from companion.irongate.rules.dealt import facts as dealt
from companion.irongate.rules.dealt.dealer import Dealer, of_deck, require_held
from companion.irongate.rules.dealt.pack import Deck, Effect, LuckyCard, Verb, Whom, deck_of
from companion.irongate.rules.dealt.places import Spot
from companion.irongate.rules.pieces import Item
from companion.irongate.rules.refusal import Refusal, Why
from companion.irongate.rules.state import Game


@dataclass(frozen=True)
class Question:
    """Whether one is asked depends only on the hand's size, so the wait gives nothing away."""

    effect: Effect
    count: int  # how many items to pick
    items: tuple[Item, ...]  # out of these
    needs_player: bool


def card_in_play(game: Game) -> LuckyCard | None:
    held = game.cards.at(Deck.LUCKY, Spot.HAND, game.turn.player)
    return game.cards.pack.lucky[held[0]] if held else None


def draw(dealer: Dealer) -> None:
    player = dealer.game.turn.player
    dealer.draw(Deck.LUCKY, player)
    if card := card_in_play(dealer.game):
        dealer.record(dealt.LuckyDrawn(player, card.name))
        go_on(dealer)


def question(game: Game) -> Question | None:
    effect = _next_effect(game)
    if effect is None:
        return None
    held = tuple(item for item in game.cards.hand(game.turn.player) if deck_of(item) in effect.rarity.decks)
    count = effect.count if effect.leaves_a_pick and len(held) > effect.count else 0
    has_nothing_to_give = effect.verb in (Verb.GIVE, Verb.SWAP) and not held
    needs_player = effect.whom is Whom.CHOSEN and not _chosen(game) and not has_nothing_to_give
    return Question(effect, count, held if count else (), needs_player) if count or needs_player else None


def answer(dealer: Dealer, asked: Question, items: Sequence[Item], player: str) -> None:
    game = dealer.game
    if len(items) != asked.count:
        raise Refusal(Why.PICK_SO_MANY, count=asked.count)
    if any(deck_of(item) not in asked.effect.rarity.decks for item in items):
        raise Refusal(Why.WRONG_RARITY, rarity=asked.effect.rarity)
    require_held(game.cards, items, game.turn.player)
    if asked.needs_player and (not player or seating.find(game, player) is game.current):
        raise Refusal(Why.PICK_A_PLAYER)
    _carry_out(dealer, asked.effect, items, seating.find(game, player).name if asked.needs_player else "")
    go_on(dealer)


def go_on(dealer: Dealer) -> None:
    """Up to the next question. A change of hands or of players can take away the one that was open."""
    while (effect := _next_effect(dealer.game)) and not question(dealer.game):
        _carry_out(dealer, effect, picked=(), chosen="")


def finish_at_random(dealer: Dealer) -> None:
    game = dealer.game
    others = [name for name in game.names if name != game.turn.player]
    while asked := question(dealer.game):
        answer(dealer, asked, dealer.chance.sample(asked.items, asked.count), dealer.chance.choice(others))


def _next_effect(game: Game) -> Effect | None:
    card, done = card_in_play(game), game.cards.pending.effects_done
    return card.effects[done] if card and done < len(card.effects) else None


def _chosen(game: Game) -> str:
    """A card that speaks of a chosen player twice means the same one."""
    return game.cards.pending.chosen if game.cards.pending.chosen in game.names else ""


def _carry_out(dealer: Dealer, effect: Effect, picked: Sequence[Item], chosen: str) -> None:
    chosen = chosen or _chosen(dealer.game)
    dealer.record(dealt.EffectDone(chosen))
    player = dealer.game.turn.player
    for other in _affected(dealer.game, effect.whom, chosen):
        own = picked or dealer.at_random(player, effect.rarity.decks, effect.count)
        theirs = own if other == player else dealer.at_random(other, effect.rarity.decks, effect.count)
        match effect.verb:
            case Verb.DRAW:
                (deck,) = effect.rarity.decks
                if drawn := dealer.draw(deck, other, effect.count):
                    dealer.record(dealt.HandChanged(other, **{deck.value: drawn}))
            case Verb.DISCARD:
                _hand_over(dealer, theirs, other)
            case Verb.GIVE:
                _hand_over(dealer, own, player, to=other)
            case Verb.TAKE:
                _hand_over(dealer, theirs, other, to=player)
            case Verb.SWAP:
                _hand_over(dealer, own[: len(theirs)], player, to=other)
                _hand_over(dealer, theirs[: len(own)], other, to=player)


def _affected(game: Game, whom: Whom, chosen: str) -> list[str]:
    seat = game.names.index(game.turn.player)
    to_the_left = [*game.names[seat + 1 :], *game.names[:seat]]
    return {
        Whom.SELF: [game.turn.player],
        Whom.LEFT: to_the_left[:1],
        Whom.RIGHT: to_the_left[-1:],
        Whom.CHOSEN: [chosen] if chosen else [],
        Whom.OTHERS: to_the_left,
    }[whom]


def _hand_over(dealer: Dealer, items: Sequence[Item], player: str, to: str = "") -> None:
    if not items:
        return
    common, rare = len(of_deck(items, Deck.COMMON)), len(of_deck(items, Deck.RARE))
    dealer.pay(items, player, to)
    dealer.record(
        dealt.ItemsPassed(player, to, common, rare) if to else dealt.HandChanged(player, -common, -rare)
    )
