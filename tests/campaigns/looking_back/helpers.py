import json
import re
from html import unescape

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils.html import strip_tags

from tests.campaigns.group import Group

PAGES = ["", "campaign/", "print/", "story/1/", "story/1/print/"]


def saved(group):
    return group.get("campaign.json").json()


def upload(document, client=None):
    content = document if isinstance(document, bytes) else json.dumps(document).encode()
    return (client or Client()).post("/c/open/", {"file": SimpleUploadedFile("campaign.json", content)})


def opened(document):
    client = Client()
    answer = upload(document, client)
    assert answer.status_code == 302, answer.context["notice"]
    return Group(answer.url.removesuffix("campaign/"), client)


def table_rows(page, caption):
    """The words in the body of the table whose caption begins so."""
    body = re.search(rf"<caption[^>]*>{caption}.*?<tbody>(.*?)</tbody>", page.text, re.S)[1]
    rows = (re.findall(r"<t[hd]\b.*?</t[hd]>", row, re.S) for row in body.split("<tr>")[1:])
    return [[" ".join(strip_tags(cell).split()) for cell in row] for row in rows]


def summary_of(group):
    return unescape(
        re.search(r'<textarea id="summary".*?>(.*?)</textarea>', group.get("campaign/").text, re.S)[1]
    )
