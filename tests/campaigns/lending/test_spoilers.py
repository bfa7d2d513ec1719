"""The lent file, unpacked, tells the lenders nothing new, and the borrowers nothing of the lenders."""

import html
import io
import re
from contextlib import suppress
from random import Random

import pytest

from companion.boxes.sealed import unseal
from companion.boxes.whole import Room
from companion.campaigns.game import ASYLUM
from companion.tables import log
from companion.tables.notices import Refused
from companion.tables.playing import Tap, play
from tests.boxes.illustrated import install_illustrated
from tests.campaigns.group import Group
from tests.campaigns.lending.files import lent_by, unpacked
from tests.campaigns.rules.invented import invent_box
from tests.campaigns.rules.spoilers import Earned
from tests.campaigns.rules.wandering import any_move
from tests.campaigns.test_spoilers import store

pytestmark = pytest.mark.django_db
# A card with no face. Beside cardboard, anyone at the table can read its number.
BACK = re.compile(r'{"number":"\d{4}"(,"part":\d)?(,"deck":"\w+")?}')


@pytest.mark.parametrize("on_screen", [False, True])
@pytest.mark.parametrize("seed", range(2))
def test_the_file_holds_nothing_unearned_but_backs(on_screen, seed):
    random = Random(f"lend {on_screen} {seed}")
    box = invent_box(random, on_screen=on_screen)
    store(box)
    group, earned = Group.begin("invented"), Earned(box)
    for _ in range(60):
        move = any_move(log.history_of(group.table).state, box, random)
        with suppress(Refused):
            earned.note(move, play(ASYLUM, group.key, move, Tap()).scene.history)
            text = unpacked(lent_by(group, "?scores=yes"))
            assert not earned.spoilers_in(text if on_screen else BACK.sub("", text))
    assert not earned.spoilers_in(group.get("lend/").text)


def test_an_answer_is_in_the_file_only_while_it_is_taken(sample_box):
    def answer_of_the_puzzle():
        return unseal(io.BytesIO(lent_by(group))).contents.cards[1, "main", "0420"].get("next")

    group = Group.begin("sample").play("start", "0420")
    assert answer_of_the_puzzle() is None
    group.play("3140")
    assert answer_of_the_puzzle() == "3140"
    group.play("undo")
    assert answer_of_the_puzzle() is None


@pytest.mark.parametrize("way", ["on_screen", "printed"])
def test_no_text_picture_or_envelope_is_lent(way):
    install_illustrated()
    whole = unseal(io.BytesIO(lent_by(Group.begin("laundry", way=way).play("start", "0420", "3140"))))
    assert not any((whole.pictures, whole.rooms, whole.symbols, whole.floor_plans, whole.on_screen))
    assert {column for face in whole.contents.cards.values() for column in face} == {
        "kind",
        "next",
        "envelope",
    }


def test_a_locks_code_is_lent_only_once_it_has_been_opened():
    install_illustrated()
    group = Group.begin("laundry").play("start", "0420", "3140", "1188")
    assert "2772" not in unpacked(lent_by(group))
    rooms = unseal(io.BytesIO(lent_by(group.play("2772")))).rooms
    assert rooms == {(1, 3): Room(code="2772")}


def test_nothing_of_the_lenders_own_goes_to_the_borrowers(sample_box, clock):
    group = Group.begin("sample", name="private name").play("start", "3140")
    group.move("note", text="private note")
    group.move("item", text="private item")
    clock.add(minutes=40)
    group.move("end")
    group.move("recap", story=1, character="private character", chose="private choice")
    group.move("players", players="private player")
    file = group.get("lend.asylumbox?scores=yes")
    insert_url = html.unescape(re.findall(r'href="(/c/insert/[^"]+)"', group.get("lend/").text)[-1])
    insert = group.client.get(insert_url).text
    assert "40:00" in insert
    assert "3140" not in insert
    for sent in (unpacked(file.content), file["Content-Disposition"], insert_url, insert):
        assert "private" not in sent
        assert group.key not in sent
