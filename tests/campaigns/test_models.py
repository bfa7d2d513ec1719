"""The typed models say what the log says, and the database guards their shape."""

from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from django.db import IntegrityError, transaction
from django.utils import timezone

from companion.boxes.files import import_box
from companion.campaigns.cards import box_played_at
from companion.campaigns.game import ASYLUM
from companion.campaigns.models import Campaign, Error, HintTick, Replacement, TimeSheet
from companion.campaigns.projection import project
from companion.tables import log
from companion.tables.notices import Refused
from companion.tables.playing import Tap, play
from tests.campaigns.group import Group
from tests.campaigns.rules.wandering import WAITS, any_move

pytestmark = pytest.mark.usefixtures("sample_box")


def rows():
    """Every column of the four models, less the keys that the database hands out."""
    found = {}
    for model in (TimeSheet, HintTick, Error, Replacement):
        columns = [field.name for field in model._meta.concrete_fields if field.name != "id"]
        found[model] = list(
            model.objects.values_list(*("sheet__story" if c == "sheet" else c for c in columns))
        )
    return {model: sorted(values, key=repr) for model, values in found.items()}


def rows_rebuilt_from_the_log(table):
    with transaction.atomic():
        TimeSheet.objects.all().delete()
        Replacement.objects.all().delete()
        project(table.pk, ASYLUM.initial_state, log.read(table).state)
        rebuilt = rows()
        transaction.set_rollback(True)
    return rebuilt


def score_from_rows(sheet, now):
    played = (sheet.ended_at or sheet.paused_since or now) - sheet.started_at - sheet.paused_for
    return played + timedelta(minutes=sheet.errors.count() + sum(tick.level for tick in sheet.ticks.all()))


@pytest.mark.parametrize("box", ["sample", "asylum", "practice"])
@pytest.mark.parametrize("seed", range(2))
def test_rows_kept_move_by_move_equal_rows_rebuilt_from_the_log(box, seed, time_machine):
    time_machine.move_to("2025-06-14T19:00:00Z", tick=False)
    group, random = Group.begin(box), Random(f"{box} {seed}")
    cards = box_played_at(group.table)
    for _ in range(8):
        for _ in range(15):
            time_machine.shift(random.choice(WAITS))
            with suppress(Refused):
                play(ASYLUM, group.key, any_move(log.history_of(group.table).state, cards, random), Tap())
        assert rows() == rows_rebuilt_from_the_log(group.table)
        for row, sheet in zip(TimeSheet.objects.all(), group.state["sheets"], strict=True):
            assert row.trail.split() == sheet["trail"]
            # A corrected start can lie ahead of the clock, and then nothing has been played.
            if row.started_at <= timezone.now() or row.ended_at:
                assert score_from_rows(row, timezone.now()) == timedelta(seconds=sheet["score_seconds"])


@pytest.fixture
def played():
    group = Group.begin("sample").play("start", "9999", "error")
    group.move("hint", level=2)
    return group.play("3140", "9031", "start")


def test_each_mark_is_a_typed_row(played):
    assert list(TimeSheet.objects.values_list("story", "part", "trail")) == [
        (1, 1, "0001 0420 3140 1188 5006 9031"),
        (2, 1, "0002"),
    ]
    assert list(Error.objects.values_list("code", "reason")) == [("9999", "no_card"), ("", "")]
    assert list(HintTick.objects.values_list("card", "level")) == [("0420", 1), ("0420", 2)]
    assert list(Replacement.objects.values_list("part", "card", "story")) == [(1, "2210", 1)]


def test_undoing_everything_leaves_no_row_and_spares_other_campaigns(played):
    before = rows()
    other = Group.begin("sample").play("start", "9999", "3140", "9031", "start")
    other.play(*["undo"] * 5)
    assert rows() == before


@pytest.mark.parametrize(
    ("model", "which", "change"),
    [
        (Campaign, {}, {"first_story": 0}),
        (TimeSheet, {"story": 2}, {"story": 1}),
        (TimeSheet, {"story": 1}, {"ended_at": None}),
        (TimeSheet, {"story": 1}, {"ended_at": "2000-01-01T00:00Z"}),
        (TimeSheet, {"story": 1}, {"paused_since": "2000-01-01T00:00Z"}),
        (HintTick, {"level": 2}, {"level": 1}),
        (HintTick, {"level": 2}, {"level": 4}),
        (HintTick, {}, {"card": "42"}),
        (Error, {}, {"number": 1}),
        (Error, {"code": "9999"}, {"reason": ""}),
        (Error, {"code": "9999"}, {"reason": "accepted"}),
        (Error, {"code": "9999"}, {"code": "99x9"}),
        (Replacement, {}, {"card": "221"}),
    ],
    ids=str,
)
def test_the_database_refuses_an_impossible_row(played, model, which, change):
    with pytest.raises(IntegrityError), transaction.atomic():
        model.objects.filter(**which).update(**change)


def test_the_database_refuses_a_card_replaced_twice(played):
    with pytest.raises(IntegrityError), transaction.atomic():
        Replacement.objects.create(campaign=Campaign.objects.get(), part=1, card="2210", story=2)


def rewrite_by_import(box):
    import_box(b"part,card,kind,next,symbol,hint1\n1,0420,story,9031,key,Other.\n1,9031,fatal,,,", box.slug)


def remove_all_cards_and_stories(box):
    box.stories.all().delete()
    box.parts.all().delete()


@pytest.mark.parametrize("edit", [rewrite_by_import, remove_all_cards_and_stories])
def test_editing_the_box_changes_nothing_that_was_recorded(played, sample_box, edit):
    played.move("pause")
    before = played.state, rows(), log.read(played.table).state
    cards = box_played_at(played.table)
    edit(sample_box)
    assert box_played_at(played.table) != cards
    played.play("error", "undo")  # an undo folds the whole log again
    assert ({**played.state, "version": before[0]["version"]}, rows(), log.read(played.table).state) == before
    assert [played.get(path).status_code for path in ("", "story/1/")] == [200, 200]


def test_an_edit_to_the_box_judges_the_next_code():
    group = Group.begin("sample").play("start")
    import_box(b"part,card,next\n1,0420,5006", "sample")
    assert group.play("5006").sheet["trail"] == ["0001", "0420", "5006"]
