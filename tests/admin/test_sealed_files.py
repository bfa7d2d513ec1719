"""Sharing a box as a sealed file, and importing one."""

from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import MULTIPART_CONTENT

from asylum import bodies
from companion.boxes.models import Box
from companion.boxes.sealed import seal
from companion.boxes.whole import WholeBox, load_whole
from tests.admin.helpers import IMPORT, preview, send_again, url
from tests.boxes.illustrated import illustrated, install_illustrated
from tests.boxes.sealed.files import known_only_by_name, with_large_pictures


def test_a_shared_box_is_a_download_that_safari_does_not_unpack(admin_client):
    download = admin_client.post(url(install_illustrated(), "export"), {"format": "asylumbox"})
    assert download["Content-Disposition"] == 'attachment; filename="laundry.asylumbox"'
    assert (download["Content-Type"], download.content) == ("application/octet-stream", seal(illustrated()))


def test_an_author_is_told_that_a_picture_taken_off_its_card_is_shared_too(admin_client):
    box = install_illustrated()
    assert "nothing uses" not in admin_client.get(url(box, "export")).text
    box.parts.update(floor_plan="")
    assert "nothing uses" in admin_client.get(url(box, "export")).text


def test_a_box_that_cannot_be_sealed_says_why(admin_client):
    box = install_illustrated()
    box.stories.update(number=2)
    assert "gap in the stories" in admin_client.post(url(box, "export"), {"format": "asylumbox"}).text


def test_a_large_file_becomes_a_box_with_its_own_name_and_leaves_nothing_waiting(admin_client):
    whole, sessions = with_large_pictures(), Session.objects.count()
    data = seal(whole)
    assert len(data) > bodies.LARGEST_UPLOAD
    page = preview(admin_client, data)
    assert "→ The Laundry" in page.text
    assert [word for word in ("chute", "Wash house", "pegs") if word in page.text] == []
    assert send_again(admin_client, page, confirm="yes").status_code == 302
    assert load_whole(Box.objects.get(slug="the-laundry")) == whole
    assert Session.objects.count() == sessions
    assert "imported already" in send_again(admin_client, page, confirm="yes").text


def test_a_typed_name_wins(admin_client):
    send_again(admin_client, preview(admin_client, seal(illustrated()), name="Mine"), confirm="yes")
    assert Box.objects.get(slug="mine").name == "Mine"


def test_a_box_of_the_same_name_is_offered_to_be_updated(admin_client):
    box = install_illustrated()
    page = preview(admin_client, seal(illustrated()))
    assert "Update the “The Laundry” that is here instead" in page.text
    assert "has all of this already" in send_again(admin_client, page, box=box.pk).text


def test_only_the_button_that_says_so_loses_anything(admin_client):
    box = install_illustrated()
    page = preview(admin_client, seal(WholeBox("Blank")), box=box.pk)
    assert "Cards removed: 10." in page.text
    assert "Nothing was imported" in send_again(admin_client, page, confirm="yes").text
    assert "→ Blank" in send_again(admin_client, page, box="").text
    assert load_whole(box) == illustrated()
    send_again(admin_client, page, confirm="replace")
    assert not box.parts.exists()


def test_a_refusal_gives_the_reason(admin_client):
    assert "cut short" in preview(admin_client, seal(illustrated())[:-9]).text
    assert "limit of 5 MB" in preview(admin_client, b"card\n" * 1_100_000, name="Long").text
    as_a_pack = preview(admin_client, seal(with_large_pictures())[:6_000_000], "/admin/packs/pack/import/")
    assert "This is a sealed box" in as_a_pack.text


def test_a_broken_file_gets_its_reason_alone_and_is_not_kept(admin_client):
    sessions = Session.objects.count()
    for data, reason in [*known_only_by_name(), (seal(illustrated())[:-9], "cut short")]:
        page = admin_client.post(IMPORT, {"file": SimpleUploadedFile("x.asylumbox", data)})
        assert (list(page.context["form"].errors), reason in page.text) == (["file"], True)
    assert Session.objects.count() == sessions


def test_a_borrowed_box_cannot_be_added_to(admin_client):
    box = install_illustrated(is_borrowed=True)
    assert "box" in preview(admin_client, seal(illustrated()), box=box.pk).context["form"].errors


def test_a_stranger_can_send_no_more_here_than_to_open_a_campaign():
    assert bodies.largest_body(MULTIPART_CONTENT, IMPORT) <= bodies.largest_body(
        MULTIPART_CONTENT, "/c/open/"
    )
