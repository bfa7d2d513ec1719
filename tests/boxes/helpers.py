from pathlib import Path

import pytest

from companion.boxes.files import FileRefusal, import_box
from companion.boxes.files.storage import load_contents
from companion.boxes.models import Box, Card, Story

SAMPLE = Path(__file__).parents[1] / "data" / "sample-box.csv"


def add(text, slug="box", **options):
    return import_box(text.encode(), slug, **options)


def add_sample(slug="box"):
    return import_box(SAMPLE.read_bytes(), slug)


def refusal(text, slug="box", **options):
    with pytest.raises(FileRefusal) as caught:
        add(text, slug, **options)
    return caught.value


def backs(numbers):
    return "\n".join(map(str, numbers))


def contents(slug="box"):
    return load_contents(Box.objects.get(slug=slug))


def card(number, part=1, deck="main", slug="box"):
    return Card.objects.get_by_natural_key(slug, part, deck, number)


def stories(slug="box"):
    return list(Story.objects.filter(box__slug=slug).values_list("number", "part__number", "first_card"))


def revision(slug="box"):
    return Box.objects.get(slug=slug).revision
