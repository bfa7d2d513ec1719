import shutil
import subprocess
import sys
import zipfile

from django.conf import settings

from tests.remote import Remote
from tests.server import Server


def test_the_wheel_serves_its_own_templates_assets_and_boxes(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=settings.RESOURCES, check=True, capture_output=True)
    installed, data = tmp_path / "installed", tmp_path / "data"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    assert {path.name for path in installed.iterdir() if not path.suffix} == {"asylum", "companion"}

    monkeypatch.chdir(installed)
    data.mkdir()
    server = Server(data, command=(sys.executable, "-c", "from asylum.cli import main; main()"))
    shutil.rmtree(data / "static")
    where = server.run("shell", "-v0", "-c", "from django.conf import settings; print(settings.RESOURCES)")
    assert where.stdout.strip() == str(installed / "asylum" / "bundled")

    server.start()
    try:
        script = Remote(server).begin("practice")
        assert "The Night Porter" in script.get(script.path).text
        assert script.get("/static/campaigns/play.css").status == 200
    finally:
        server.stop()
