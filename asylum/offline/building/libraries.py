"""The installed Python libraries that a device needs, without their parts that it never reads."""

import re
from collections.abc import Iterable
from importlib.metadata import Distribution, PackageNotFoundError, distribution

from django.conf import settings

from asylum.offline.building.archives import Files

# The dependencies in pyproject.toml, less those of a server. Their own are found from these.
NEEDED = (
    *("cattrs", "charset-normalizer", "defusedxml", "django", "django-htmx"),
    *("filelock", "filetype", "imagesize", "openpyxl", "platformdirs", "segno", "tzdata"),
)
UNREAD = re.compile(
    r"^\.\./|\.dist-info/|/static/|/jinja2/|\.(pyc|pyi|po|so|pyd|dll|dylib)$"
    r"|^django/contrib/(admindocs|flatpages|gis|humanize|postgres|redirects|sitemaps|syndication)/"
)
LANGUAGE = re.compile(r"/locale/([^/]+)/LC_MESSAGES/")
LICENCE = re.compile(r"\.dist-info/.*(LICEN[CS]E|COPYING)")


def needed_libraries() -> list[Distribution]:
    found: dict[str, Distribution] = {}
    waiting = [distribution(name) for name in NEEDED]
    while waiting:
        library = waiting.pop()
        if library.name not in found:
            found[library.name] = library
            waiting += filter(None, map(_installed, library.requires or ()))
    return [found[name] for name in sorted(found)]


def files_of(libraries: Iterable[Distribution]) -> Files:
    files = (file for library in libraries for file in library.files or ())
    return {str(file): file.read_binary() for file in files if _is_read(str(file))}


def licences_of(libraries: Iterable[Distribution]) -> str:
    """Whoever publishes the site passes these libraries on."""
    return "".join(
        f"{library.name} {library.version}\n\n{file.read_text()}\n\n"
        for library in libraries
        for file in library.files or ()
        if LICENCE.search(str(file))
    )


def _installed(requirement: str) -> Distribution | None:
    """One that is missing is meant for another Python."""
    try:
        return None if "extra" in requirement else distribution(re.split(r"[^\w.-]", requirement)[0])
    except PackageNotFoundError:
        return None


def _is_read(name: str) -> bool:
    language = LANGUAGE.search(name)
    return not UNREAD.search(name) and (language is None or language[1] in dict(settings.LANGUAGES))
