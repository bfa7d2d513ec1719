import io
import json

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.boxes.files import FileRefusal, dump_box, import_box
from companion.boxes.models import Box, Card, LearnedCard, Story
from tests.boxes.helpers import add, add_sample, card, contents, refusal, stories
from tests.boxes.test_properties import rolled_back

pytestmark = pytest.mark.django_db


@pytest.fixture
def fixture():
    add_sample()
    Box.objects.filter(slug="box").update(name="Édition deux", on_screen=True, envelopes=7)
    Story.objects.filter(box__slug="box", number=2).update(title="=The Round")
    Card.objects.filter(pk=card("0001").pk).update(text="'=Wake up")
    Story.objects.get_by_natural_key("box", 2).learned_cards.create(number="2210")
    return dump_box("box").decode()


def details(slug):
    box = Box.objects.get(slug=slug)
    learned = LearnedCard.objects.filter(story__box=box).values_list("story__number", "number")
    return box.name, box.on_screen, box.envelopes, [story.title for story in box.stories.all()], [*learned]


def dumpdata(*arguments):
    output = io.StringIO()
    call_command("dumpdata", *arguments, stdout=output)
    return output.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_fixture_imports_as_the_same_box_under_any_name(fixture, encoding):
    import_box(fixture.encode(encoding), "copy")
    assert contents("copy") == contents()
    assert details("copy") == ("Édition deux", True, 7, ["", "=The Round", ""], [(2, "2210")])


def test_a_box_that_is_there_keeps_its_name_and_gains_nothing_twice(fixture):
    add("card\n1\n", "mine")
    add(fixture, "mine")
    assert add(fixture, "mine").changed_cards == {}
    assert details("mine") == ("mine", False, 7, ["", "=The Round", ""], [(2, "2210")])


def test_a_dry_run_saves_nothing(fixture):
    assert len(add(fixture, "copy", dry_run=True).new_cards) == 14
    assert not Box.objects.filter(slug="copy").exists()


def test_a_story_whose_first_card_has_no_record_survives():
    Card.objects.filter(part__box__slug="asylum").delete()
    import_box(dump_box("asylum"), "copy")
    assert stories("copy") == stories("asylum")


@pytest.mark.parametrize("keys", [[], ["--natural-foreign", "--natural-primary"]])
def test_of_several_boxes_the_one_named_is_imported(fixture, keys):
    dump, before = dumpdata("packs", "boxes", *keys), (contents(), details("box"))
    assert "holds several: asylum, practice, lights-on, box" in str(refusal(dump, "other"))
    Box.objects.filter(slug="box").delete()
    add(dump)
    assert (contents(), details("box")) == before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"next": "0420"', '"next": "soon"', "column next, “soon”"),
        ('"next": "0420"', '"next": ["0420"]', "a text or a number"),
        ('"hint1"', '"hint_1"', "“hint_1”: No field has this name"),
        ('"main_size": 11', '"main_size": 3', "its size is 3"),
        ('"slug": "box"', '"slug": "other"', "refers to nothing"),
        ('"first_card": "0001"', '"first_card": null', "must be filled in"),
        ("\n]", "", "cut short or damaged at line"),
        ("[", "// my box\n[", "damaged at line 1"),
    ],
)
def test_a_faulty_fixture_is_refused_by_cause(fixture, old, new, cause):
    assert cause in str(refusal(fixture.replace(old, new, 1), "copy"))
    assert not Box.objects.filter(slug="copy").exists()


@pytest.mark.parametrize("text", ["[]", '{"card": 1}', '[{"card": 1}]', '[{"a":' * 5000])
def test_other_json_is_called_that(text):
    assert "This is JSON, but not a fixture" in str(refusal(text))


ODD_VALUES = st.sampled_from([None, True, -1, 1.5, 10**9, "", "01", "x" * 200, "\0", "\ud800", [], {}])


def test_any_value_in_any_field_gives_a_box_or_a_refusal(fixture):
    @settings(max_examples=60)
    @given(data=st.data(), value=ODD_VALUES)
    def check(data, value):
        records = json.loads(fixture)
        fields = data.draw(st.sampled_from([*records[:7], records[-1]]))["fields"]
        fields[data.draw(st.sampled_from(sorted(fields)))] = value
        with rolled_back():
            try:
                add(json.dumps(records), "copy")
            except FileRefusal:
                assert not Box.objects.filter(slug="copy").exists()
            else:
                assert len(contents("copy").cards) >= 14

    check()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:900].encode(), "cut short or damaged at line"),
        (lambda text: text.encode("utf-16"), "not in plain UTF-8"),
        (lambda text: text.encode("utf-8-sig"), "not in plain UTF-8"),
        (lambda text: text.replace('"hint1"', '"hint_1"').encode(), "no field named 'hint_1'"),
        (lambda text: text.replace('"puzzle"', '"riddle"').encode(), "card_kind_known"),
    ],
    ids=["cut", "UTF-16", "marked", "field", "value"],
)
def test_loaddata_says_what_is_wrong_and_loads_nothing(fixture, tmp_path, damage, cause):
    Box.objects.filter(slug="box").delete()
    (tmp_path / "box.json").write_bytes(damage(fixture))
    with pytest.raises(CommandError, match=cause):
        call_command("loaddata", tmp_path / "box.json")
    assert not Box.objects.filter(slug="box").exists()
