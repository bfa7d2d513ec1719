import re

import pytest

from tests.offline.bridged import BASE

pytestmark = pytest.mark.sqlite

LINK = re.compile(r'(?:href|action|src)="(/[^"#]*)')
OF_A_SERVER = re.compile(
    r"invite|play/join/|owner link|qr\.svg|QR code|Wi-Fi|On phones|logout|password", re.I
)


def crawl(device, paths):
    """Every page that links lead to from these, less the admin's long lists."""
    pages, waiting = {}, list(paths)
    while waiting:
        path = waiting.pop()
        if path not in pages and not re.search(r"/static/|/admin/.*/.*/.", path):
            pages[path] = answer = device.get(path)
            if "html" in answer.headers["Content-Type"]:
                waiting += re.findall(r'<a [^>]*href="(/[^"#]*)', answer.text)
    return pages


def test_no_page_offers_what_needs_a_server_or_leaves_the_base_path(device):
    device.post("campaigns/", box="practice")
    device.post(f"{device.begin()}end/")
    device.begin()
    device.post("irongate/", players="Ada\nKai\nNoor")
    pages = crawl(device, [BASE])
    assert len(pages) > 40
    for path, answer in pages.items():
        assert answer.status == 200, path
        if "html" in answer.headers["Content-Type"]:
            assert OF_A_SERVER.findall(answer.text) == [], path
            assert all(link.startswith(BASE) for link in LINK.findall(answer.text)), path
            assert "offline/page." in answer.text, path
            for target, marked in re.findall(r'<a [^>]*href="(/[^"#]*)"( data-file)?', answer.text):
                is_a_file = target in pages and "Content-Disposition" in pages[target].headers
                assert marked or not is_a_file, target
    assert "only through a server" in pages[BASE].text


def test_a_servers_addresses_say_that_they_need_one(device):
    for path in ("join/", "owner/any/", f"{device.begin()}invite/", "admin/password_change/"):
        assert "This needs a server" in device.get(path).text


def test_the_language_follows_the_browser_until_one_is_chosen_and_outlasts_a_restart(device):
    assert '<html lang="fr"' in device.ask("GET", "", headers={"accept-language": "fr-CH,en"}).text
    assert device.post("language/", language="de", next=BASE).headers["Location"] == BASE
    device.restart(device.stored)
    assert '<html lang="de"' in device.get("").text


def test_a_notice_is_shown_once(device):
    device.post(f"{device.begin(name='Zoë; 100%')}delete/", confirm="yes")
    assert ["Zoë; 100%" in device.get("").text for _ in range(2)] == [True, False]


def test_looking_at_a_game_again_writes_nothing(device):
    path = device.begin()
    device.get(path)
    before = device.stored
    assert [device.get(each).status for each in ("", path)] == [200, 200]
    assert device.stored == before


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null"])
def test_another_sites_form_changes_nothing(device, origin):
    path = device.begin()
    assert device.post(f"{path}error/", {"origin": origin}).status == 403
    assert device.state(path)["sheets"][0]["errors"] == 0


@pytest.mark.parametrize(("failure", "status"), [("refused", 503), ("crashed", 500)])
def test_a_request_that_failed_is_explained_and_not_made_again(device, failure, status):
    path = device.begin()
    answer = device.ask("POST", f"{path}error/", headers={"accept-language": "it"}, failure=failure)
    assert (answer.status, '<html lang="it"' in answer.text) == (status, True)
    assert device.state(path)["sheets"][0]["errors"] == 0


def test_a_move_that_was_not_stored_is_forgotten(device):
    path = device.begin()
    stored = device.stored
    device.post(f"{path}error/")
    device.restart(stored)
    device.post(f"{path}hint/", level=1)
    sheet = device.state(path)["sheets"][0]
    assert (sheet["errors"], sheet["penalty_seconds"]) == (0, 60)


def test_a_story_counts_as_play_until_it_ends(device):
    assert not device.call("is_anyone_playing")
    path = device.begin()
    assert device.call("is_anyone_playing")
    device.post(f"{path}end/")
    assert not device.call("is_anyone_playing")


def test_the_shortcut_opens_the_home_page(device):
    assert device.get("index.html").headers["Location"] == BASE
    assert f'"start_url": "{BASE}"' in device.get("manifest.webmanifest").text
