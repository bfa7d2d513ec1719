"""Lending and borrowing over Django's test client."""

import io
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tests.campaigns.group import Group


def send(data, name="box.asylumbox", client=None, **fields):
    return (client or Client()).post("/c/open/", {"file": SimpleUploadedFile(name, data), **fields})


def opened(data, **options):
    client = Client()
    answer = send(data, client=client, **options)
    assert answer.status_code == 302, answer.text
    return Group(answer.url.removesuffix("campaign/"), client)


def lent_by(group, query=""):
    return group.get(f"lend.asylumbox{query}").content


def unpacked(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return "\n".join(f"{name}\n{archive.read(name).decode()}" for name in archive.namelist())
