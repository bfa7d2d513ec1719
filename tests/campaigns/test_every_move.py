"""What a new move needs, and no type checker would miss."""

from random import Random
from typing import get_args

from django.conf import settings
from django.http import QueryDict

from companion.campaigns.forms import READERS
from companion.campaigns.rules.moves import Move
from companion.tables.playing import Undo
from tests.campaigns.rules.boxes import SAMPLE
from tests.campaigns.rules.game import Game
from tests.campaigns.rules.wandering import any_move

# Every field that some move requires.
FIELDS = QueryDict(
    "found=yes&level=1&card=2210&part=1&story=1&start=20:00&end=21:00&mark=error&number=1&envelope=1&state=open"
    "&text=A+key&cards=0420&holder=a-phone"
)


def test_every_move_has_a_route():
    assert {type(read(FIELDS)) for read in READERS.values()} == set(get_args(Move))


def test_every_route_is_in_the_guide():
    guide = (settings.RESOURCES / "docs" / "interface.md").read_text(encoding="utf-8")
    assert [route for route in READERS if f"`{route}/`" not in guide] == []


def test_every_move_is_among_the_random_ones():
    state, random = Game(SAMPLE).play("start", "3140", "2210").state, Random(0)  # with a question open
    assert {type(any_move(state, SAMPLE, random)) for _ in range(5000)} == {*get_args(Move), Undo}
