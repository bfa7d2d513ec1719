"""Pyodide and the bundler, from npm, at the versions that the worker's package.json pins."""

import json
import shutil
import subprocess
from pathlib import Path

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from asylum.offline.building.archives import Files

WORKER = Path(__file__).parents[1] / "worker"
RUNTIME = ("pyodide.asm.wasm", "python_stdlib.zip")


def require_node() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise CommandError(
            _("Building the offline edition needs Node.js, with npm. Install it, then run this again.")
        )


def install(folder: Path) -> None:
    """Makes `folder` a copy of the worker's source, with its packages."""
    shutil.copytree(WORKER, folder, ignore=shutil.ignore_patterns("node_modules"))
    _run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts")


def runtime_files(folder: Path) -> Files:
    return {name: (folder / "node_modules" / "pyodide" / name).read_bytes() for name in RUNTIME}


def licence_of_pyodide(folder: Path) -> str:
    package = json.loads((folder / "node_modules" / "pyodide" / "package.json").read_bytes())
    return (
        f"Pyodide {package['version']}\n\nUnder the licence {package['license']}, with Python under its own. "
        f"The source and both licences: {package['homepage']}\n\n"
    )


def bundled_worker(folder: Path, release: object) -> bytes:
    return _run(folder, "node", "bundle.js", json.dumps(release))


def _run(folder: Path, program: str, *arguments: str) -> bytes:
    result = subprocess.run([shutil.which(program) or program, *arguments], cwd=folder, capture_output=True)
    if result.returncode:
        cause = result.stderr.decode(errors="replace").strip()
        raise CommandError(_("%(program)s failed: %(cause)s") % {"program": program, "cause": cause})
    return result.stdout
