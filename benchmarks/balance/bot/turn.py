"""A bot's move at each step of a turn."""

from random import Random

from benchmarks.balance.bot import trading, wants
from benchmarks.balance.bot.skill import SKILLS, Skill
from companion.irongate.rules import moves
from companion.irongate.rules.dealt import moves as dealt
from companion.irongate.rules.dealt.decide import AnyMove
from companion.irongate.rules.dealt.own_view import OwnView
from companion.irongate.rules.dealt.pack import Deck, Verb
from companion.irongate.rules.dealt.steps import Step
from companion.irongate.rules.dealt.view import DealtView
from companion.irongate.rules.pieces import RARE, Area, Difficulty, Item, Kind

# A bot cannot solve a puzzle, so it tells the checker how its luck fell.
RIGHT, WRONG = "the right answer", "a wrong answer"


def next_player(view: DealtView) -> str:
    """Who should move now. Anyone's view will do."""
    return next((partner for _maker, partner in view.cards.offers), view.cards.awaited)


def next_move(
    view: DealtView, chance: Random, skill: Skill = SKILLS["average"], *, sold_out: bool = False
) -> AnyMove:
    """`view` is that of the `next_player`, in a game that is not over."""
    own = view.cards.own
    if own is None or view.winner or own.player.name != next_player(view):
        raise ValueError("This viewer has no move to make.")
    if offers := [offer for offer in own.offers if not offer.is_own]:
        return trading.reply(own, offers[0], chance)
    if own.judging:
        return moves.Answer(correct=own.judging.given == RIGHT)
    if view.cards.step is Step.TRADE:
        return trading.trade(view, own, chance, sold_out=sold_out)
    return _earn(view, own, chance, skill)


def _earn(view: DealtView, own: OwnView, chance: Random, skill: Skill) -> AnyMove:
    match view.cards.step:
        case Step.SAY:
            return _solve(own, chance, skill)
        case Step.LUCKY:
            return _fulfil_lucky(view, own, chance)
        case Step.DRAW:
            return _draw(view, own)
        case Step.PERFORM:
            return _perform(view, own, chance)
        case Step.GUESS if view.turn.difficulty:
            is_guessed = chance.random() < skill.is_guessed(view.turn.difficulty)
            return moves.Guessed(chance.choice(view.others).name if is_guessed else "")
        case Step.KEEP:
            return _keep(view, own)
        case _:
            return moves.Roll()


def _solve(own: OwnView, chance: Random, skill: Skill) -> AnyMove:
    if own.puzzle and own.puzzle.clue:
        return dealt.Say(RIGHT if chance.random() < skill.solves_with_clue else WRONG)
    return dealt.Say(RIGHT) if chance.random() < skill.solves_unaided else moves.TakeClue(own.player.name)


def _fulfil_lucky(view: DealtView, own: OwnView, chance: Random) -> moves.FulfilLucky:
    """It parts with its cheapest items, helps whoever is last, and harms whoever leads."""
    if own.question is None:
        return moves.FulfilLucky()
    items = wants.cheapest_first(own, own.question.items, chance)[: own.question.count]
    last_first = sorted(view.others, key=lambda other: (list(Area).index(other.area), chance.random()))
    chosen = last_first[0 if own.question.effect.verb in (Verb.GIVE, Verb.DRAW) else -1]
    return moves.FulfilLucky(items=tuple(items), player=chosen.name if own.question.needs_player else "")


def _draw(view: DealtView, own: OwnView) -> moves.Draw:
    """An Action pays at once, which counts when one item is lacking. A puzzle gives rivals nothing."""
    preferred = Kind.ACTION if len(wants.lacking(own)) == 1 else Kind.PUZZLE
    return moves.Draw(preferred if preferred in view.kinds else view.kinds[0])


def _perform(view: DealtView, own: OwnView, chance: Random) -> moves.Perform:
    if view.turn.fate:
        return moves.Perform()
    lacks_a_rare = any(item in RARE for item in wants.lacking(own))
    besides_medium = Difficulty.HARD if lacks_a_rare else Difficulty.EASY
    return moves.Perform(chance.choice([Difficulty.MEDIUM, besides_medium]))


def _keep(view: DealtView, own: OwnView) -> dealt.Keep:
    if view.cards.keeping is Deck.PUZZLE:
        return dealt.Keep(1)  # all puzzles are alike to a bot
    best = max(own.choice, key=lambda item: wants.worth_getting(own, Item(item)))
    return dealt.Keep(own.choice.index(best) + 1)
