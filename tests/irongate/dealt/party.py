"""A dealt game played straight on the rules, with the table's own history for undo."""

from collections import Counter
from random import Random

from companion.irongate.game import IRON_GATE
from companion.irongate.rules import moves
from companion.irongate.rules.dealt import facts
from companion.irongate.rules.dealt import moves as dealt
from companion.irongate.rules.dealt.decide import open_game, undone
from companion.irongate.rules.dealt.pack import ITEM_DECKS, deck_of
from companion.irongate.rules.dealt.places import Pile, Spot
from companion.irongate.rules.dealt.seats import viewer_of
from companion.irongate.rules.dealt.steps import awaited, step_of
from companion.irongate.rules.dealt.view import dealt_view
from companion.irongate.rules.decide import decide_move
from companion.irongate.rules.facts import Options
from companion.irongate.rules.pieces import Area, Dice, Difficulty, Kind
from companion.irongate.viewers import digest
from companion.irongate.wording.dealt_news import newest_first
from companion.tables.history import Entry, History
from tests.irongate.dealt.packs import PLAIN
from tests.irongate.rules.party import NAMES, NOW


class Stacked(Random):
    """Chance that always takes the first, so that cards come in the order of their pack."""

    def choice(self, seq):
        return seq[0]

    def sample(self, population, k):
        return list(population[:k])


def cookie(device):
    """A device is called after the player who first sat at it, or "board", or anything else."""
    return device.ljust(24, "-")


def browser(device):
    return digest(cookie(device))


class Party:
    def __init__(self, pack=PLAIN, players=3, *, names=NAMES, seated=None, chance=None, **options):
        self.chance = chance or Stacked(0)
        opening = open_game(names[:players], Options(**options), pack, browser("board"), self.chance)
        self.history = History.fold(IRON_GATE, (Entry(0, tuple(opening)),))
        for name in names[:players] if seated is None else seated:
            self.sit(name, name)

    @property
    def game(self):
        return self.history.state

    @property
    def standing(self):
        """Whom the table waits for, and for what."""
        return awaited(self.game), step_of(self.game)

    @property
    def news(self):
        return [each.words for each in newest_first(self.game.record)]

    def viewer(self, device):
        return viewer_of(self.game, browser(device))

    def view(self, device):
        return dealt_view(self.game, self.viewer(device))

    def own(self, device):
        return self.view(device).cards.own

    def hand(self, name):
        return list(self.game.cards.hand(name))

    def play(self, device, *made):
        for move in made:
            self._append(decide_move(self.game, move, self.viewer(device), self.chance, NOW))
        return self

    def undo(self, device):
        target = self.history.undoable
        signature = undone(target.facts, self.viewer(device))
        after = self.history.undoing(target)
        self.history = after.with_last_completed(Entry(after.version, (signature,)))
        return self

    def sit(self, device, name):
        return self.play(device, dealt.Sit(name, browser(device)))

    def claim(self, device, name=""):
        """Gives the number on the claimant's screen."""
        self.play(device, dealt.ClaimSeat(browser(device), name))
        return self.view(device).cards.own_claim.number

    def hold(self, **hands):
        """Exchanges whole hands with the bottom of the decks."""
        for name, items in hands.items():
            for deck in ITEM_DECKS:
                hand, stock = Pile(deck, Spot.HAND, name), Pile(deck, Spot.DECK)
                if held := self.game.cards.at(deck, Spot.HAND, name):
                    self._append([facts.CardsMoved(held, hand, stock)])
            for item in items:
                deck, cards = deck_of(item), self.game.cards
                card = [each for each in cards.at(deck, Spot.DECK) if cards.pack.items[deck][each] is item][
                    -1
                ]
                self._append([facts.CardsMoved((card,), Pile(deck, Spot.DECK), Pile(deck, Spot.HAND, name))])
        return self

    def take_turn(self, *made):
        return self.play(self.game.turn.player, *made)

    def draw_puzzle(self):
        return self.take_turn(moves.Roll(Dice.AP), moves.Draw(Kind.PUZZLE))

    def draw_action(self):
        return self.take_turn(moves.Roll(Dice.AP), moves.Draw(Kind.ACTION))

    def perform(self, difficulty=Difficulty.EASY):
        return self.draw_action().take_turn(moves.Perform(difficulty))

    def reach_trading(self):
        """By an action that nobody guesses, so that no hand changes."""
        return self.perform().take_turn(moves.Guessed())

    def go_round(self):
        """Ends this turn, and lets the others pass theirs."""
        player = self.game.turn.player
        self.take_turn(moves.EndTurn())
        while self.game.turn.player != player:
            self.reach_trading().take_turn(moves.EndTurn())
        return self

    def reach(self, step):
        """Ada's turn at this step, from a fresh game."""
        return WAYS_TO[step](self)

    def _append(self, decided):
        if decided:
            self.history = self.history.followed_by(Entry(self.history.version + 1, tuple(decided)))
        assert_every_card_is_somewhere(self.game)


WAYS_TO = {
    "roll": lambda party: party,
    "lucky": lambda party: party.take_turn(moves.Roll(Dice.AA)),
    "draw": lambda party: party.take_turn(moves.Roll(Dice.AP)),
    "perform": Party.draw_action,
    "guess": Party.perform,
    "keep": lambda party: party.perform(Difficulty.HARD).take_turn(moves.Guessed("Kai")),
    "trade": Party.reach_trading,
    "say": lambda party: party.draw_puzzle().go_round(),
    "judge": lambda party: party.reach("say").take_turn(dealt.Say("my answer")),
    "over": lambda party: (
        party.play("board", moves.MoveToken("Ada", Area.OFFICE)).reach_trading().take_turn(moves.PassGate())
    ),
}


def assert_every_card_is_somewhere(game):
    found = Counter((pile.deck, card) for pile, cards in game.cards.piles.items() for card in cards)
    whole = Counter((deck, card) for deck, size in game.cards.pack.sizes.items() for card in range(size))
    assert dict(found) == dict(whole)
    assert {pile.player for pile, cards in game.cards.piles.items() if cards} <= {"", *game.names}
