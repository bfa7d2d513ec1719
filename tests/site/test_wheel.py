"""The wheel as a user gets it. Installing its dependencies needs the package index, or pip's cache."""

import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from django.conf import settings

from tests.remote import Remote

STORY_1 = "4715 8209 3861 5547 7482 2094 9326 4458 1035 7913 6329 2586 5902"

pytestmark = pytest.mark.sqlite


@pytest.fixture
def asylum(tmp_path, monkeypatch):
    """The command, installed with no extras in an empty environment outside the checkout."""
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=settings.RESOURCES, check=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create("environment", symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", "environment", "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, *tmp_path.glob("*.whl")], check=True)
    return (tmp_path / "environment" / "bin" / "asylum",)


def hash_of_the_app(site):
    """Of our own files, as a device gets them. The libraries may have other versions here."""
    return re.search(r'\bapp"?:\{"?hash"?:"(\w+)"', (site / "worker.js").read_text())[1]


def test_the_installed_wheel_plays_a_story_builds_the_offline_edition_and_asks_for_its_extra(
    asylum, install, site
):
    server = install(command=asylum)
    shutil.rmtree(server.folder / "static")
    script = Remote(server.start()).begin("practice")
    assert "The Night Porter" in script.get(script.path).text
    assert script.get("/static/campaigns/play.css").status == 200
    for code in STORY_1.split():
        assert script.move("code", code=code).status == 200
    assert (script.sheet["status"], script.sheet["errors"]) == ("finished", 0)
    assert server.log.read_text() == ""

    server.succeed("build_offline", "site")
    assert hash_of_the_app(Path("site")) == hash_of_the_app(site)

    server.variables["DATABASE_URL"] = f"postgres:///asylum?host={server.folder}"
    assert "postgres extra" in server.refuse("serve")
