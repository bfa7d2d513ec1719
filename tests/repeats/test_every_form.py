"""A crawl finds every form that is not a move, and sends it twice."""

import re
from copy import deepcopy
from urllib.parse import urlsplit

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve

from companion.boxes.models import Box
from companion.campaigns.views import backs
from companion.campaigns.views import playing as asylum
from companion.irongate.views import playing as irongate
from companion.irongate.views.tools import tool
from companion.repeats.keys import FIELD
from companion.tables import joining
from companion.tables.views.moves import undo
from tests.admin.helpers import url
from tests.campaigns.group import Group
from tests.packs.helpers import SAMPLE as SAMPLE_PACK
from tests.repeats.forms import Page
from tests.server import SAMPLE_BOX

PASSWORD = "moth-and-key"
# The log drops a move's repeat, and a tool only does sums.
NEED_NO_KEY = {
    asylum.move,
    backs.page_or_move,
    backs.save_changes,
    irongate.move,
    irongate.take_seat,
    undo,
    tool,
}
READ_ONLY = re.compile(r"admin:\w+_(export|changelist)")


@pytest.fixture
def group(admin_client):
    """The owner's, with a campaign to learn from and a game of each kind."""
    for cards in ("box", "app"):
        admin_client.post("/irongate/", {"players": "Ada\nKai\nNoor", "cards": cards})
    group = Group.begin("asylum", admin_client).play("start", "4172")
    group.move("confirm", found="yes")
    return group.play("end")


@pytest.fixture
def spare_part(db):
    """No campaign uses it, so it can be deleted."""
    part = Box.objects.create(name="Spare", slug="spare").parts.create(number=1)
    part.stories.create(box=part.box, number=1, first_card=part.cards.create(number="0001"))
    part.cards.create(number="0002")
    return part


@pytest.fixture
def typed(group, spare_part):
    """What a form needs typed into it, by route."""
    return {
        "join": {"code": joining.short_code(group.table).code},
        "irongate:new": {"players": "Ada\nKai\nNoor"},
        "asylum:open": {"file": group.get("campaign.json").content},
        "admin:login": {"username": "admin", "password": "password"},
        "admin:password_change": {
            "old_password": "password",
            "new_password1": PASSWORD,
            "new_password2": PASSWORD,
        },
        "admin:boxes_box_add": {"name": "New", "slug": "new"},
        "admin:boxes_write_story": {"title": "New"},
        "admin:boxes_part_add": {"box": spare_part.box.pk, "number": 2},
        "admin:boxes_story_add": {"part": spare_part.pk, "number": 2, "first_card": "0003"},
        "admin:boxes_card_add": {"part": spare_part.pk, "number": "0003"},
        "admin:boxes_box_import": {"box": "", "name": "New", "file": SAMPLE_BOX.read_bytes()},
        "admin:packs_pack_import": {"pack": "", "name": "New", "file": SAMPLE_PACK.read_bytes()},
        "admin:packs_pack_add": {"name": "New", "slug": "new"},
        "admin:packs_puzzlecard_add": {"question": "Why?", "clue": "Think.", "answer": "Because."},
        "admin:packs_actioncard_add": {"easy": "a", "medium": "b", "hard": "c"},
        "admin:packs_luckycard_add": {"name": "Luck", "effect1-verb": "draw"},
        "admin:packs_gatecard_add": {"cash": 1},
    }


@pytest.fixture
def forms(group, spare_part):
    """By route, each with the browser that found it."""
    spare = (spare_part.box, spare_part, spare_part.stories.get(), spare_part.cards.get(number="0002"))
    starts = [*(url(row, "delete") for row in spare), "/", "/admin/", joining.owner_path()]
    return crawl(Client(), "/admin/login/") | crawl(group.client, *starts)


def route_of(address):
    return resolve(urlsplit(address).path).view_name


def crawl(client, *starts):
    found, seen, waiting = {}, {"backup"}, list(starts)
    while waiting:
        address = waiting.pop(0)
        if urlsplit(address).netloc or route_of(address) in seen:
            continue
        seen.add(route_of(address))
        answer = client.get(address)
        if answer["Content-Type"].startswith("text/html"):
            page = Page(address, answer.text)
            waiting += page.links
            found = {route_of(form.action): (form, client) for form in page.forms if not form.is_move} | found
    return found


def send(form, cookies, typed):
    """With the cookies of before the first answer, which a browser that sends again has ignored."""
    client = Client(enforce_csrf_checks=True)
    client.cookies = deepcopy(cookies)
    file = {"file": SimpleUploadedFile("file.csv", typed["file"])} if "file" in typed else {}
    answer = form.send(client, **typed | file)
    return answer, (answer.status_code, answer.get("Location"), sorted(map(str, answer.cookies.values())))


def everything_stored():
    return {model: list(model._base_manager.order_by("pk").values()) for model in apps.get_models()}


def check_twice(route, form, cookies, typed):
    assert form.fields.get(FIELD), route
    if route.endswith("_import"):
        preview, _ = send(form, cookies, typed)
        form, typed = Page(form.action, preview.text).forms[0], {}
    before = everything_stored()
    first, first_seen = send(form, cookies, typed)
    after = everything_stored()
    if first.status_code != 302:
        assert READ_ONLY.fullmatch(route), f"{route} must end in a redirect. Does it need something typed?"
        assert after == before, route
    else:
        assert send(form, cookies, typed)[1] == first_seen, route
        assert everything_stored() == after, route


def test_a_repeat_of_any_form_gets_the_first_answer_and_changes_nothing(forms, typed):
    assert forms.keys() >= typed.keys()
    for route, (form, client) in forms.items():
        with transaction.atomic():
            check_twice(route, form, client.cookies, typed.get(route, {}))
            transaction.set_rollback(True)


def routes(resolver, above="/"):
    for each in resolver.url_patterns:
        if not isinstance(each, URLResolver):
            yield above + str(each.pattern), each.callback
        elif each.namespace != "admin":  # there every page takes a POST
            yield from routes(each, above + str(each.pattern))


def test_the_crawl_misses_no_route_that_takes_a_post(forms, client):
    addresses = [
        re.sub("<.*?>", "1", path) for path, view in routes(get_resolver()) if view not in NEED_NO_KEY
    ]
    allowed = {route_of(address): client.options(address).get("Allow", "POST") for address in addresses}
    # The owner's page has a form only until there is an admin.
    formless = {route for route, methods in allowed.items() if "POST" in methods} - forms.keys()
    assert formless == {"owner", "asylum:sound"}
