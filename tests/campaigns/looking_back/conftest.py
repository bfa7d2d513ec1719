from datetime import UTC, datetime

import pytest
import time_machine

from tests.campaigns.group import Group


@pytest.fixture
def wait():
    """Stops the clock, and gives the way to let minutes pass."""
    with time_machine.travel(datetime(2025, 3, 7, 20, 0, tzinfo=UTC), tick=False) as clock:
        yield lambda minutes: clock.shift(minutes * 60)


@pytest.fixture
def group(sample_box, client, wait):
    """Story 1 took 40 minutes, with a pause, an error and two hints. Story 2 came from paper."""
    group = Group.begin("sample", client, name="Friday Club").play("start")
    wait(10)
    group.play("9999", "pause")
    wait(7)
    group.play("resume")
    wait(5)
    group.play("3140")
    wait(1)
    group.play("1188")
    wait(4)
    group.move("hint", level=2)
    wait(20)
    group.play("9031")
    wait(120)
    group.move("paper", start="21:00", end="22:05", errors=2, hint1=1)
    return group
