from datetime import timedelta

import time_machine
from django.utils import timezone

from asylum.in_play import is_anyone_playing
from companion.irongate.models import Summary


def test_a_paused_story_counts_but_not_one_left_overnight(client, db):
    path = client.post("/campaigns/", {"box": "asylum"}).url
    assert not is_anyone_playing()
    for move in ("start/", "pause/"):
        client.post(path + move)
        assert is_anyone_playing()
    with time_machine.travel(timezone.now() + timedelta(hours=7)):
        assert not is_anyone_playing()


def test_a_game_of_iron_gate_counts_until_it_is_won(client, db):
    client.post("/irongate/", {"players": "Ada\nKai\nNoor"})
    assert is_anyone_playing()
    Summary.objects.update(is_over=True)
    assert not is_anyone_playing()
