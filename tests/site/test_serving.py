import json
import re
import signal
import stat

import pytest
from django.db import DatabaseError

from companion.tables.models import Table
from tests.remote import Remote
from tests.server import Server


def refusal(result):
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


def test_serve_prints_its_address_a_qr_code_and_the_owner_link(server):
    assert f"http://127.0.0.1:{server.port}/ " in server.banner
    assert "█" in server.banner or "\033[7m" in server.banner
    assert Remote(server).get(server.owner_link.removeprefix(server.url)).status == 200


def test_every_asset_of_the_play_screen_is_hashed_cached_and_ours(server):
    script = Remote(server).begin()
    assets = set(
        re.findall(r'<(?:script|link|use)[^>]* (?:src|href)="([^"#]+)', script.get(script.path).text)
    )
    assets.remove("/manifest.webmanifest")
    assert any("htmx-2" in path for path in assets)
    for path in assets:
        assert re.fullmatch(r"/static/.+\.[0-9a-f]{12}\.\w+", path)
        headers = script.get(path, {"Accept-Encoding": "gzip"}).headers
        assert "immutable" in headers["Cache-Control"]
        assert headers["Content-Encoding"] == "gzip" or not path.endswith(".css")


def test_the_manifests_icons_exist(server):
    script = Remote(server)
    icons = json.loads(script.get("/manifest.webmanifest").text)["icons"]
    assert {icon["sizes"]: script.get(icon["src"]).status for icon in icons} == {
        "192x192": 200,
        "512x512": 200,
    }


def test_a_killed_server_comes_back_with_its_campaigns_and_its_secret(own_server):
    script = Remote(own_server).begin("asylum")
    script.move("hint", level=2)
    script.move("pause")
    before, owner_link = script.state, own_server.owner_link
    own_server.stop(signal.SIGKILL)
    own_server.start()
    assert (script.state, own_server.owner_link) == (before, owner_link)
    assert script.path in script.get("/").text
    assert stat.S_IMODE((own_server.folder / "secret-key").stat().st_mode) == 0o600


def test_an_unknown_page_gives_nothing_away(server):
    answer = Remote(server).get("/nothing/")
    assert answer.status == 404
    assert "URLconf" not in answer.text


def test_a_port_in_use_and_more_workers_are_refused_with_the_reason(server):
    assert "in use" in refusal(server.run("serve", "--host", "127.0.0.1", "--port", server.port))
    assert "SQLite" in refusal(server.run("--workers", 2, "--host", "127.0.0.1", "--port", 0))


def test_a_damaged_database_or_an_unusable_data_folder_is_refused_with_the_reason(tmp_path):
    server = Server(tmp_path)
    (tmp_path / "asylum.sqlite3").write_text("This is no database." * 100)
    assert "not a database" in refusal(server.run("export_box", "asylum"))
    server.folder = tmp_path / "asylum.sqlite3" / "below-a-file"
    assert "ASYLUM_DATA" in refusal(server.run("export_box", "asylum"))


@pytest.mark.django_db
def test_healthz_follows_the_database(client, monkeypatch):
    def fail():
        raise DatabaseError

    assert client.get("/healthz").status_code == 200
    monkeypatch.setattr(Table.objects, "exists", fail)
    assert client.get("/healthz").status_code == 503
