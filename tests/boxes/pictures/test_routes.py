import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from companion.boxes.pictures import limits
from companion.boxes.pictures.uses import unused_pictures
from tests.boxes.illustrated import photo


def address(box, route, query=""):
    return reverse(f"admin:boxes_picture{route}", args=[box.pk]) + query


def send(client, box, name, data, route="_add"):
    return client.post(address(box, route), {"file": SimpleUploadedFile(name, data)})


def test_two_pictures_of_one_name_are_both_kept_and_a_repeat_is_kept_once(admin_client, own_box):
    sent = [send(admin_client, own_box, "Image.JPG", photo(word, "JPEG")).json() for word in "aba"]
    assert [each["name"] for each in sent] == ["image.jpg", "image-2.jpg", "image.jpg"]
    assert admin_client.get(sent[1]["url"]).content == photo("b", "JPEG")
    assert send(admin_client, own_box, "x" * 200 + ".png", photo("c")).json()["name"] == "x" * 80 + ".png"


def test_a_picture_is_sent_as_it_is_and_for_this_browser_alone(admin_client, box):
    url = reverse("admin:boxes_picture", args=[box.pk, box.pictures.get(name="key.svg").digest])
    answer = admin_client.get(url, headers={"Accept-Encoding": "gzip"})
    assert "Content-Encoding" not in answer
    assert answer["Cache-Control"] == "private, max-age=31536000, immutable"
    assert answer["Content-Security-Policy"].startswith("sandbox; default-src 'none'")
    assert answer["X-Content-Type-Options"] == "nosniff"


def test_every_route_needs_the_permission(client, django_user_model, box):
    urls = [address(box, route, "?spoilers=show") for route in ("s", "_choices", "_add", "_by_name")]
    urls += [reverse("admin:boxes_picture", args=[box.pk, box.pictures.first().digest])]
    urls += [reverse("admin:boxes_picture_for_import")]
    assert {client.get(url).status_code for url in urls} == {302}
    client.force_login(django_user_model.objects.create_user("staff", is_staff=True))
    assert {client.get(url).status_code for url in urls} == {403}


def test_only_the_author_sees_the_pictures_without_asking(admin_client, box, own_box):
    assert admin_client.get(address(box, "_choices")).status_code == 403
    assert admin_client.post(address(box, "_add")).status_code == 403
    hidden = admin_client.get(address(box, "s")).text
    assert not any(each.name in hidden or each.digest in hidden for each in box.pictures.all())
    for route in ("s", "_choices"):
        assert "key.svg" in admin_client.get(address(box, route, "?spoilers=show")).text
        assert "key.svg" in admin_client.get(address(own_box, route)).text


def test_a_full_box_says_how_to_make_room_and_only_the_unused_can_go(admin_client, own_box, monkeypatch):
    monkeypatch.setattr(limits, "MOST_IN_A_BOX", 12)
    send(admin_client, own_box, "slip.png", photo("slip"))
    assert [each.name for each in unused_pictures(own_box)] == ["slip.png"]
    first = admin_client.get(address(own_box, "_choices")).json()["pictures"][0]
    assert (first["name"], first["isUsed"]) == ("slip.png", False)
    assert "delete the unused" in send(admin_client, own_box, "new.png", photo("new")).json()["fault"]

    admin_client.post(
        address(own_box, "s"), {"delete": " ".join(str(each.pk) for each in own_box.pictures.all())}
    )

    assert own_box.pictures.count() == 11
    assert send(admin_client, own_box, "new.png", photo("new")).status_code == 200


@pytest.mark.parametrize(("name", "stored"), [("copy.png", "copy.png"), ("chute.png", "chute-2.png")])
def test_a_picture_added_by_name_keeps_it_or_says_so(admin_client, box, name, stored):
    data = photo("chute" if name == stored else "other")
    note = send(admin_client, box, name, data, "_by_name").json()["note"]
    assert bytes(box.pictures.get(name=stored).data) == data
    assert (stored in note) == (name != stored)
