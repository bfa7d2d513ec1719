from itertools import cycle

import pytest

from tests.browser.conftest import PHONE, TABLET
from tests.browser.device import Device
from tests.browser.playthrough import ROUTES, Playthrough


@pytest.mark.parametrize(
    ("route", "size"), list(zip(ROUTES, cycle([TABLET, PHONE]))), ids=[str(route) for route in ROUTES]
)
def test_a_shipped_box_plays_to_its_ending(server, open_device, route, size):
    Playthrough(Device(open_device(size), server), route).play()
