import base64
import gzip
import json

from playwright.sync_api import expect

from tests.offline.backups import changed
from tests.releases.thawing import RELEASES, as_it_was

# Past the outbox, which would send again whatever had been lost.
MARK_AN_ERROR = """async () => {
    const headers = { "HX-Request": "true", "X-CSRFToken": document.querySelector("#shell").dataset.token };
    return (await fetch("error/", { method: "POST", headers })).status;
}"""
KEEP_MARKING_ERRORS = f"""() => {{
    window.answered = 0;
    (async () => {{ while (answered < 1000 && await ({MARK_AN_ERROR})() === 200) answered++; }})();
}}"""
# Format 1, as docs/offline.md gives it. Never change this: devices hold it.
STORE_IN_FORMAT_1 = """async ([name, encoded]) => {
    const database = Uint8Array.from(atob(encoded), (sign) => sign.charCodeAt(0));
    await new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done));
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
        const chunks = request.result.createObjectStore("chunks");
        for (let at = 0; at < database.length; at += 16384) {
            chunks.put(database.slice(at, at + 16384), ["asylum.sqlite3", at / 16384]);
        }
        chunks.put(new TextEncoder().encode('{"django_language": "it"}'), ["cookies.json", 0]);
        request.result.createObjectStore("counters").put(7, "generation");
    };
    await new Promise((done) => (request.onsuccess = done));
}"""
SPOIL_THE_SNAPSHOT = """async () => {
    const shelf = await caches.open((await caches.keys())[0]);
    const snapshot = (await shelf.keys()).find((request) => request.url.includes("snapshot"));
    const { size } = await (await shelf.match(snapshot)).blob();
    await shelf.put(snapshot, new Response(new Uint8Array(64)));
    return size;
}"""
CLOSE_EVERY_CONNECTION = """() => new Promise((done) => {
    const request = indexedDB.open("asylum /games/asylum/", 2);
    request.onupgradeneeded = () => request.transaction.abort();
    request.onerror = (event) => done(event.preventDefault());
})"""
WRITE_AS_ANOTHER_RELEASE = """() => new Promise((done) => {
    indexedDB.open("asylum /games/asylum/").onsuccess = ({ target: { result } }) => {
        const counters = result.transaction("counters", "readwrite").objectStore("counters");
        counters.put(999, "generation").onsuccess = done;
    };
}).then(() => {})"""


def store(tablet, database):
    tablet.page.evaluate(STORE_IN_FORMAT_1, ["asylum /games/asylum/", base64.b64encode(database).decode()])
    tablet.close()


def test_every_answered_move_outlasts_a_killed_browser(tablet):
    tablet.tap("New campaign", "Start the clock")
    path, marked = tablet.path, 0
    for moves in (1, 4, 9):
        processes = tablet.process_ids()
        tablet.page.evaluate(KEEP_MARKING_ERRORS)
        answered = tablet.page.wait_for_function(f"() => answered >= {moves} && answered").json_value()
        tablet.kill(processes)
        before, marked = marked, tablet.open(path).errors_marked
        assert marked >= before + answered


def test_a_full_store_says_so_loses_nothing_and_takes_the_tap_once_there_is_room(tablet):
    tablet.tap("New campaign", "Start the clock", "Error")
    path = tablet.path
    tablet.close()
    # Chromium looks at the quota again only when the room that it last saw is used up.
    tablet.open("static/nothing")
    tablet.limit_storage(1)
    tablet.go_to(path)
    tablet.press("Hint 1")
    expect(tablet.notices).to_contain_text("This device is not saving")
    expect(tablet.waiting).to_contain_text("Not saved yet")
    tablet.shows_version(2)
    assert tablet.state["version"] == 2

    tablet.tap("Case file")
    assert len(json.loads(tablet.download("Save to a file"))["moves"]) == 3
    tablet.go_to("")
    tablet.tap("New campaign")
    expect(tablet.page.locator(".notice")).to_contain_text("storage is full")

    tablet.limit_storage()
    tablet.go_to(path)
    tablet.shows_version(3)
    tablet.close()
    assert tablet.open(path).state["sheets"][0]["penalty_seconds"] == 120


def test_a_store_of_format_1_opens_whole_and_is_migrated(tablet):
    expected = json.loads((RELEASES[0] / "expected.json").read_text())
    store(tablet, gzip.decompress((RELEASES[0] / "backup.sqlite3.gz").read_bytes()))
    tablet.open(expected["path"][1:])
    assert as_it_was(tablet.state, expected["state"]) == expected["state"]
    expect(tablet.page.locator("html")).to_have_attribute("lang", "it")


def test_a_store_that_cannot_be_opened_is_explained_and_handed_over(tablet):
    store(tablet, b"no database" * 1000)
    expect(tablet.open().page.get_by_text("Do not clear its data")).to_be_visible()
    assert tablet.download("Download a backup") == b"no database" * 1000


def test_a_second_writer_is_not_written_over_and_a_closed_connection_is_opened_again(tablet):
    tablet.tap("New campaign", "Start the clock")
    tablet.page.evaluate(CLOSE_EVERY_CONNECTION)
    assert tablet.page.evaluate(MARK_AN_ERROR) == 200
    tablet.page.evaluate(WRITE_AS_ANOTHER_RELEASE)
    assert [tablet.page.evaluate(MARK_AN_ERROR) for _try in range(2)] == [503, 200]
    assert tablet.errors_marked == 2


def test_a_backup_that_fails_after_its_checks_changes_nothing(tablet, tmp_path):
    tablet.tap("New campaign", "Start the clock", "Error")
    path = tablet.path
    tablet.go_to("device/")
    second_key = "DELETE FROM tables_move; INSERT INTO asylum_installation (secret_key) VALUES ('another')"
    tablet.restore(changed(tablet.download("Download a backup"), second_key, tmp_path))
    expect(tablet.page.get_by_text("Everything before it is safe")).to_be_visible()
    tablet.close()
    assert tablet.open(path).errors_marked == 1


def test_a_spoilt_snapshot_is_made_afresh(tablet):
    tablet.tap("New campaign", "Start the clock", "Error")
    tablet.page.evaluate(SPOIL_THE_SNAPSHOT)
    path = tablet.path
    tablet.close()
    tablet.open(path).tap("Error")
    assert tablet.errors_marked == 2
    assert tablet.page.evaluate(SPOIL_THE_SNAPSHOT) > 10_000_000
