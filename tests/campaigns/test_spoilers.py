"""No page, fragment, refusal or JSON answer carries a card's secrets."""

import csv
import io
from contextlib import suppress
from random import Random

import pytest

from companion.boxes.files import import_box
from companion.boxes.models import Box
from companion.campaigns.game import ASYLUM
from companion.tables import log
from companion.tables.notices import Refused
from companion.tables.playing import Tap, play
from tests.campaigns.group import Group
from tests.campaigns.rules.invented import invent_box
from tests.campaigns.rules.spoilers import Earned
from tests.campaigns.rules.wandering import any_move

COLUMNS = "part deck deck_size card starts symbol kind next replace hint1 hint2 solution text"


def store(box):
    starts = {("main", story.first_card): story.number for story in box.stories.values()}
    file = io.StringIO()
    rows = csv.writer(file)
    rows.writerow(COLUMNS.split())
    for number, part in box.parts.items():
        for name, deck in (("main", part.main), ("supplementary", part.supplementary)):
            rows.writerow([number, name, deck.size])
            for code, face in deck.cards.items():
                links = face.symbol, face.kind, " ".join(face.next), " ".join(face.replaces)
                rows.writerow(
                    [number, name, "", code, starts.get((name, code)), *links, *face.hints, face.text]
                )
    import_box(file.getvalue().encode(), "invented")
    stored = Box.objects.get(slug="invented")
    stored.on_screen = box.on_screen
    stored.save()


def all_that_is_sent(group):
    state = group.state
    paths = ["", "from-paper/", *(f"story/{sheet['story']}/" for sheet in state["sheets"][-1:])]
    pages = [group.get(path) for path in paths]
    assert {page.status_code for page in pages} == {200}
    return "\n".join([str(state), group.post("code", code="").text, *(page.text for page in pages)])


@pytest.mark.django_db
@pytest.mark.parametrize("on_screen", [False, True])
@pytest.mark.parametrize("seed", range(2))
def test_nothing_sent_to_a_player_holds_a_spoiler(on_screen, seed):
    random = Random(f"{on_screen} {seed}")
    box = invent_box(random, on_screen=on_screen)
    store(box)
    group, earned = Group.begin("invented"), Earned(box)
    for _ in range(40):
        move = any_move(log.history_of(group.table).state, box, random)
        with suppress(Refused):
            played = play(ASYLUM, group.key, move, Tap())
            earned.note(move, played.scene.history)
            assert not (played.changed and earned.spoilers_in(all_that_is_sent(group)))


def test_a_solution_is_sent_only_while_it_is_paid_for(sample_box):
    group = Group.begin("sample").play("start")
    group.move("hint", level=2)
    assert "3140" not in all_that_is_sent(group)
    group.move("hint", level=3)
    assert "3140" in all_that_is_sent(group)
    assert "3140" not in all_that_is_sent(group.play("undo"))
