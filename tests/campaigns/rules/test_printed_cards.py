"""Beside printed cards every code is judged at once, though the group tells the app little else."""

from dataclasses import replace

from hypothesis import given, settings

from companion.campaigns.rules.cards.box import Envelope, Kind
from companion.campaigns.rules.cards.ways_of_play import Way, played
from companion.campaigns.rules.facts import Result
from tests.campaigns.rules.boxes import box_of, face
from tests.campaigns.rules.game import Game
from tests.campaigns.rules.invented import invent_box
from tests.campaigns.rules.laundry import PRINTED_LAUNDRY
from tests.campaigns.rules.test_honest_group import HonestGroup
from tests.campaigns.rules.wandering import randoms


class GroupWithLocks(HonestGroup):
    """It gives a lock's code whenever it likes."""

    def go_on(self, face):
        if face.kind is not Kind.FATAL and self.random.random() < 0.2:
            self.game.play(self.random.choice(list(self.true_box.parts[self.part].envelopes.values())).code)
        return super().go_on(face)

    def type(self, code):
        assert self.game.verdict_on(code) in ("accepted", "already_taken", "already_open")


def with_locks(part, random):
    """One code is a key card's, and the others are those of cards that answer no puzzle."""
    faces = (*part.main.cards.values(), *part.supplementary.cards.values())
    answers = {code for each in faces if each.kind is Kind.PUZZLE for code in each.next}
    codes = ["7777", *random.sample(sorted(part.main.cards.keys() - answers), 3)]
    return replace(part, envelopes={number: Envelope(code=code) for number, code in enumerate(codes, 1)})


@settings(max_examples=100)
@given(randoms)
def test_no_right_code_is_charged_or_asked_about(random):
    box = invent_box(random)
    box = replace(box, parts={number: with_locks(part, random) for number, part in box.parts.items()})
    game = Game(played(box, Way.PRINTED))
    group = GroupWithLocks(box, game, random)
    for story in box.stories.values():
        group.play_story(story)
        assert game.penalty == 0
        assert set(game.sheet.codes) <= group.ever_read


def test_a_twin_may_have_been_swapped_back_after_a_death_that_nobody_told_of():
    main = {
        "0001": face("choice", "0100 0200"),
        "0100": face("puzzle", "0110", replaces="0300"),
        "0110": face("story", "0120"),
        "0120": face("fatal"),
        "0200": face("puzzle", "0210"),
        "0210": face("story", "0300"),
        "0300": face("puzzle", "0310"),
        "0310": face("end"),
        "0320": face("end"),
    }
    game = Game(played(box_of(main, {"0300": face("puzzle", "0320")}), Way.PRINTED))
    assert game.play("start", "0110", "0210").replaced == ["0300"]
    assert game.verdict_on("0310") is Result.ACCEPTED


def test_a_card_that_no_branch_of_this_story_leads_to_is_wrong_though_it_has_no_symbol():
    assert Game(PRINTED_LAUNDRY).play("start", "3140").verdict_on("7001") is Result.WRONG_CARD
