import zoneinfo

import pytest

from tests.campaigns.group import Group


@pytest.fixture
def _system_without_zones():
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    yield
    zoneinfo.reset_tzpath()


@pytest.mark.usefixtures("db", "_system_without_zones")
@pytest.mark.parametrize(("zone", "in_utc"), [("Asia/Calcutta", "14:30"), ("Europe/Kiev", "18:00")])
def test_a_browsers_old_name_for_its_zone_is_known_on_any_system(zone, in_utc):
    group = Group.begin("asylum")
    group.move("paper", start="20:00", end="20:50", day="2025-01-10", zone=zone)
    assert f"{group.table.campaign.sheets.get().started_at:%H:%M}" == in_utc
