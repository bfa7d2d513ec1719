"""A process's copy of a log, when the stored one has changed behind its back."""

from contextlib import contextmanager

import pytest

from companion.tables import log
from companion.tables.models import Table


@contextmanager
def in_another_process(toy):
    ours = log._kept[toy.table.key]
    yield
    log._kept[toy.table.key] = ours


def restore_to(toy, version):
    toy.table.moves.filter(version__gt=version).delete()
    Table.objects.update(version=version, played_at=toy.table.moves.last().at)


def test_it_catches_up_without_reading_the_whole_log(toy, monkeypatch):
    toy.say("one")
    with in_another_process(toy):
        toy.say("two")
        toy.say("three", request_id="a")
    monkeypatch.delattr(log, "read")
    assert toy.say("again", request_id="a").status_code == 200
    assert toy.state == {"version": 3, "words": ["one", "two", "three"]}


def test_it_follows_an_undo_of_an_earlier_move(toy):
    toy.say("one")
    toy.say("cough")
    with in_another_process(toy):
        toy.post("undo")
    assert toy.state == {"version": 3, "words": ["cough"]}


@pytest.mark.parametrize("words", [[], ["other"], ["other", "more"]])
def test_it_is_dropped_after_a_restore_even_if_its_version_comes_round_again(toy, words):
    toy.say("one")
    toy.say("lost")
    with in_another_process(toy):
        restore_to(toy, 1)
        for word in words:
            toy.say(word)
    assert toy.state["words"] == ["one", *words]
