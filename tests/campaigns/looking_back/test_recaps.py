"""The screens between stories, and what the group wrote on them."""

import re

import pytest

from tests.campaigns.group import Group
from tests.campaigns.looking_back.helpers import PAGES

WORDS = {"character": "The cook", "chose": "Hid the ledger", "left_off": "In the laundry"}


def words_in(page, start, end):
    html = page.text.partition(start)[2].partition(end)[0].partition(">")[2]
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def test_a_plain_form_keeps_what_someone_else_wrote_meanwhile(group):
    group.move("recap", character="The cook")
    group.move("recap", chose="Hid the ledger")
    as_shown = {"character_was": "The cook", "chose_was": "", "left_off_was": ""}
    group.move("recap", character="", chose="", left_off="In the laundry", **as_shown)
    assert group.state["recaps"] == [{**WORDS, "story": 2, "character": ""}]


def test_an_earlier_recap_is_changed_on_its_storys_page(group):
    answer = group.client.post(f"{group.url}recap/", {"story": 1, "back": 1, **WORDS})
    assert answer.url == f"{group.url}story/1/"
    page = group.get("story/1/").text
    assert ("<strong>Saved</strong>" in page, ">Hid the ledger</textarea>" in page) == (True, True)


def test_a_refused_recap_comes_back_as_typed(group):
    answer = group.client.post(f"{group.url}recap/", {"story": 1, "back": 1, "chose": "x" * 251})
    assert (answer.status_code, f">{'x' * 251}</textarea>" in answer.text) == (422, True)


def test_the_case_file_has_each_storys_words_and_the_characters(group):
    group.move("recap", story=1, **WORDS)
    group.move("recap", story=2, character="the COOK")
    group.move("note", text="Who has the key?")
    page = group.get("campaign/")
    first = words_in(page, 'id="story-1"', "</dl>")
    assert first.startswith("The cook Story 1 2025-03-07 · 20:00 UTC to 20:47 UTC 44:00 Excellent")
    assert first.endswith("We chose Hid the ledger We left off In the laundry")
    assert words_in(page, 'id="story-2"', "</dl>").endswith("but you are out. Our notes Who has the key?")
    assert words_in(page, 'id="characters"', "</section>") == "Who you have been The cook Story 1 Story 2"


def test_a_case_file_with_nothing_written_has_no_empty_headings(group):
    assert not re.search("We chose|We left off|Our notes|Who you have been", group.get("campaign/").text)


def test_what_is_shared_has_no_recap(group):
    group.move("recap", **WORDS)
    summary = words_in(group.get("campaign/"), 'id="summary"', "</textarea>")
    assert "Story 2" in summary
    for shared in (summary, *(group.get(path).text for path in ("print/", "story/2/print/", "results.csv"))):
        assert not re.search("|".join(WORDS.values()), shared)


@pytest.mark.parametrize("page", PAGES)
def test_a_recap_stays_text(group, page):
    for story in (1, 2, 3):
        group.move("recap", story=story, **dict.fromkeys(WORDS, '"></textarea><i>'))
    assert "<i>" not in group.get(page).text


def test_previously_begins_with_the_latest_story(group):
    group.move("recap", story=1, **WORDS)
    group.move("note", text="Who has the key?")
    assert words_in(group.get(), 'id="previously"', "</section>") == (
        "Previously… Story 2 Our notes Who has the key? "
        "Story 1 · The cook We chose Hid the ledger We left off In the laundry"
    )


def test_set_up_offers_the_backs_until_they_are_typed_and_again_for_part_two(db):
    group = Group.begin("asylum", first_story=5)
    assert "125 backs are left to type in Part 1." in group.get().text
    group.move("backs", cards=" ".join(str(card) for card in range(1000, 1125)))
    page = group.get().text
    assert ("It knows the backs of Part 1" in page, "Let it check your codes" in page) == (True, False)
    assert "158 backs are left to type in Part 2." in group.play("start", "end").get().text


def test_a_box_on_screen_has_no_backs_to_type(db):
    group = Group.begin("practice")
    assert "backs/" not in group.get().text + group.get("campaign/").text


def test_rooms_that_were_packed_away_are_not_asked_for_again(db):
    group = Group.begin("asylum").play("start")
    group.move("envelope", envelope=3, state="open")
    group.move("envelope", envelope=7, state="sealed")
    assert "in their envelopes: 3, 7" in group.play("end").get().text
    page = group.play("pack-away").get().text
    assert ("Packed away, with" in page, "We have packed away" in page) == (True, False)
    page = group.play("start", "end").get().text
    assert ("in their envelopes" in page, "We have packed away" in page) == (False, True)
