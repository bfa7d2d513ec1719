"""What a kit holds, in what order, and who is shown it. tests/browser/test_print_and_play.py prints it."""

import html
import re

import pytest
from django.urls import reverse

from companion.boxes.models import Box, Card, Envelope
from companion.boxes.printing.kit import gather
from companion.campaigns.rules.sheet.score import ERROR_MINUTES, EXCELLENT_UNDER_SECONDS, HINT_MINUTES
from tests.boxes.awkward import install_awkward
from tests.boxes.helpers import add
from tests.boxes.illustrated import install_illustrated
from tests.campaigns.group import Group

EVERYTHING = ["guide", "time", "cards", "booklets", "envelopes", "plans"]
SECRET = re.compile(r"Steam|pegs|Lavender|Linen|moth|Drawn:|/picture/|\b(?:2772|9031|3140)\b")
KITS = ["boxes_box_kit", "boxes_box_kit_unseen"]


@pytest.fixture
def laundry():
    return install_illustrated()


def ask(client, box, route="boxes_box_kit", **choices):
    choices = {"paper": "a4", "layout": "two-sided", "pieces": EVERYTHING, **choices}
    return client.get(reverse(f"admin:{route}", args=[box.pk]), choices)


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def pieces(client, box, run):
    """The words of each card, label or item in a run, back and face."""
    page = ask(client, box, spoilers="show").text
    section = re.search(rf'<section [^>]*{run}">(.*?)</section>', page, re.DOTALL)[1]
    return [words(piece) for piece in section.split('<div class="pair">')[1:]]


def steps(box):
    cards = gather(box).parts[0].main
    return {card.number: [step.words for step in (*card.first_steps, *card.steps)] for card in cards}


def change(box, number, **columns):
    Card.objects.filter(part__box=box, deck="main", number=number).update(**columns)


@pytest.mark.parametrize("route", ["boxes_box_print", *KITS])
def test_nothing_is_shown_before_it_is_asked_for(admin_client, laundry, route):
    page = ask(admin_client, laundry, route).text
    assert "Show faces" in page
    assert SECRET.findall(page) == []


@pytest.mark.parametrize("route", ["boxes_box_print", *KITS])
def test_a_table_cannot_reach_the_pages(laundry, route):
    answer = ask(Group.begin(laundry.slug).client, laundry, route, spoilers="show")
    assert (answer.status_code, answer.url.startswith("/admin/login/")) == (302, True)


def test_only_its_own_author_need_not_ask(admin_client):
    assert "Steam" in ask(admin_client, install_illustrated("mine", author="admin")).text
    assert "Steam" not in ask(admin_client, install_illustrated("theirs", author="ada")).text


def test_the_instructions_and_the_time_sheet_need_no_asking(admin_client, laundry):
    page = ask(admin_client, laundry, pieces=["guide", "time"]).text
    assert "Story 1 · Wash day" in words(page)
    assert SECRET.findall(page) == []


def test_the_instructions_tell_of_replacing_only_if_there_is_a_supplementary_deck(admin_client, laundry):
    assert "To replace a card" in ask(admin_client, laundry, pieces=["guide"]).text
    Card.objects.filter(deck="supplementary").delete()
    assert not re.search("To replace|is red", ask(admin_client, laundry, pieces=["guide"]).text)


def test_going_back_to_the_choices_hides_the_faces_again(admin_client, laundry):
    page = ask(admin_client, laundry, spoilers="show", paper="letter").text
    link = re.search(r'href="([^"]+)">Change the choices', page)[1]
    assert "paper=letter" in link
    assert "spoilers" not in link


def test_a_card_says_all_that_the_screen_would_do(laundry):
    puzzle = "The answer is the number of your next card."
    sealed = "Take envelope {} and leave it sealed.".format
    assert list(steps(laundry).items()) == [
        ("0001", ["Open envelope 1.", "Take card 0420"]),
        (
            "0075",
            [
                "Open envelope 4.",
                "You have died. Undo all since your last choice, and choose again. The clock runs on.",
            ],
        ),
        ("0420", [puzzle]),
        ("1188", [sealed(2), sealed(3), "Take card 5006"]),
        ("2264", [sealed(2), "Replace card 5006 with its supplementary twin, unread.", "Take card 5006"]),
        (
            "2772",
            [
                "If you have envelope 3, open it now.",
                "Put this card back and play on. With no envelope to open, mark an error.",
            ],
        ),
        ("3140", ["Take card 0075", "Take card 1188", "Take card 2264"]),
        ("5006", [puzzle]),
        ("9031", ["If you have envelope 2, open it now.", "Take card 9900"]),
        ("9900", ["The End. Stop the clock."]),
    ]


