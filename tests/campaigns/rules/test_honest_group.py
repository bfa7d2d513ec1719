"""A group that holds the true box and types only right codes is never charged and never stuck.

The app has a patchy copy of the box. The group skips narration, and does not report every swap or death.
"""

from hypothesis import given, settings

from companion.campaigns.rules.cards.box import Kind
from companion.campaigns.rules.moves import Replace, Retrace
from tests.campaigns.rules.game import Game
from tests.campaigns.rules.invented import invent_box, patchy
from tests.campaigns.rules.wandering import randoms


class HonestGroup:
    """Any refusal fails the test, since it would leave the group stuck."""

    def __init__(self, true_box, game, random):
        self.true_box, self.game, self.random = true_box, game, random
        self.diligence = 1 if true_box.on_screen else random.choice([0, 0.2, 0.6])
        self.swapped = {part: set() for part in true_box.parts}

    def play_story(self, story):
        self.part = story.part
        self.discards, self.swaps, self.ever_read, self.chosen = [], [], set(), set()
        self.game.play("start")
        code = story.first_card
        while (face := self.read(code)).kind is not Kind.END:
            assert self.game.sheet.status == "running"
            code = self.go_on(face)
        if self.game.sheet.status != "finished":
            self.game.play("end")

    def read(self, code):
        decks, swapped = self.true_box.parts[self.part], self.swapped[self.part]
        face = (decks.supplementary if code in swapped else decks.main).cards[code]
        self.discards.append(code)
        self.ever_read.add(code)
        for card in set(face.replaces) - swapped:
            swapped.add(card)
            self.swaps.append((len(self.discards), card))
            if self.bothers() and card not in self.recorded:
                self.game.play(Replace(card))
        return face

    def go_on(self, face):
        if face.kind is Kind.FATAL:
            face = self.go_back()
        code = self.choose(face) if face.kind is Kind.CHOICE else face.next[0]
        if face.kind is Kind.PUZZLE and not self.true_box.on_screen and self.random.random() < 0.15:
            self.game.play("solved")
        elif face.kind is Kind.PUZZLE or self.bothers():
            self.type(code)
        return code

    def choose(self, face):
        """No option is tried twice, so every story ends."""
        self.last_choice = len(self.discards), face
        code = self.random.choice([code for code in face.next if (face, code) not in self.chosen])
        self.chosen.add((face, code))
        return code

    def go_back(self):
        depth, choice = self.last_choice
        swap_back = {card for made_at, card in self.swaps if made_at > depth}
        self.discards, self.swaps = self.discards[:depth], [s for s in self.swaps if s[0] <= depth]
        self.swapped[self.part] -= swap_back
        # A recorded replacement is trusted, so swapping that one back is the one thing that must be told.
        if self.game.sheet.is_on_fatal_card or swap_back & self.recorded or self.bothers():
            card = next(code for code in reversed(self.game.sheet.codes) if code in self.discards)
            told = {each.card for each in self.game.view.play.retrace.told}
            self.game.play(Retrace(card, tuple(swap_back & told)))
        return choice

    def type(self, code):
        verdict = self.game.verdict_on(code)
        assert verdict in ("accepted", "ask") or (verdict == "already_taken" and code in self.ever_read)
        if verdict == "ask":
            self.game.play("yes")

    def bothers(self):
        return self.random.random() < self.diligence

    @property
    def recorded(self):
        return self.game.state.replaced(self.part)


@settings(max_examples=400)
@given(randoms)
def test_right_codes_are_never_charged_and_nothing_is_recorded_that_did_not_happen(random):
    true_box = invent_box(random)
    game = Game(patchy(true_box, random))
    group = HonestGroup(true_box, game, random)
    for story in true_box.stories.values():
        group.play_story(story)
        assert game.penalty == 0
        assert set(game.sheet.codes) <= group.ever_read
        assert group.recorded <= group.swapped[story.part]


@settings(max_examples=50)
@given(randoms)
def test_on_screen_the_app_holds_exactly_what_a_cardboard_box_would(random):
    box = invent_box(random, on_screen=True)
    game = Game(box)
    group = HonestGroup(box, game, random)
    for story in box.stories.values():
        group.play_story(story)
        assert list(game.sheet.codes) == group.discards
        assert group.recorded == group.swapped[story.part]
