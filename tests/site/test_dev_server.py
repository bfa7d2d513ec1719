import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest

from tests.remote import Remote
from tests.server import eventually

pytestmark = pytest.mark.e2e


@pytest.fixture
def demo(tmp_path):
    """The first demo campaign of `make dev`, for a developer whose variables name a real installation."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    variables = {"ASYLUM_DEV_DATA": str(tmp_path / "dev"), "ASYLUM_DATA": str(tmp_path / "real")}
    command = [sys.executable, "-m", "tools.dev", "--port", str(port)]
    with subprocess.Popen(
        command, env=os.environ | variables, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            path = re.search(r"/c/\S+", process.stdout.readline())[0]
            yield eventually(lambda: _once_it_listens(port, path))
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def _once_it_listens(port, path):
    with suppress(ConnectionError):
        return Remote(SimpleNamespace(port=port), path)


def test_it_serves_a_live_demo_with_debug_pages_from_a_folder_of_its_own(demo, tmp_path):
    assert [sheet["status"] for sheet in demo.state["sheets"]] == ["finished", "running"]
    assert 'href="/static/site/all.css"' in demo.get(demo.path).text
    assert demo.get("/static/campaigns/play.css").status == 200
    with demo.events() as stream:
        assert stream.next_message()["id"] == str(demo.state["version"])
    missing = demo.get("/nowhere/")
    assert "DEBUG = True" in missing.text
    assert "Content-Security-Policy" not in missing.headers
    assert [folder.name for folder in tmp_path.iterdir()] == ["dev"]
