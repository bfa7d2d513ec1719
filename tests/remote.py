"""A script's view of the real server: plain HTTP, with no browser."""

import json
import re
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: object

    @property
    def text(self):
        return self.body.decode(errors="replace")


class Remote:
    def __init__(self, server, path="", headers=None):
        self.server = server
        self.path = path
        self.headers = headers or {}
        self.cookies = SimpleCookie()
        self.get("/")

    def begin(self, box="sample"):
        self.path = self.post("/campaigns/", box=box).headers["Location"]
        self.move("start")
        return self

    def open_saved(self, content):
        body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("saved.json", content)})
        headers = {"Content-Type": MULTIPART_CONTENT, "X-CSRFToken": self.cookies["csrftoken"].value}
        self.path = self._ask("POST", "/c/open/", body, headers).headers["Location"].removesuffix("campaign/")
        return self

    @property
    def state(self):
        return json.loads(self.get(self.path + "state.json").text)

    @property
    def sheet(self):
        return self.state["sheets"][-1]

    def move(self, action, **fields):
        return self.post(f"{self.path}{action}/", {"HX-Request": "true"}, **fields)

    def get(self, path, headers=None):
        return self._ask("GET", path, None, headers or {})

    def post(self, path, headers=None, /, **fields):
        form = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies["csrftoken"].value,
        }
        return self._ask("POST", path, urlencode(fields, doseq=True), {**form, **(headers or {})})

    @contextmanager
    def events(self, query=""):
        with closing(self._connect()) as connection:
            connection.request("GET", f"{self.path}events{query}", headers=self._own_headers)
            yield Stream(connection.getresponse())

    @property
    def _own_headers(self):
        cookie = "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())
        return {"Cookie": cookie, **self.headers}

    def _ask(self, method, path, body, headers):
        with closing(self._connect()) as connection:
            connection.request(method, path, body, {**self._own_headers, **headers})
            response = connection.getresponse()
            for header in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(header)
            return Answer(response.status, response.read(), response.headers)

    def _connect(self):
        return HTTPConnection("127.0.0.1", self.server.port, timeout=30)


class Stream:
    def __init__(self, response):
        self.response = response

    def next_block(self):
        """The fields of the next message, or None once the server has ended the stream."""
        fields = {}
        while (line := self.response.readline().decode()) != "\n":
            if not line:
                return None
            name, value = re.fullmatch(r"(\w*): ?(.*)\n", line).groups()
            fields[name] = f"{fields[name]}\n{value}" if name in fields else value
        return fields

    def next_message(self):
        while (fields := self.next_block()) and ("" in fields or fields.get("event") == "heartbeat"):
            pass
        return fields
