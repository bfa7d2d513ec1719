"""What a group lends, case by case. `tests/campaigns/lending/test_any_branch.py` has the rule behind them."""

from dataclasses import replace

import pytest

from companion.campaigns.rules.cards.box import UNKNOWN, Envelope, Kind
from companion.campaigns.rules.cards.lending import lend
from companion.campaigns.rules.cards.ways_of_play import Way, played
from companion.campaigns.rules.moves import BackChange, ChangeBacks, CheckCode, Overrule, Replace, Retrace
from tests.campaigns.rules.boxes import PRACTICE, REAL, SAMPLE, box_of, face, with_deck, with_face
from tests.campaigns.rules.game import Game, minutes

STORY_1 = ("start", "3140", "1188", "9031")
BLANK = with_deck(box_of({"0001": UNKNOWN}), "main", size=4)


def lent(game, **options):
    return lend(game.history.standing_facts, game.box, **options)


def main_of(game):
    return lent(game).parts[1].main


def learned(game, story=1):
    return lent(game).stories[story].taken_by_others


def backs(*cards):
    return ChangeBacks(tuple(map(BackChange, ["add"] * len(cards), cards, ["", *cards])))


def test_borrowers_of_the_real_box_are_not_asked_about_the_lenders_codes():
    lenders = Game(REAL).play("start", "4711", "yes", "0815", "no_card")
    borrowers = Game(lent(lenders)).play("start")
    assert [borrowers.verdict_on(code) for code in ("4711", "0815")] == ["accepted", "ask"]


def test_a_dead_end_is_lent_and_what_was_undone_or_overruled_is_not():
    steps = ("start", "1111", "yes", Retrace("0001"), "2222", "yes", "overrule", "3333", "yes", "undo")
    assert learned(Game(REAL).play(*steps)) == {"1111"}


def test_the_puzzle_in_hand_keeps_its_answer_and_its_unpaid_hints():
    puzzle = main_of(Game(SAMPLE).play("start", "0420", "hint1")).cards["0420"]
    hint = SAMPLE.parts[1].main.cards["0420"].hints[0]
    assert puzzle == face("puzzle", envelopes=(1,), hints=(hint, "", ""))


def test_an_answer_that_is_an_earlier_card_is_not_given_away():
    box = box_of({"0001": face("story", "0002"), "0002": face("puzzle", "0001")})
    assert main_of(Game(box).play("start", "0002")).cards["0002"].next == ()


def test_borrowers_read_the_hints_that_the_lenders_paid_for():
    box = lent(Game(SAMPLE).play("start", "hint1", "3140"))
    ticks = Game(box).play("start", "hint2").sheet.ladders[0].ticks
    assert [tick.text for tick in ticks] == [SAMPLE.parts[1].main.cards["0420"].hints[0], ""]


def test_no_hint_is_shown_past_a_choice_and_none_is_refused():
    hinted = with_face(SAMPLE, "5006", hints=("Look up.", "", ""))
    box = lent(Game(hinted).play("start", "3140", "1188", "hint1", "9031"))
    assert Game(box).play("start", "3140", "hint1").sheet.ladders[0].ticks[0].text == ""
    assert Game(box).play("start", "3140", "1188", "hint1").sheet.ladders[0].ticks[0].text == "Look up."


def test_a_death_does_not_show_which_option_is_left():
    cards = {
        "0001": face("choice", "0010 0020 0030"),
        "0010": face("fatal"),
        "0020": face("puzzle", "0040"),
        "0030": face("puzzle", "0040"),
        "0040": face("end"),
    }
    steps = ("start", "0010", "retrace")
    box = lent(Game(box_of(cards)).play(*steps, "0020", "0040"))
    assert Game(box).play(*steps, "0040").trail == "0001 0040"


def test_an_answer_that_the_lenders_did_not_give_is_not_charged():
    box = box_of({"0001": face("puzzle", "0010 0020"), "0010": face("end"), "0020": face("end")})
    assert Game(lent(Game(box).play("start", "0010"))).play("start").verdict_on("0020") == "ask"


def test_narration_with_two_ways_on_is_not_taken_to_have_one():
    box = box_of({"0001": face("story", "0010 0020"), "0010": face("end"), "0020": face("end")})
    assert main_of(Game(box).play("start", "0010")).cards["0001"].next == ()


def test_a_card_of_one_story_is_not_charged_in_another():
    box = lent(Game(SAMPLE).play(*STORY_1))
    assert Game(box, first_story=2).play("start").verdict_on("5006") == "ask"


def test_only_the_face_of_a_twin_that_was_read_is_lent():
    part = lent(Game(SAMPLE).play(*STORY_1, "start", "2210")).parts[1]
    assert (part.main.cards["2210"], part.supplementary.cards["2210"].kind) == (UNKNOWN, Kind.PUZZLE)


def test_typed_backs_arrive_complete():
    assert main_of(Game(BLANK).play(backs("0010", "0020", "0030"))).is_complete


