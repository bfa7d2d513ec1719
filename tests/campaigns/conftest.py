from pathlib import Path

import pytest

from companion.boxes.files import import_box
from companion.boxes.models import Box

SAMPLE_FILE = Path(__file__).parents[1] / "data" / "sample-box.csv"


@pytest.fixture
def sample_box(db):
    import_box(SAMPLE_FILE.read_bytes(), "sample")
    return Box.objects.get(slug="sample")
