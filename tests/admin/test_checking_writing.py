"""The checks on what an author adds: pictures, envelopes, locks and the ways to strand a group."""

from dataclasses import replace

import pytest

from companion.boxes.checking import check_box
from companion.boxes.files.contents import CardKey
from companion.boxes.models import Box
from companion.boxes.whole import EnvelopeKey, store_whole
from tests.admin.helpers import url
from tests.boxes.helpers import add
from tests.boxes.illustrated import illustrated


@pytest.fixture
def whole():
    return illustrated()


def face(whole, number):
    return whole.contents.cards[CardKey(1, "main", number)]


def set_lock(whole, number, code):
    whole.rooms[EnvelopeKey(1, number)] = replace(whole.rooms[EnvelopeKey(1, number)], code=code)


def stored(whole):
    box = Box(slug="laundry")
    store_whole(box, whole)
    return box


def said_of(box):
    return [str(fault) for finding in check_box(box).findings for fault in finding.faults]


def said_of_rows(*rows):
    add("\n".join(["card,starts,kind,next,symbol,envelope,replace,deck", *rows]))
    return said_of(Box.objects.get(slug="box"))


def test_a_box_with_one_of_everything_has_no_faults(whole):
    assert said_of(stored(whole)) == []


def test_missing_pictures_are_named_wherever_they_are_used(whole):
    for name in ("sheets.svg", "key.svg", "plan.svg"):
        del whole.pictures[name]
    assert said_of(stored(whole)) == [
        "Card 0420 names the picture “sheets.svg”, which is missing.",
        "Envelope 1 names the picture “key.svg”, which is missing.",
        "A floor plan or a symbol names the picture “plan.svg”, which is missing.",
    ]


def test_a_picture_needs_a_description_unless_it_draws_a_symbol(whole):
    box = stored(whole)
    box.pictures.filter(name__in=["chute.png", "plan.svg", "moth.svg"]).update(description=" ")
    assert said_of(box) == [
        "Card 0075 has a picture with no description for those who cannot see it.",
        "The floor plan “plan.svg” has no description.",
    ]


def test_envelopes_are_both_written_and_handed_out(whole):
    face(whole, "0001")["envelope"] = "7"
    assert said_of(stored(whole)) == [
        "Card 0001 hands out envelope 7, which is not written yet.",
        "Envelope 1 is handed out by no card.",
    ]


def test_a_real_boxs_envelopes_need_no_writing():
    assert said_of_rows("1,1,end,,,7") == []


def test_two_locks_need_two_codes(whole):
    set_lock(whole, 3, "9031")
    assert said_of(stored(whole)) == [
        "Envelope 2 has the same code as envelope 3.",
        "Envelope 3 has the same code as envelope 2.",
    ]


@pytest.mark.parametrize("code", ["3140", "9900"], ids=["an answer behind", "ahead but no answer"])
def test_a_lock_may_share_only_the_number_of_an_answer_ahead(whole, code):
    set_lock(whole, 3, code)
    (sentence,) = said_of(stored(whole))
    assert sentence.startswith(f"Envelope 3 opens with {code}, so in print")


def test_a_card_on_screen_needs_a_kind_and_something_to_show(whole):
    del face(whole, "9031")["text"], face(whole, "9900")["text"], face(whole, "1188")["kind"]
    assert said_of(stored(whole)) == [
        "Card 1188 has no kind, so play stops there.",
        "Card 9031 has nothing to read yet.",
    ]


def test_a_death_needs_a_choice_before_it():
    assert said_of_rows("1,1,puzzle,20 30", "20,,fatal", "30,,end") == [
        "Card 0020 is fatal, with no choice before it to go back to."
    ]


def test_what_an_end_card_names_is_no_link():
    assert said_of_rows("1,1,end,20", "20,,end") == ["Card 0020 is in no story: no route leads to it."]


def test_a_swap_must_come_before_its_card():
    assert said_of_rows("1,1,story,20", "20,,story,30", "30,,end,,,,20", "20,,story,30,,,,supplementary") == [
        "Supplementary card 0020 is never met: no route leads to it after the swap."
    ]


def test_two_stories_are_faulted_where_they_meet():
    assert said_of_rows("1,1,story,20", "2,2,story,20", "20,,story,30", "30,,end") == [
        "Card 0020 is in stories 1 and 2, but the first takes it out of the deck."
    ]


def test_a_card_has_its_storys_symbol_or_none():
    (sentence,) = said_of_rows("1,1,choice,20 30 40,Moth", "20,,end,,moth", "30,,end,,none", "40,,end,,key")
    assert sentence.startswith("Card 0040 lacks its story’s symbol")


def test_the_page_names_no_envelope_code_or_picture_until_asked(admin_client, whole):
    set_lock(whole, 3, "3140")
    del whole.pictures["key.svg"]
    address = url(stored(whole), "check")
    page, asked = admin_client.get(address).text, admin_client.get(address, {"spoilers": "show"}).text
    assert "Another lock has the same code" in page
    for secret in ("Envelope 3", "with 3140", "key.svg"):
        assert secret not in page
        assert secret in asked
