"""Which backups are the oldest. Their names and dates cannot tell, since the clock may have been wrong."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings


def record(backup: Path) -> None:
    """This one is the newest now."""
    with _journal().open("a", encoding="utf-8") as journal:
        journal.write(f"\n{backup.name}")  # on a line of its own, even if a power cut tore the last


def oldest_first(folder: Path, pattern: str) -> list[Path]:
    """Those that were never recorded come first, in the order of their names."""
    names: list[str] = []
    with suppress(FileNotFoundError):
        names = _journal().read_text(encoding="utf-8", errors="replace").split()
    places = {name: place for place, name in enumerate(names)}
    return sorted(folder.glob(f"{pattern}.sqlite3"), key=lambda path: (places.get(path.name, -1), path.name))


def rotate(folder: Path, pattern: str, kept: int) -> None:
    for path in oldest_first(folder, pattern)[:-kept]:
        path.unlink(missing_ok=True)


def _journal() -> Path:
    return Path(settings.DATA_FOLDER) / "backups.order"
