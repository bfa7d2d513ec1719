import json
import re
import signal
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import DatabaseError

from companion.tables.models import Table
from tests.remote import Remote
from tests.server import SAMPLE_BOX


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
    assert Remote(own_server).get(owner_link.removeprefix(own_server.url)).status == 200


def test_the_owner_link_can_be_looked_up_and_replaced(own_server):
    old = own_server.succeed("owner_link").strip()
    assert own_server.owner_link.endswith(old)
    new = own_server.succeed("owner_link", "--new").strip()
    own_server.stop()
    script = Remote(own_server.start())
    assert (script.get(old).status, script.get(new).status) == (404, 200)


def test_an_unknown_page_gives_nothing_away(server):
    answer = Remote(server).get("/nothing/")
    assert answer.status == 404
    assert "URLconf" not in answer.text


def test_a_port_in_use_and_no_workers_are_refused_with_the_reason(server):
    assert "in use" in server.refuse("serve", "--host", "127.0.0.1", "--port", server.port)
    assert "from 1 to" in server.refuse("--workers", 0, "--host", "127.0.0.1", "--port", 0)


@pytest.mark.sqlite
def test_sqlite_is_served_by_one_process_and_readable_by_one_user(server):
    assert "SQLite" in server.refuse("--workers", 2, "--host", "127.0.0.1", "--port", 0)
    assert "Another server" in server.refuse("--host", "127.0.0.1", "--port", 0)
    assert stat.S_IMODE((server.folder / "asylum.sqlite3").stat().st_mode) == 0o600


def test_an_unusable_data_folder_is_refused_with_the_reason(install):
    server = install()
    server.folder = server.folder / "seconds-ahead" / "below-a-file"
    assert "ASYLUM_DATA" in server.refuse("export_box", "asylum")


def test_processes_that_start_together_create_the_database_once(install):
    server = install()
    with ThreadPoolExecutor() as pool:
        links = list(pool.map(server.succeed, ["owner_link"] * 3))
    assert len(set(links)) == 1
    assert server.query("SELECT count(*) FROM boxes_box WHERE slug = 'practice'") == [(1,)]


@pytest.mark.django_db
def test_healthz_follows_the_database(client, monkeypatch):
    def fail():
        raise DatabaseError

    assert client.get("/healthz").status_code == 200
    monkeypatch.setattr(Table.objects, "exists", fail)
    assert client.get("/healthz").status_code == 503


def test_an_ascii_terminal_gets_its_report_and_an_export_loses_nothing(install):
    server = install(PYTHONIOENCODING="ascii")
    assert "14 new" in server.succeed("import_box", SAMPLE_BOX, "--box", "sample")
    assert "café" in server.succeed("export_box", "sample")
