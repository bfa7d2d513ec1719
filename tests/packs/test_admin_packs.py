from functools import partial

import pytest
from django.contrib.auth.models import Permission

from companion.irongate.packs.importing import import_pack
from companion.irongate.packs.models import Pack
from tests.admin import helpers
from tests.admin.helpers import delete, send_again, url
from tests.admin.test_no_spoilers import crawl, is_default_view, markers
from tests.packs.helpers import SAMPLE, add, contents

IMPORT = "/admin/packs/pack/import/"

preview = partial(helpers.preview, address=IMPORT)


def test_a_new_pack_opens_on_what_it_lacks(admin_client):
    page = admin_client.post("/admin/packs/pack/add/", {"name": "N", "slug": "n", "_save": "1"}, follow=True)
    assert "It cannot be played yet." in page.text
    assert "Cards for gate 4: 0, but a game of 3 needs 3." in page.text


def test_the_front_page_says_how_many_a_pack_seats(admin_client, pack):
    page = admin_client.get("/admin/").text
    assert "It seats up to 3 players." in page
    assert "Puzzle cards: 3, but a game of 8 needs 8." in page
    assert "10 Common, 2 Rare" in page


def test_a_preview_saves_nothing_and_confirming_imports(admin_client, pack):
    page = preview(admin_client, SAMPLE.read_bytes(), name="Lights Out")
    assert "21 new" in page.text
    assert Pack.objects.count() == 2
    finished = admin_client.get(send_again(admin_client, page, confirm="yes").url)
    assert Pack.objects.get(slug="lights-out-2").name == "Lights Out"
    assert contents("lights-out-2") == contents()
    assert "secret-" not in page.text + finished.text


def test_a_preview_names_the_columns_that_change(admin_client, pack):
    page = preview(admin_client, b"deck,card,answer\npuzzle,2,secret-z", pack=pack.pk)
    assert "2</span>: answer" in page.text
    assert "secret-" not in page.text


def test_faults_hide_what_may_be_a_secret_until_asked(admin_client, pack):
    file = (
        b"deck,card,manner,items\ngate,1,,spoon\naction,1,secret-a,\naction,2x,,secret-b\nsecret-c,secret-d,,"
    )
    page = preview(admin_client, file + b"\ngate,2,secret-e,", pack=pack.pk)
    assert "Row 2, column items, “spoon”" in page.text
    assert "Row 4, column card, “2x”" in page.text
    assert "secret-" not in page.text
    assert send_again(admin_client, page, spoilers="show").text.count("secret-") == 5


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_an_export_imports_as_the_same_pack(admin_client, pack, ending):
    download = admin_client.post(url(pack, "export"), {"format": ending})
    assert download["Content-Disposition"] == f'attachment; filename="pack.{ending}"'
    import_pack(download.content, "again")
    assert contents("again") == contents()


def test_a_copy_has_everything_and_outlives_the_original(admin_client, pack):
    original = contents()
    assert "already exists" in admin_client.post(url(pack, "copy"), {"name": "Two", "slug": "pack"}).text
    admin_client.post(url(pack, "copy"), {"name": "Two", "slug": "two"})
    delete(admin_client, pack)
    assert not Pack.objects.filter(slug="pack").exists()
    assert contents("two") == original


def test_no_page_shows_a_secret_or_obeys_a_name_unasked(admin_client, pack):
    Pack.objects.exclude(pk=pack.pk).delete()
    Pack.objects.update(name="<script>")
    add("deck,card,name\nlucky,1,<script>")
    edit = {"number": 1, "question": "secret-x", "clue": "secret-y", "answer": "secret-z", "spoilers": "show"}
    saved = admin_client.post(url(pack.puzzlecards.first()), edit, follow=True)
    starts = ["/admin/", "/admin/packs/", "/admin/packs/actioncard/", "/admin/packs/puzzlecard/"]
    pages = crawl(admin_client, *starts, follows=lambda link: "/packs/" in link and is_default_view(link))
    pages["saved"] = saved.text
    for page in ("change/", "delete/", "history/", "items/", "copy/", "export/", "template.csv"):
        assert any(address.endswith(page) for address in pages), page
    assert url(pack.actioncards.get()) in {address.split("?")[0] for address in pages}
    assert markers(pages) == {}
    assert [address for address, page in pages.items() if "<script>" in page or "style=" in page] == []


def test_lists_show_and_search_faces_only_when_asked(admin_client, pack):
    def found(**query):
        return admin_client.get("/admin/packs/puzzlecard/", query).context["cl"].result_count

    assert (found(q="secret-f"), found(q="secret-f", spoilers="show")) == (0, 1)
    assert "secret-c" in admin_client.get("/admin/packs/actioncard/", {"spoilers": "show", "q": 1}).text
    assert admin_client.get("/admin/packs/puzzlecard/", {"answer__startswith": "s"}).status_code == 400


def test_only_those_who_may_change_packs_get_in(client, django_user_model, pack):
    addresses = [IMPORT, url(pack.puzzlecards.first()), "/admin/packs/pack/template.csv"]
    addresses += [url(pack, page) for page in ("change", "export", "copy", "items", "delete")]
    assert {client.post(address).url.split("?")[0] for address in addresses} == {"/admin/login/"}
    keeper_of_boxes = django_user_model.objects.create_user("bea", is_staff=True)
    keeper_of_boxes.user_permissions.set(Permission.objects.filter(content_type__app_label="boxes"))
    client.force_login(keeper_of_boxes)
    assert {client.post(address).status_code for address in addresses} == {403}
