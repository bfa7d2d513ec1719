"""Brings the message catalogues up to date with the source, and compiles them. It needs no gettext.

Run it with `make translations`, or for some languages only with `python -m tools.translations de fr`.
"""

import io
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile
from babel.messages.extract import extract
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ("de", "fr", "it", "ru")
KEYWORDS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop")),
    **dict.fromkeys(("ngettext", "ngettext_lazy"), (1, 2)),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ((1, "c"), 2)),
    **dict.fromkeys(("npgettext", "npgettext_lazy"), ((1, "c"), 2, 3)),
}
HEADER = "# Model-translated. No native speaker has checked it."


@dataclass(frozen=True)
class Area:
    """The source files whose strings go into one folder of catalogues."""

    folder: Path
    sources: tuple[Path, ...]

    def path(self, language: str, suffix: str) -> Path:
        return self.folder / language / "LC_MESSAGES" / f"django{suffix}"


def areas() -> list[Area]:
    """An app with a `locale` folder keeps its own strings and its templates'. The site has all the rest."""
    patterns = ("asylum/**/*.py", "companion/**/*.py", "templates/**/*.html", "templates/**/*.txt")
    rest = sorted(
        path for pattern in patterns for path in ROOT.glob(pattern) if "migrations" not in path.parts
    )
    found = []
    for folder in sorted(ROOT.glob("companion/*/locale")):
        homes = (folder.parent, ROOT / "templates" / folder.parent.name)
        found.append(Area(folder, tuple(path for path in rest if any(map(path.is_relative_to, homes)))))
        rest = [path for path in rest if path not in found[-1].sources]
    return [Area(ROOT / "asylum" / "locale", tuple(rest)), *found]


def source_strings(area: Area) -> Catalog:
    template = Catalog()
    for path in area.sources:
        for message, context in _marked_in(path):
            template.add(message, context=context, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return template


def read(area: Area, language: str) -> Catalog:
    path = area.path(language, ".po")
    if not path.exists():
        return Catalog(locale=language)
    with path.open("rb") as file:
        return pofile.read_po(file, locale=language, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def update(area: Area, language: str, template: Catalog) -> int:
    """Returns how many strings are still to be translated."""
    catalogue = read(area, language)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    entries = io.BytesIO()
    pofile.write_po(entries, catalogue, width=0, ignore_obsolete=True, include_lineno=False, omit_header=True)
    area.path(language, ".po").parent.mkdir(parents=True, exist_ok=True)
    area.path(language, ".po").write_bytes(_header(catalogue).encode() + entries.getvalue())
    area.path(language, ".mo").write_bytes(compiled(read(area, language)))
    return len(untranslated(catalogue))


def untranslated(catalogue: Catalog) -> list[Message]:
    def is_translated(message: Message) -> bool:
        return bool(message.string) and "" not in list(message.string or ()) and not message.fuzzy

    return [message for message in catalogue if message.id and not is_translated(message)]


def _header(catalogue: Catalog) -> str:
    # With fixed dates, the same strings always compile to the same bytes.
    fields = (
        "Project-Id-Version: asylum-companion 1",
        "POT-Creation-Date: 2026-01-01 00:00+0000",
        "PO-Revision-Date: 2026-01-01 00:00+0000",
        f"Language: {catalogue.locale}",
        "Content-Type: text/plain; charset=utf-8",
        f"Plural-Forms: {catalogue.plural_forms}",
    )
    return "\n".join([HEADER, 'msgid ""', 'msgstr ""', *(f'"{field}\\n"' for field in fields), "", ""])


def _marked_in(path: Path) -> Iterator[tuple[str | tuple[str, ...], str | None]]:
    source = path.read_text(encoding="utf-8")
    if path.suffix != ".py":
        # Django turns a template into something like Python, but keeps indents that no parser would accept.
        source = "\n".join(line.strip() for line in templatize(source).splitlines())
    for _line, message, _comments, context in extract("python", io.BytesIO(source.encode()), KEYWORDS):
        yield message, context


def main() -> None:
    for area in areas():
        template = source_strings(area)
        for language in sys.argv[1:] or LANGUAGES:
            missing = update(area, language, template)
            print(f"{area.path(language, '.po').relative_to(ROOT)}: {missing} to translate")


if __name__ == "__main__":
    main()
