from tests.server import SAMPLE_BOX

INSTALLING_SECONDS = 120
# A driver cannot stop a worker, but a large request restarts Python. This gives what the worker then says.
RESTART_PYTHON = """
    const [done] = arguments;
    const news = [];
    navigator.serviceWorker.onmessage = ({ data }) => news.push(data.is);
    fetch("healthz", { method: "POST", body: new Uint8Array(9_000_000) })
        .then(() => fetch("healthz"))
        .then((answer) => done([answer.status, ...news]));
"""


def test_a_box_is_imported_and_a_story_played_with_the_host_stopped(tablet, site, address):
    with address.hosting(site):
        tablet.driver.get(address.url)
        tablet.shows("h2", "Ready to play offline", INSTALLING_SECONDS)
    tablet.tap("Play")
    tablet.tap("Admin")
    tablet.tap("From a file")
    tablet.shows("[type=file]").send_keys(str(SAMPLE_BOX))
    tablet.shows("[name=name]").send_keys("Sample")
    tablet.tap("Preview")
    tablet.tap("Import")
    tablet.shows("[role=status]", "The file was imported")

    tablet.driver.get(address.url)
    assert tablet.driver.execute_async_script(RESTART_PYTHON) == [200], "The snapshot did not start."
    tablet.tap("New campaign", within="form:has([name=box][value=sample])")
    tablet.shows("button", "Start the clock")
    with tablet.without_a_page_load():
        tablet.tap("Start the clock")
        for code in ("0420", "1234", "3140", "1188", "5006"):
            tablet.check(code)
            tablet.shows("#news", code)
        tablet.check("9031")
        tablet.shows("h1, h2", "Story 1 is over")
    tablet.driver.get(tablet.driver.current_url)
    tablet.shows(".record", "1 error +1:00")