@pytest.mark.parametrize(
    "steps",
    [
        [backs("0010", "0030", "0020")],
        [backs("0010", "0020", "0030"), "start", "0021", "overrule"],
        [backs("0010", "0020", "0030"), "start", "0021", "overrule", Retrace("0001")],
        ["start", "0021", "yes", Retrace("0001"), backs("0010", "0020", "0030")],
        [backs("0010", "0020", "0030"), "start", "0020", Overrule("0020", "no_card")],
    ],
)
def test_backs_that_anything_speaks_against_stay_behind_so_that_borrowers_can_type_their_own(steps):
    deck = main_of(Game(BLANK).play(*steps))
    assert (deck.size, list(deck.cards)) == (4, ["0001"])


@pytest.mark.parametrize(
    ("code", "verdict"),
    [("1284", "ask"), ("1324", "ask"), ("1243", "ask"), ("1288", "no_card"), ("5679", "no_card")],
)
def test_a_code_one_slip_from_a_back_that_the_lenders_never_held_is_asked_about(code, verdict):
    lenders = Game(BLANK).play(backs("1234", "5678", "9000"), "start", "5678")
    assert Game(lent(lenders)).play("start").verdict_on(code) == verdict


def test_a_mistyped_supplementary_back_does_not_stop_the_borrowers_replacing_that_card():
    typed = replace(backs("0010"), deck="supplementary")
    box = lent(Game(with_deck(BLANK, "supplementary", size=1)).play(typed))
    assert Game(box).play(Replace("0011")).state.replaced(1) == {"0011"}


def test_backs_that_lack_a_code_of_the_first_lenders_are_not_lent_on():
    box = lent(Game(BLANK).play("start", "4711", "yes"))
    second = Game(box).play(backs("0010", "0020", "0030"), "start", "end")
    assert Game(lent(second)).play("start").verdict_on("4711") == "accepted"


def test_the_title_of_a_story_that_has_not_begun_stays_behind():
    stories = {number: replace(story, title="Told") for number, story in SAMPLE.stories.items()}
    game = Game(replace(SAMPLE, stories=stories), first_story=2).play("start")
    assert [story.title for story in lent(game).stories.values()] == ["", "Told", ""]


def test_a_card_that_was_taken_never_completes_a_deck():
    deck = main_of(Game(BLANK).play(backs("0010", "0020"), "start", CheckCode("0099", found="yes")))
    assert list(deck.cards) == ["0001", "0010", "0020"]


def test_a_box_whose_own_list_was_overruled_loses_its_size():
    assert main_of(Game(SAMPLE).play("start", "4444", "overrule")).size is None


def test_a_half_entered_deck_keeps_its_numbers_which_may_be_the_answers():
    assert list(main_of(Game(with_deck(SAMPLE, "main", size=130))).cards) == ["0001", "0002"]


def test_a_replacement_that_the_supplementary_backs_lack_speaks_against_them():
    typed = replace(backs("0010"), deck="supplementary")
    game = Game(with_deck(BLANK, "supplementary", size=1)).play(Replace("0011"), typed)
    assert not lent(game).parts[1].supplementary.cards


def test_on_screen_no_back_has_been_seen():
    deck = main_of(Game(PRACTICE))
    assert (deck.size, set(deck.cards)) == (None, {story.first_card for story in PRACTICE.stories.values()})


@pytest.mark.parametrize("is_printed", [True, False])
def test_the_code_of_a_lock_is_never_charged(is_printed):
    box = replace(SAMPLE, parts={1: replace(SAMPLE.parts[1], envelopes={3: Envelope(code="2772")})})
    box = lent(Game(played(box, Way.PRINTED) if is_printed else box))
    assert box.parts[1].main.is_complete is is_printed
    assert Game(box).play("start", "2772").errors == 0


def test_a_lock_that_the_lenders_opened_opens_for_the_borrowers_and_is_no_card():
    box = replace(SAMPLE, parts={1: replace(SAMPLE.parts[1], envelopes={3: Envelope(code="2772")})})
    borrowers = Game(lent(Game(played(box, Way.PRINTED)).play("start", "2772"))).play("start", "2772")
    assert (borrowers.trail, [each.envelope for each in borrowers.sheet.standing_unlocks]) == ("0001", [3])


def test_scores_are_lent_only_if_asked_for_and_only_those_of_finished_stories():
    game = Game(SAMPLE).play("paper", "start", "error", minutes(5))
    assert [story.seconds_to_beat for story in lent(game).stories.values()] == [None, None, None]
    assert [story.seconds_to_beat for story in lent(game, with_scores=True).stories.values()] == [
        3000,
        None,
        None,
    ]


def test_what_was_borrowed_is_lent_on_once_its_part_is_finished():
    second = Game(lent(Game(SAMPLE).play("start", "hint1", "3140", "0075"))).play("start", "3140", "end")
    assert learned(second) == {"0420", "3140"}
    assert not any(main_of(second).cards["0420"].hints)
    second.play("start", "end")
    assert learned(second) == {"0420", "3140", "0075"}
    assert any(main_of(second).cards["0420"].hints)


def test_the_owners_own_cards_are_never_lent_unseen():
    game = Game(SAMPLE).play("start", "end", "start", "end")
    assert main_of(game).cards["0075"] == UNKNOWN


def test_typing_backs_does_not_make_a_locked_envelope_open():
    part = replace(SAMPLE.parts[1], envelopes={1: Envelope(code="2772")})
    box = with_deck(replace(SAMPLE, parts={1: part}), "main", size=130)
    game = Game(box).play(backs("9998"), "start", "0420")
    assert game.sheet.trail[-1].card.locked == (1,)