@pytest.mark.parametrize("columns", [{}, {"kind": ""}, {"replace": "3140"}])
def test_a_face_never_gives_its_answer(admin_client, laundry, columns):
    change(laundry, "0420", **columns)
    (card,) = (it for it in pieces(admin_client, laundry, "Main deck") if "Five sheets" in it)
    assert "3140" not in card


def test_a_card_that_only_shares_a_locks_number_is_put_back(laundry):
    Envelope.objects.filter(part__box=laundry, number=3).update(code="9900")
    assert "2772" not in steps(laundry)
    assert steps(laundry)["9900"][:2] == [
        "If you have envelope 3, open it now.",
        "If you came only for the lock, read no further and put this card back.",
    ]


def test_two_locks_with_one_code_share_a_key_card(laundry):
    Envelope.objects.filter(part__box=laundry, number=4).update(code="2772")
    assert steps(laundry)["2772"][:2] == [f"If you have envelope {it}, open it now." for it in (3, 4)]


def test_backs_differ_only_in_their_numbers(admin_client, laundry):
    page = ask(admin_client, laundry, spoilers="show", pieces="cards").text
    *main, twin = re.findall(r'<div class="piece piece-back.*?</div>', page, re.DOTALL)
    assert len({re.sub(r"<b>\d{4}</b>", "", back) for back in main}) == 1
    assert words(twin) == "The Laundry 5006 Supplementary deck Part 1"


def test_a_label_says_that_it_is_locked_but_not_how(admin_client, laundry):
    labels = pieces(admin_client, laundry, "Envelope labels")
    assert ["Locked" in label for label in labels] == [False, True, True, False]
    assert re.findall(r"\d{4}|Lavender|Rota", " ".join(labels)) == []


def test_an_item_has_its_envelopes_number_and_a_hand_if_it_is_portable(admin_client, laundry):
    items = pieces(admin_client, laundry, "Envelope contents")
    marks = [(re.findall(r"Part 1 · Envelope (\d)", it), "Portable" in it) for it in items]
    assert marks == [(["1"], False), (["1"], True), (["2"], False), (["3"], False), (["4"], True)]


def test_an_envelope_that_is_only_named_has_a_label(laundry):
    change(laundry, "9900", envelope="12")
    assert [envelope.number for envelope in gather(laundry).parts[0].envelopes] == [1, 2, 3, 4, 12]


def test_booklets_are_in_card_order_and_a_twin_has_its_own_entry(laundry):
    booklets = gather(laundry).parts[0].booklets
    assert [booklet.name for booklet in booklets] == ["Hint 1", "Hint 2", "Solution"]
    assert [(it.number, it.is_supplementary, it.text) for it in booklets[2].entries] == [
        ("0420", False, "The pegs give 3140."),
        ("5006", False, "Take card 9031"),
        ("5006", True, "Take card 9031"),
    ]


def test_an_authors_text_stays_text(admin_client):
    box = install_awkward()
    Box.objects.filter(pk=box.pk).update(name='"><u>box</u>')
    box.stories.update(title="<u>story</u>")
    Envelope.objects.update(title="<u>room</u>", text="<u>front</u>")
    change(box, "0420", hint1="<u>hint</u>")
    change(box, "3140", text="# <u>title</u>\n0075: <u>option</u>")
    page = ask(admin_client, box, spoilers="show").text
    assert "&lt;script&gt;alert(1)" in page
    assert re.findall(r"<u>|<script>|<i>owl|<style|style=", page) == []


def test_one_part_can_be_printed_alone(admin_client):
    add("part,card,starts,text\n1,1,1,Upstairs\n2,6,2,Downstairs")
    page = ask(admin_client, Box.objects.get(slug="box"), spoilers="show", pieces=["time", "cards"], part=2)
    assert set(re.findall(r"\w+stairs|Story \d", page.text)) == {"Downstairs", "Story 2"}


def test_a_box_with_no_texts_has_only_a_time_sheet_at_the_rules_prices(admin_client, real_box):
    assert "nothing to print but the time sheet" in ask(admin_client, real_box, "boxes_box_print").text
    sheet = words(ask(admin_client, real_box, pieces="time").text)
    prices = [str(minutes) for minutes in (ERROR_MINUTES, *HINT_MINUTES.values())]
    assert re.findall(r"× (\d) min", sheet) == prices * 10
    assert f"Under {EXCELLENT_UNDER_SECONDS // 60} minutes" in sheet


@pytest.mark.parametrize(
    ("choices", "fault"),
    [
        ({"pieces": []}, "Tick at least one"),
        ({"paper": "a0"}, "a0 is not one"),
        ({"part": 9}, "9 is not one"),
    ],
)
def test_a_bad_choice_is_named(admin_client, laundry, choices, fault):
    page = ask(admin_client, laundry, spoilers="show", **choices).text
    assert fault in page
    assert SECRET.findall(page) == []
