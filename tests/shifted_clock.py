"""The `asylum` command, on a clock that a test can put forward through a file in the data folder."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.utils import timezone

from asylum.cli import main


def now():
    seconds_ahead = float(Path(os.environ["ASYLUM_DATA"], "seconds-ahead").read_text())
    return datetime.now(UTC) + timedelta(seconds=seconds_ahead)


timezone.now = now  # in a worker too, which imports this module without running it

if __name__ == "__main__":
    main()
