from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from companion.boxes.files import import_box
from companion.boxes.models import Box

SAMPLE_FILE = Path(__file__).parents[1] / "data" / "sample-box.csv"


class Clock:
    def __init__(self):
        self.now = datetime(2025, 6, 14, 20, 0, tzinfo=UTC)

    def add(self, **length):
        self.now += timedelta(**length)


@pytest.fixture
def sample_box(db):
    import_box(SAMPLE_FILE.read_bytes(), "sample")
    return Box.objects.get(slug="sample")


@pytest.fixture
def clock(monkeypatch):
    """The server's clock, which moves only when it is set."""
    clock = Clock()
    monkeypatch.setattr("django.utils.timezone.now", lambda: clock.now)
    return clock
