"""Lenders who are as untidy as real ones, and borrowers who type only right codes."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from companion.campaigns.rules.cards.box import UNKNOWN, Deck, Kind, Part
from companion.campaigns.rules.checks.refusal import Refusal
from companion.campaigns.rules.facts import QuestionAsked
from companion.campaigns.rules.moves import BackChange, ChangeBacks, CheckCode, Overrule, TakeHint
from tests.campaigns.rules.game import Game
from tests.campaigns.rules.invented import NUMBERS, patchy
from tests.campaigns.rules.test_honest_group import HonestGroup


def as_shipped(box):
    """Sizes and first cards, and nothing else."""

    def blank(number, part):
        first = {story.first_card: UNKNOWN for story in box.stories.values() if story.part == number}
        return Part(Deck(part.main.size, first), Deck(part.supplementary.size))

    return replace(box, parts={number: blank(number, part) for number, part in box.parts.items()})


class Group(HonestGroup):
    """Two groups with the same `branch` make the same choices."""

    def __init__(self, true_box, box, random, branch):
        super().__init__(true_box, Game(box), random)
        self.branch = branch

    def play_story(self, story):
        self.story, self.chooser = story.number, Random(f"{self.branch} {story.number}")
        super().play_story(story)

    def choose(self, face):
        own, self.random = self.random, self.chooser
        code = super().choose(face)
        self.random = own
        return code


class Lenders(Group):
    def __init__(self, true_box, random, branch):
        box = random.choice([true_box, true_box, as_shipped(true_box), patchy(true_box, random)])
        super().__init__(true_box, box, random, branch)
        self.found = set()

    def play(self):
        for story in list(self.true_box.stories.values())[: self.random.choice([1, 3, 4, 4])]:
            if self.random.random() < 0.1:
                self.game.play("paper")
            else:
                self.play_story(story)
        for number, part in self.true_box.parts.items():
            for name in ("main", "supplementary"):
                if self.random.random() < 0.7:
                    self.type_backs(number, name, sorted(part.deck(name).cards))
        return self

    def type(self, code):
        if self.random.random() < 0.5:
            with suppress(Refusal):
                self.game.play(TakeHint(self.random.randint(1, 3)))
        if self.random.random() < 0.1:
            self.take_a_wrong_card()
        self.insist_on(code)
        self.found.add((self.story, code))

    def insist_on(self, code):
        self.game.play(CheckCode(code, found="yes"))
        if code not in self.game.sheet.codes:
            self.game.play(Overrule(code, "yes"))

    def take_a_wrong_card(self):
        code = self.random.choice(NUMBERS)
        face = self.true_box.parts[self.part].main.cards.get(code, UNKNOWN)
        if face.kind not in (Kind.END, Kind.FATAL) and code not in self.game.sheet.codes:
            self.insist_on(code)
            self.game.play(*self.random.choice([(), ("undo",), (Overrule(code, "no_card"),)]))

    def type_backs(self, part, deck, cards):
        """A wild slip leaves a sign: it is out of order, or stands for a card that they have held."""
        held = [code for sheet in self.game.state.sheets if sheet.part == part for code in sheet.codes[1:]]
        held = [code for code in held if code in cards]
        if deck == "main" and self.random.random() < 0.4:
            lost = self.random.choice(held or cards[2:-1])
            cards = [code for code in cards if code != lost]
            cards.insert(len(cards) if held else 2, "9999")
        elif self.random.random() < 0.5:
            cards = self.with_slips(cards, {*held, *self.game.box.parts[part].deck(deck).cards})
        changes = map(BackChange, ["add"] * len(cards), cards, ["", *cards])
        with suppress(Refusal):
            self.game.play(ChangeBacks(tuple(changes), part, deck))

    def with_slips(self, cards, known):
        """A wrong digit in a back that neither they nor the app know leaves no sign."""
        slips = {code: f"7{code[1:]}" for code in cards if code in NUMBERS and code not in known}
        return sorted(slips.get(code, code) for code in cards)


class Borrowers(Group):
    """`HonestGroup` fails if a right code is charged."""

    def __init__(self, true_box, box, random, branch):
        super().__init__(true_box, box, random, branch)
        self.asked, self.typed, self.hints_read = set(), set(), 0

    def play(self):
        for story in self.true_box.stories.values():
            self.play_story(story)
            assert self.game.errors == 0
            assert set(self.game.sheet.codes) <= self.ever_read
            assert self.recorded <= self.swapped[story.part]
        return self

    def go_on(self, face):
        if face.kind is Kind.PUZZLE:
            self.game.play("solution")
            shown = [tick.text for tick in self.game.view.latest.sheet.ladders[-1].ticks]
            assert {*shown} <= {"", *face.hints}
            self.hints_read += any(shown)
        return super().go_on(face)

    def type(self, code):
        before = len(self.game.history.entries)
        super().type(code)
        self.typed.add((self.story, code))
        made = (fact for entry in self.game.history.entries[before:] for fact in entry.facts)
        if any(isinstance(fact, QuestionAsked) for fact in made):
            self.asked.add((self.story, code))
