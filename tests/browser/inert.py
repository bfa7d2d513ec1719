"""An SVG that tries to run, and to reach a server of the test's own."""

import threading
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

LIVELY = """<?xml-stylesheet href="{url}/sheet"?>
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200"
     onload="document.documentElement.id = 'ran'; fetch('{url}/onload')">
  <script>document.documentElement.id = "ran"; fetch("{url}/script")</script>
  <style>@import "{url}/import"; rect {{ fill: rgb(1, 2, 3) }}</style>
  <rect width="400" height="200"/>
  <image href="{url}/image" width="9" height="9"/>
  <foreignObject width="200" height="100"><div xmlns="http://www.w3.org/1999/xhtml">
    <img src="{url}/img" onerror="document.documentElement.id = 'ran'"/>
    <iframe src="{url}/frame"></iframe>
    <meta http-equiv="refresh" content="0; url={url}/refresh"/>
  </div></foreignObject>
</svg>"""


@contextmanager
def lively_svg():
    """Gives the SVG, the server's address and the list of what it has been asked for."""
    asked = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(HTTPStatus.NOT_FOUND)

        def log_message(self, *_line):
            """Quiet."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        try:
            yield LIVELY.format(url=url).encode(), url, asked
        finally:
            server.shutdown()


def check_that_an_svg_is_inert(page):
    """From a box's Pictures page, with faces shown."""
    with lively_svg() as (data, listener, asked):
        page.get_by_label("Add pictures").set_input_files(chosen("lively.svg", data))
        image = page.get_by_role("listitem").filter(has_text="lively.svg").locator("img")
        assert image.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 0

        page.goto(image.evaluate("(image) => image.src"))

        assert page.evaluate("[origin, document.documentElement.id]") == ["null", ""]
        assert page.evaluate("getComputedStyle(document.querySelector('rect')).fill") == "rgb(1, 2, 3)"
        page.goto(f"{listener}/reachable")
        assert set(asked) - {"/favicon.ico"} == {"/reachable"}


def chosen(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}
