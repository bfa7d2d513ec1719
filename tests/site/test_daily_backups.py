from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import time_machine
from django.core.management import CommandError

from asylum.database import automatic

NEW_YEAR = datetime(2030, 1, 1, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def folder(settings, tmp_path, monkeypatch):
    """Only the rotation is tested here, so a backup is an empty file."""
    settings.DATA_FOLDER = tmp_path
    monkeypatch.setattr(automatic, "back_up", lambda path: Path.touch(path, exist_ok=False))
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
    assert (folder / "replaced-2020.sqlite3").exists()


def test_a_clock_that_has_gone_back_still_keeps_the_new_backup(folder):
    run_on(*range(10, 24), 1)
    assert days_in(folder) == [1, *range(11, 24)]


def test_a_backup_that_fails_costs_no_old_one(folder, monkeypatch):
    def fail(path):
        raise CommandError

    run_on(*range(1, 15))
    monkeypatch.setattr(automatic, "back_up", fail)
    with pytest.raises(CommandError):
        run_on(15)
    assert days_in(folder) == list(range(1, 15))
