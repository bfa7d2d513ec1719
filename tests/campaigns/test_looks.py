from types import SimpleNamespace

from companion.campaigns.templatetags.looks import look


def test_twenty_parts_have_twenty_looks():
    assert len({look(SimpleNamespace(part=part, number=1)) for part in range(1, 21)}) == 20


def test_a_story_does_not_look_like_the_one_before():
    assert look(SimpleNamespace(part=1, number=1)) != look(SimpleNamespace(part=1, number=2))
