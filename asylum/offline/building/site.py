"""Putting the static site together."""

import json
import mimetypes
import re
import shutil
import tempfile
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from asylum.offline.building import archives, libraries, npm, staging
from asylum.offline.building.archives import Files

SITE = ("index.html", "404.html", "worker.js", "licences.txt", staging.MANIFEST, archives.FOLDER, "static")
PACKAGES = Path(__file__).parents[3]


def build_site(folder: Path, base: str) -> int:
    """Gives the bytes that a device downloads. What else is in the folder stays."""
    _refuse_what_is_not_ours(folder)
    npm.require_node()
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="asylum-offline-") as scratch:
        staged, worker, site = (Path(scratch) / name for name in ("staged", "worker", "site"))
        npm.install(worker)
        staging.stage(staged, base)
        site.mkdir()
        _write_site(site, staged, worker, base)
        for name in (archives.FOLDER, "static"):
            shutil.rmtree(folder / name, ignore_errors=True)
        for name, content in _files_in(site, "*").items():
            _write_public(folder / name, content)
        return sum(map(len, _files_in(site, "*").values()))


def _refuse_what_is_not_ours(folder: Path) -> None:
    if folder.is_file():
        raise CommandError(_("%(folder)s is a file. Name a folder.") % {"folder": folder})
    is_ours = (folder / "worker.js").exists() and (folder / archives.FOLDER).is_dir()
    if not is_ours and (taken := [name for name in SITE if (folder / name).exists()]):
        message = _("%(folder)s already has a %(name)s of its own. Choose another folder.")
        raise CommandError(message % {"folder": folder, "name": taken[0]})


def _write_site(site: Path, staged: Path, worker: Path, base: str) -> None:
    needed, assets = libraries.needed_libraries(), _assets(staged)
    contents = {
        "runtime": npm.runtime_files(worker),
        "libraries": _under("app", libraries.files_of(needed)),
        "app": _app(staged),
        "assets": {**assets, "trouble.html": (staged / "trouble.html").read_bytes()},
    }
    written = {name: archives.write_archive(files, site) for name, files in contents.items()}
    endings = {Path(name).suffix for name in contents["assets"]}
    release = {
        "base": base,
        "hash": archives.hash_of(json.dumps([base, written]).encode()),
        "archives": written,
        # Not this computer's own table, in which Windows may call a script plain text.
        "types": {ending: mimetypes.MimeTypes().types_map[True].get(ending) for ending in sorted(endings)},
    }
    page, manifest = (staged / "install.html").read_bytes(), (staged / staging.MANIFEST).read_bytes()
    for_the_page = re.findall(rf'"{re.escape(base)}(static/[^"#]+)', (page + manifest).decode())
    on_the_host = {
        "index.html": page,
        "404.html": page,  # for a first visit to any other address
        staging.MANIFEST: manifest,
        "worker.js": npm.bundled_worker(worker, release),
        "licences.txt": (npm.licence_of_pyodide(worker) + libraries.licences_of(needed)).encode(),
        **{name: assets[name] for name in for_the_page},
    }
    for name, content in on_the_host.items():
        _write_public(site / name, content)


def _app(staged: Path) -> Files:
    """Laid out as in a wheel. The same source must give the same bytes, or every build is a new release."""
    manifest = json.loads((staged / "static" / "staticfiles.json").read_bytes())
    files = {"data/static/staticfiles.json": json.dumps(manifest, sort_keys=True).encode()}
    for package in ("asylum", "companion"):
        files |= _under(f"app/{package}", _files_in(PACKAGES / package, "*.py", "*.mo"))
    for name in ("templates", "fixtures"):
        files |= _under(f"app/asylum/bundled/{name}", _files_in(settings.RESOURCES / name, "*"))
    return files


def _assets(staged: Path) -> Files:
    """Only under their hashed names, which are those that pages ask for."""
    hashed = json.loads((staged / "static" / "staticfiles.json").read_bytes())["paths"].values()
    return {f"static/{name}": (staged / "static" / name).read_bytes() for name in hashed}


def _files_in(folder: Path, *patterns: str) -> Files:
    paths = (path for pattern in patterns for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _under(folder: str, files: Files) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _write_public(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
