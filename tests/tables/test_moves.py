import pytest
from django.db import IntegrityError, OperationalError, transaction
from django.test import Client
from django.utils import timezone

from companion.tables import log
from companion.tables.models import Move
from tests.tables.toy_game import Toy


def test_htmx_gets_the_fragment_and_a_plain_form_a_redirect(toy):
    assert toy.say("one").text == "one|Undo one|"
    plain = toy.client.post(toy.url + "say/", {"word": "two"})
    assert (plain.status_code, plain.url) == (302, toy.url)
    assert toy.state == {"version": 2, "words": ["one", "two"]}


def test_a_refusal_says_why_with_or_without_htmx_and_changes_nothing(toy):
    for answer in (toy.say(""), toy.client.post(toy.url + "say/", {"word": ""})):
        assert answer.status_code == 422
        assert "Say something" in answer.text
    assert toy.state["version"] == 0


def test_a_notice_survives_the_redirect_once_and_only_for_its_sender(toy):
    toy.say("one")
    toy.client.post(toy.url + "say/", {"word": "one"})
    assert "Said before" not in Client().get(toy.url).text
    assert "Said before" in toy.client.get(toy.url).text
    assert "Said before" not in toy.client.get(toy.url).text


def test_a_repeated_request_is_answered_as_done_even_after_its_undo(toy):
    toy.say("one", request_id="a")
    toy.post("undo", request_id="b")
    assert toy.say("one", request_id="a").status_code == 200
    assert toy.post("undo", request_id="b").status_code == 200
    assert toy.state == {"version": 2, "words": []}


def test_an_old_screen_is_refused_only_where_the_move_would_mean_something_else(toy):
    toy.say("one")
    toy.say("two")
    assert toy.say("agreed", seen=1).status_code == 409
    assert toy.post("undo", seen=1).status_code == 409
    assert toy.say("three", seen=99).status_code == 409
    assert toy.say("three", seen=1).status_code == 200


def test_a_screen_is_good_again_once_what_it_missed_is_undone(toy):
    toy.say("one")
    toy.say("two")
    toy.post("undo")
    assert toy.say("agreed", seen=1).status_code == 200


def test_a_devices_own_moves_never_make_it_stale_but_do_not_hide_anothers(toy):
    toy.say("one", seen=0, device="mine")
    assert toy.say("agreed", seen=0, device="mine").status_code == 200
    toy.say("two", device="theirs")
    toy.say("three", seen=0, device="mine")
    assert toy.post("undo", seen=0, device="mine").status_code == 409


def test_undo_flags_moves_from_the_last_back_and_passes_over_what_survives_it(toy):
    for word in ("one", "two", "cough"):
        toy.say(word)
    assert toy.post("undo").text == "one cough|Undo one|"
    assert toy.post("undo").text == "cough||"
    assert toy.post("undo").status_code == 422
    assert list(toy.table.moves.values_list("undone_by", flat=True)) == [None, 5, 4, None, None, None]


def test_the_stored_log_folds_to_the_state_in_memory_with_an_undos_own_facts(toy):
    toy.say("one")
    toy.say("shout")
    toy.post("undo")
    toy.table.refresh_from_db()
    assert toy.state["words"] == ["one", "cough"]
    assert log.read(toy.table) == log.history_of(toy.table)


def test_a_move_that_the_database_refuses_is_not_saved_and_can_be_sent_again(toy, monkeypatch):
    def fail(*_):
        raise OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Toy, "project", fail)
        answer = toy.say("one", request_id="a")
    assert answer.status_code == 503
    assert "Not saved" in answer.text
    assert toy.state == {"version": 0, "words": []}
    toy.say("one", request_id="a")
    assert toy.state["words"] == ["one"]


@pytest.mark.parametrize(
    "field", [{"seen": "x"}, {"seen": -1}, {"request_id": "x" * 65}, {"request_id": "a\0"}, {"ago": 10**30}]
)
def test_a_faulty_tap_is_refused_by_the_name_of_its_field(toy, field):
    answer = toy.say("one", **field)
    assert answer.status_code == 422
    assert f"{next(iter(field))}:" in answer.text
    assert toy.state["version"] == 0


def test_a_move_needs_a_csrf_token(toy):
    assert Client(enforce_csrf_checks=True).post(toy.url + "say/", {"word": "one"}).status_code == 403


@pytest.mark.parametrize(
    "twin", [{"version": 1}, {"version": 2, "request_id": "a"}, {"version": 2, "undone_by": 2}]
)
def test_the_database_refuses_a_broken_log(toy, twin):
    toy.say("one", request_id="a")
    with pytest.raises(IntegrityError), transaction.atomic():
        Move.objects.create(table=toy.table, at=timezone.now(), **twin)


def test_looking_back_from_an_old_screen_folds_each_move_once(toy, monkeypatch):
    for turn in range(30):
        toy.say(f"word {turn}", device="ab"[turn % 2])
        if turn % 3 == 0:
            toy.post("undo", device="c")
    folded = []
    monkeypatch.setattr(Toy, "evolve", lambda self, state, fact: folded.append(fact) or (*state, fact))
    assert toy.say("late", seen=1, device="a").status_code == 200
    assert len(folded) == len(set(folded)) == 31
