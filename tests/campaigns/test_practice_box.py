"""The box that ships for learning the game can be played wholly on screen."""

import html
import re

import pytest

from companion.boxes.card_text import lay_out
from companion.campaigns.cards import box_played_at
from companion.campaigns.rules.cards.box import Kind
from tests.campaigns.group import Group
from tests.campaigns.rules.boxes import PRACTICE
from tests.campaigns.rules.game import Game

(PART,) = PRACTICE.parts.values()
FACES = [*PART.main.cards.values(), *PART.supplementary.cards.values()]
PUZZLES = [face for face in FACES if face.kind is Kind.PUZZLE]


def face_of(card):
    return (PART.supplementary if card.supplementary else PART.main).cards[card.code]


def play_through(choices):
    """Play both stories without a hint, making these choices in turn."""
    game, untried = Game(PRACTICE), list(choices)
    for _ in PRACTICE.stories:
        game.play("start")
        while game.sheet.status != "finished":
            card = game.sheet.current
            if card.kind is Kind.FATAL:
                game.play("retrace")
            elif card.kind is Kind.CHOICE:
                game.play(untried.pop(0))
            else:
                assert game.verdict_on(face_of(card).next[0]) == "accepted"
    assert not untried
    return game


SWEEP, LEAVE_THE_MUD, CHUTE, STAIRS = "2586", "8743", "6170", "9326"
BRANCHES = [(*down, mud) for down in ([STAIRS], [CHUTE, STAIRS]) for mud in (SWEEP, LEAVE_THE_MUD)]


def test_every_branch_ends_without_a_charge_and_together_they_show_every_card():
    read = set()
    for game in map(play_through, BRANCHES):
        assert [story.score.penalty_seconds for story in game.view.stories] == [0, 0]
        facts = (fact for entry in game.history.entries for fact in entry.facts)
        read.update(face_of(card) for fact in facts for card in getattr(fact, "cards", ()))
        read.update(face_of(sheet.trail[0].card) for sheet in game.state.sheets)
    assert read == set(FACES)


def test_either_way_the_choice_in_story_1_replaces_a_card_that_story_2_meets():
    swept, muddy = (play_through([STAIRS, choice]) for choice in (SWEEP, LEAVE_THE_MUD))
    assert (swept.replaced, muddy.replaced) == (["9640"], ["3178"])
    for game in (swept, muddy):
        (twin,) = (step.card for step in game.sheet.trail if step.card.supplementary)
        assert "This is the replacement card" in twin.text


def test_it_has_two_stories_a_fatal_choice_and_six_puzzles_on_any_route():
    assert len(PRACTICE.stories) == 2
    assert PART.main.cards[CHUTE].kind is Kind.FATAL
    for game in map(play_through, BRANCHES):
        kinds = [step.card.kind for sheet in game.state.sheets for step in sheet.trail]
        assert kinds.count(Kind.PUZZLE) >= 6


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda face: face.next[0])
def test_a_puzzle_has_two_hints_and_only_its_solution_gives_the_answer(puzzle):
    (answer,) = puzzle.next
    hint1, hint2, solution = puzzle.hints
    assert len({hint1, hint2, solution} - {""}) == 3
    assert answer in solution
    assert not any(answer in text for text in (hint1, hint2, *(face.text for face in FACES)))


@pytest.mark.django_db
def test_every_puzzle_has_a_picture_whose_description_keeps_the_answer():
    (part,) = box_played_at(Group.begin("practice").table).parts.values()
    faces = (*part.main.cards.values(), *part.supplementary.cards.values())
    described = {face.next[0]: face.picture.description for face in faces if face.kind is Kind.PUZZLE}
    assert len(described) == len(PUZZLES)
    assert all(words and answer not in words for answer, words in described.items())


@pytest.mark.django_db
def test_the_tin_boxs_answer_opens_its_envelope():
    group = Group.begin("practice").play("start", "3861", "7482", STAIRS, "1035", "7913")
    assert "He suspects nothing" not in str(group.state["rooms"])
    assert "He suspects nothing" in str(group.play("6329").state["rooms"])


@pytest.mark.django_db
def test_a_group_that_gave_up_story_1_carries_the_sign_to_the_glasshouse():
    group = Group.begin("practice").play("start", "end", "start", "6054", "7193", "1876")
    (corridor,) = group.state["rooms"]
    assert [(item["title"], item["portable"]) for item in corridor["contents"]] == [
        ("A sign made of sticks", True)
    ]


def test_every_option_of_a_choice_has_words_on_its_button():
    choices = [face for face in FACES if face.kind is Kind.CHOICE]
    assert {bool(option.label) for face in choices for option in lay_out(face.text, face.next).options} == {
        True
    }


@pytest.mark.django_db
def test_the_installed_box_shows_each_card_and_the_way_to_the_next():
    group = Group.begin("practice")
    for sheet in play_through([STAIRS, LEAVE_THE_MUD]).state.sheets:
        for step in sheet.trail:
            answer = group.post("code", code=step.card.code) if step.typed else group.post("start")
            shown = html.unescape(answer.text)
            assert lay_out(step.card.text, ()).title in shown
            assert all(re.search(rf"\b{option}\b", shown) for option in step.card.options)
    assert [(sheet["status"], sheet["errors"]) for sheet in group.state["sheets"]] == [("finished", 0)] * 2
