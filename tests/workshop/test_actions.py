"""The panel's buttons."""

import random

from companion.boxes.models import Box
from companion.boxes.workshop.numbers import free_number


def test_a_link_to_no_card_offers_to_write_it(bench):
    bench.save(bench.card("0420"), "way_0", "3140", "7310")
    assert "Write card 7310" in bench.panel(card="0420")
    assert "Write this card" in bench.panel(card="7310")
    for _double_tap in range(2):
        assert "card=7310" in bench.act("write", card="7310").text
    assert (bench.card("7310").kind, bench.card("7310").symbol) == ("story", "moth")


def test_the_next_card_is_linked_and_written_in_one_tap(bench):
    bench.act("remove_way", bench.card("9031"), number="9900")
    before = bench.part.cards.count()
    for _double_tap in range(2):
        bench.act("write_next", bench.card("9031"))
    assert bench.card(bench.card("9031").next).text == ""
    assert bench.part.cards.count() == before + 1


def test_a_suggested_number_cannot_be_guessed_from_the_others():
    random.seed(1)
    used = {"0001"}
    for _card in range(40):
        number = free_number(used)
        assert int(number) > 99
        assert all(abs(int(number) - int(other)) > 10 for other in used)
        assert all(sum(map(str.__ne__, number, other)) > 1 for other in used)
        used.add(number)
    assert free_number({f"{number:04}" for number in range(9999)}) == "9999"


def test_a_deck_of_fixed_size_takes_no_more(bench):
    Box.objects.filter(pk=bench.box.pk).update(sizes_follow_cards=False)
    bench.box.parts.update(main_size=9)
    bench.act("remove_way", bench.card("9031"), number="9900")
    refusal = bench.act("write_next", bench.card("9031"))
    assert (refusal.status_code, bench.card("9031").next) == (422, "")
    assert "deck is full" in refusal.text


def test_all_that_names_a_card_follows_its_new_number(bench):
    bench.save(bench.card("1188"), "kind", "story", "end")
    for old, new in [("5006", "6117"), ("9031", "8242"), ("0075", "0386"), ("0001", "0002")]:
        assert bench.act("renumber", bench.card(old), number=new).status_code == 200
    bench.save(bench.card("1188"), "kind", "end", "story")
    assert bench.card("1188").next == bench.card("2264").next == bench.card("2264").replace == "6117"
    assert bench.card("6117", "supplementary").next == bench.part.envelopes.get(number=2).code == "8242"
    assert "0386: Jump down the chute" in bench.card("3140").text
    assert bench.box.stories.get().first_card == "0002"


def test_a_number_that_is_taken_and_a_first_card_are_kept(bench):
    assert "There is a card 0420" in bench.act("renumber", bench.card("0075"), number="420").text
    assert "begins story 1" in bench.act("delete_card", bench.card("0001")).text
    assert bench.part.cards.count() == 10


def test_a_twin_begins_as_a_copy(bench):
    bench.act("write", card="0420", deck="supplementary")
    assert bench.card("0420", "supplementary").text == bench.card("0420").text


def test_an_envelope_is_handed_out_locked_filled_and_deleted(bench):
    assert "envelope=5" in bench.act("hand_out", bench.card("0001")).text
    assert bench.card("0001").envelope == "1 5"
    envelope = bench.part.envelopes.get(number=5)
    assert bench.save(envelope, "code", "", "77")["value"] == "0077"
    for title in ("Soap", "Key", "Coal"):
        bench.act("add_item", envelope)
        bench.save(envelope.items.last(), "title", "", title)
    soap, key, coal = envelope.items.all()
    bench.save(key, "is_portable", "", "yes")
    for do, item in [("item_up", coal), ("item_down", key), ("item_down", soap), ("delete_item", soap)]:
        bench.act(do, item)
    assert list(envelope.items.values_list("title", "is_portable")) == [("Coal", False), ("Key", True)]
    bench.act("delete_envelope", envelope)
    assert "Write envelope 5" in bench.panel(card="0001")
    assert bench.act("add_item", envelope).status_code == 422


def test_an_envelope_is_played_from_the_card_that_hands_it_out(bench):
    assert 'name="card" value="0075"' in bench.panel(envelope="4")
