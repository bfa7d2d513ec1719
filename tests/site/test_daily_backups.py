from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
import time_machine
from django.core.management import CommandError

from asylum.database import automatic

NEW_YEAR = datetime(2030, 1, 1, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def folder(settings, tmp_path, monkeypatch):
    """Only the rotation is tested here, so a backup holds just its place among those made."""
    numbers = count(1)
    settings.DATA_FOLDER = tmp_path
    monkeypatch.setattr(automatic, "back_up", lambda path: path.write_text(str(next(numbers))))
    automatic.backups_folder().mkdir()
    return automatic.backups_folder()


def run_on(*days):
    for day in days:
        with time_machine.travel(NEW_YEAR + timedelta(days=day - 1)):
            automatic.back_up_daily()


def days_in(folder):
    return sorted(int(path.stem[-2:]) for path in folder.glob("daily-*"))


def test_there_is_one_a_day_and_only_the_oldest_daily_ones_make_way(folder):
    (folder / "replaced-2020.sqlite3").touch()
    run_on(*range(1, 21), 20, 20)
    assert days_in(folder) == list(range(7, 21))
    assert (folder / "daily-2030-01-20.sqlite3").read_text() == "20"
    assert (folder / "replaced-2020.sqlite3").exists()


def test_a_clock_that_has_gone_back_still_keeps_the_new_backup(folder):
    run_on(*range(10, 24), 1)
    assert days_in(folder) == [1, *range(11, 24)]


def test_backups_dated_in_the_future_make_way_in_their_turn(folder):
    run_on(*range(15, 29), 1, 2, 3)
    assert days_in(folder) == [1, 2, 3, *range(18, 29)]


def test_a_day_that_a_wrong_clock_has_already_shown_gets_its_own_backup(folder):
    run_on(1, 4, 1, 2, 3, 4, 4)
    assert (folder / "daily-2030-01-04.sqlite3").read_text() == "6"


def test_backups_from_an_earlier_release_make_way_first(folder):
    for day in range(10, 24):
        (folder / f"daily-2030-01-{day}.sqlite3").touch()
    run_on(1, 2)
    assert days_in(folder) == [1, 2, *range(12, 24)]


def test_backups_of_upgrades_make_way_in_the_order_they_were_made(folder):
    for day in (*range(20, 25), 1, 2):
        with time_machine.travel(NEW_YEAR + timedelta(days=day - 1)):
            (folder / automatic.OF_AN_UNFINISHED_MIGRATION).write_text(str(day))
            automatic.keep_backup_of_migration(rotate=True)
    assert sorted(int(path.read_text()) for path in folder.iterdir()) == [1, 2, 22, 23, 24]


def test_a_backup_that_fails_costs_no_old_one(folder, monkeypatch):
    def fail(path):
        raise CommandError

    run_on(*range(1, 15))
    monkeypatch.setattr(automatic, "back_up", fail)
    with pytest.raises(CommandError):
        run_on(15)
    assert days_in(folder) == list(range(1, 15))
