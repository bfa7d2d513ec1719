import base64
import re
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from companion.tables import joining
from companion.tables.models import Table


def code_on_show(toy):
    return re.search(r'id="short-code">([^<]+)', toy.client.get(toy.url + "invite/").text)[1]


def join(code, client=None, address="192.0.2.1"):
    return (client or Client()).post("/join/", {"code": code}, REMOTE_ADDR=address)


def minutes_later(minutes):
    return time_machine.travel(timezone.now() + timedelta(minutes=minutes))


def test_a_link_holds_at_least_128_bits(toy):
    assert len(base64.urlsafe_b64decode(toy.table.key)) * 8 >= 128


def test_no_two_signs_of_a_short_code_look_alike():
    for look_alikes in ("0OQD", "1IL7", "2Z", "5S", "8B", "6GC", "UV"):
        assert len(set(look_alikes) & set(joining.ALPHABET)) <= 1


def test_a_short_code_opens_its_table_however_it_is_typed_until_it_expires(toy):
    code = code_on_show(toy)
    assert code_on_show(toy) == code
    assert join(f" {code.lower().replace(' ', '-')} ").url == toy.url
    with minutes_later(16):
        assert join(code).status_code == 422
        assert join(code_on_show(toy)).url == toy.url


@pytest.mark.parametrize("typed", ["", "\0", "x" * 5000, "Ж"])
def test_nonsense_is_just_a_wrong_code(toy, typed):
    code_on_show(toy)
    assert "No table has that code" in join(typed).text


def test_wrong_tries_stop_that_browser_for_a_while_and_nobody_else_in_the_room(toy):
    code, guesser = code_on_show(toy), Client()
    statuses = [join("WRONG", guesser).status_code for _ in range(joining.TRIES_PER_ADDRESS + 1)]
    assert statuses.count(422) == joining.TRIES_PER_BROWSER
    assert join(code, guesser).status_code == 429
    assert join(code).url == toy.url
    with minutes_later(6):
        assert join(code, guesser).url == toy.url


def test_a_guesser_without_cookies_is_stopped_by_its_address(toy):
    code = code_on_show(toy)
    for _ in range(joining.TRIES_PER_ADDRESS):
        join("WRONG")
    assert join(code).status_code == 429
    assert join(code, address="192.0.2.2").url == toy.url


def test_replacing_the_link_ends_the_old_link_and_code_and_keeps_the_game(toy):
    toy.say("one")
    code = code_on_show(toy)
    new_url = toy.post("new-link").url.removesuffix("invite/")
    assert toy.client.get(toy.url).status_code == 404
    assert join(code).status_code == 422
    assert toy.client.get(new_url + "state.json").json()["words"] == ["one"]


def test_deleting_needs_a_confirmation(toy):
    assert toy.post("delete").status_code == 422
    assert Table.objects.exists()
    toy.post("delete", confirm="yes")
    assert not Table.objects.exists()


def test_a_name_is_one_line_of_limited_length(toy):
    assert "Name:" in toy.post("rename", name="x" * 81).text
    toy.post("rename", name=" Friday\r\n club ")
    assert Table.objects.get().name == "Friday club"
