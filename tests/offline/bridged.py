"""Standing in for the worker: requests go through the bridge, under CPython."""

import json
import os
from importlib import import_module
from typing import NamedTuple
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

ORIGIN, BASE = "https://example.org", "/play/"
KEPT = ("asylum.sqlite3", "replaced.sqlite3", "cookies.json")


def set_environment(folder):
    os.environ.update(
        ASYLUM_DATA=str(folder),
        ASYLUM_BASE_PATH=BASE,
        DATABASE_URL="",
        DJANGO_SETTINGS_MODULE="asylum.offline.settings",
    )


def call_bridge(name, *arguments):
    result = getattr(import_module("asylum.offline.bridge"), name)(*arguments)
    return tuple(result) if isinstance(result, tuple) else result


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Device:
    def __init__(self, process, folder):
        self.process, self.folder = process, folder
        self.restart({})

    def call(self, name, *arguments):
        return self.process.submit(call_bridge, name, *arguments).result()

    @property
    def stored(self):
        return {name: (self.folder / name).read_bytes() for name in KEPT if (self.folder / name).exists()}

    def restart(self, stored):
        self.call("close_database")
        for name in KEPT:
            (self.folder / name).unlink(missing_ok=True)
        for name, content in stored.items():
            (self.folder / name).write_bytes(content)
        self.call("open_database")

    def ask(self, method, path, body=b"", headers=None, **head):
        """`path` may be below the base, or whole."""
        url = ORIGIN + (path if path.startswith("/") else BASE + path)
        headers = {"origin": ORIGIN, "x-csrftoken": "0" * 32, **(headers or {})}
        head = {"method": method, "url": url, "headers": headers, "length": len(body), **head}
        status, headers, body = self.call("answer", json.dumps(head), body)
        return Answer(status, dict(headers), body)

    def get(self, path):
        return self.ask("GET", path)

    def post(self, path, headers=None, /, **fields):
        form = {"content-type": "application/x-www-form-urlencoded", **(headers or {})}
        return self.ask("POST", path, urlencode(fields).encode(), form)

    def upload(self, path, content, fields=("confirm",), **head):
        file = SimpleUploadedFile("my file", content)
        body = encode_multipart(BOUNDARY, {"file": file, **dict.fromkeys(fields, "on")})
        return self.ask("POST", path, body, {"content-type": MULTIPART_CONTENT}, **head)

    def begin(self, **fields):
        path = self.post("campaigns/", box="asylum", **fields).headers["Location"]
        self.post(f"{path}start/")
        return path

    def state(self, path):
        return json.loads(self.get(f"{path}state.json").body)
