"""What only a running Django can make. It has a process and a data folder of its own, so that nothing of the
builder's own installation gets into the site.
"""

import os
import subprocess
import sys
from pathlib import Path

import django
from django.conf import settings
from django.template.loader import render_to_string
from django.test import RequestFactory

PAGES = ("install.html", "trouble.html")
MANIFEST = "manifest.webmanifest"


def stage(folder: Path, base: str) -> None:
    """Leaves there the collected assets, and the pages that are shown without Python."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("ASYLUM", "DATABASE"))
    }
    own = {"ASYLUM_DATA": str(folder), "ASYLUM_BASE_PATH": base, "DJANGO_SETTINGS_MODULE": "asylum.settings"}
    package_home = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-m", __name__], env=inherited | own, cwd=package_home, check=True)


def _stage_here() -> None:
    django.setup()
    from asylum.assets import collect_assets
    from asylum.views import manifest

    settings.IS_OFFLINE_EDITION = True
    collect_assets()
    for page in PAGES:
        (settings.DATA_FOLDER / page).write_bytes(render_to_string(f"offline/{page}").encode())
    (settings.DATA_FOLDER / MANIFEST).write_bytes(manifest(RequestFactory().get("/")).content)


if __name__ == "__main__":
    _stage_here()
