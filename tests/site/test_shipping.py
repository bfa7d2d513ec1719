"""What ships reaches installations that already exist, and their owners' word stands."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from asylum.models import Delivery
from asylum.shipping import SHELVES, deliver
from companion.boxes.models import Box, Card, LearnedCard
from companion.boxes.sealed import read_folder
from companion.boxes.shipped import BOXES
from companion.contents import shipped
from companion.contents.shipped import fingerprint
from companion.irongate.packs.models import Pack
from companion.irongate.packs.shipped import PACKS
from tests.campaigns.group import Group
from tests.releases.thawing import RELEASES, thaw

EVERYTHING = [(shelf, slug) for shelf in SHELVES for slug in shelf.editions()]


class NextRelease:
    def __init__(self, folder):
        self.folder = folder

    def change(self, file, old, new):
        text = (self.folder / file).read_text(encoding="utf-8")
        assert old in text
        (self.folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")

    def add_edition(self, shelf, slug):
        last = shelf.editions()[slug][-1]
        self.change("editions.toml", f'"{last}"', f'"{last}", "after {last}"')

    def rewrite_the_practice_box(self):
        self.change("practice/cards.csv", "Midnight at Nettlecombe", "Dusk at Nettlecombe")
        self.add_edition(BOXES, "practice")

    def rewrite_the_pack(self):
        lines = (self.folder / "lights-out.csv").read_text(encoding="utf-8").splitlines(keepends=True)
        self.change("lights-out.csv", lines[-1], "")
        self.add_edition(PACKS, "lights-out")


@pytest.fixture
def next_release(db, settings, tmp_path):
    folder = shutil.copytree(shipped.fixtures_folder(), tmp_path / "fixtures")
    settings.RESOURCES = tmp_path
    return NextRelease(folder)


@pytest.mark.parametrize(("shelf", "slug"), EVERYTHING, ids=[slug for _shelf, slug in EVERYTHING])
def test_the_files_are_the_last_edition_that_is_listed(db, shelf, slug):
    assert fingerprint(shelf.stored(slug)) == shelf.editions()[slug][-1]


def test_a_start_with_nothing_new_asks_one_question(db, django_assert_num_queries):
    with django_assert_num_queries(1):
        deliver()


def test_a_new_box_appears_once(next_release):
    shutil.copytree(next_release.folder / "practice", next_release.folder / "sequel")
    next_release.change("editions.toml", "[boxes]", '[boxes]\nsequel = ["first"]')
    deliver()
    assert BOXES.stored("sequel") == BOXES.stored("practice")
    Box.objects.get(slug="sequel").delete()
    deliver()
    assert BOXES.stored("sequel") is None


def test_a_new_box_does_not_take_the_place_of_the_owners_namesake(next_release):
    Box.objects.create(slug="sequel", name="Mine")
    shutil.copytree(next_release.folder / "practice", next_release.folder / "sequel")
    next_release.change("editions.toml", "[boxes]", '[boxes]\nsequel = ["first"]')
    deliver()
    assert Box.objects.get(slug="sequel").name == "Mine"


def test_a_newer_edition_replaces_the_old_and_changes_no_campaign(next_release):
    group = Group.begin("practice").play("start", "4715", "1111", "pause")
    before = group.state
    next_release.rewrite_the_practice_box()
    deliver()
    assert BOXES.stored("practice") == read_folder(next_release.folder / "practice")
    assert group.state == before
    assert "Midnight at Nettlecombe" in group.get().text
    assert "Dusk at Nettlecombe" in Group.begin("practice").play("start").get().text


def test_a_newer_pack_replaces_the_old(next_release):
    _name, before = PACKS.stored("lights-out")
    next_release.rewrite_the_pack()
    deliver()
    _name, after = PACKS.stored("lights-out")
    assert after == {card: before[card] for card in after}
    assert len(after) == len(before) - 1


@pytest.mark.parametrize(
    "change",
    [
        lambda box: Card.objects.filter(part__box=box, number="4715").update(hint1="Mine"),
        lambda box: Box.objects.filter(pk=box.pk).update(name="Ours"),
        lambda box: box.stories.update(title=""),
        lambda box: LearnedCard.objects.create(story=box.stories.first(), number="4715"),
        lambda box: box.parts.get().envelopes.create(number=99),
        lambda box: box.delete(),
    ],
    ids=["card", "name", "title", "learned", "envelope", "deleted"],
)
def test_a_box_that_its_owner_changed_stays_so(next_release, change):
    change(Box.objects.get(slug="practice"))
    theirs = BOXES.stored("practice")
    next_release.rewrite_the_practice_box()
    deliver()
    assert BOXES.stored("practice") == theirs


@pytest.mark.parametrize("change", [lambda pack: pack.puzzlecards.first().delete(), Pack.delete])
def test_a_pack_that_its_owner_changed_stays_so(next_release, change):
    change(Pack.objects.get())
    theirs = PACKS.stored("lights-out")
    next_release.rewrite_the_pack()
    deliver()
    assert PACKS.stored("lights-out") == theirs


def test_an_older_release_leaves_a_newer_edition(db):
    Delivery.objects.update(edition=99)
    Box.objects.filter(slug="practice").delete()
    deliver()
    assert set(Delivery.objects.values_list("edition", flat=True)) == {99}
    assert BOXES.stored("practice") is None


def test_the_owner_can_bring_back_what_was_deleted(admin_client):
    assert "Bring back" not in admin_client.get("/admin/").text
    practice = BOXES.stored("practice")
    Box.objects.get(slug="practice").delete()
    assert "Bring back" in admin_client.get("/admin/").text
    admin_client.post("/admin/shipped/")
    assert BOXES.stored("practice") == practice


PRINT_FINGERPRINTS = """
from asylum.shipping import SHELVES, fingerprint
for shelf in SHELVES:
    for slug, editions in shelf.editions().items():
        print(slug, shelf.stored(slug) and fingerprint(shelf.stored(slug)) == editions[-1])
"""


@pytest.mark.sqlite
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_released_database_gets_all_that_ships_but_what_its_owner_deleted(release, install):
    server = install()
    with closing(sqlite3.connect(thaw(release, "asylum.sqlite3", server))) as database, database:
        (box,) = database.execute("SELECT id FROM boxes_box WHERE slug = 'asylum'").fetchone()
        database.execute(
            f"DELETE FROM boxes_card WHERE part_id IN (SELECT id FROM boxes_part WHERE box_id = {box})"
        )
        for table, column in (("story", "box_id"), ("part", "box_id"), ("box", "id")):
            database.execute(f"DELETE FROM boxes_{table} WHERE {column} = {box}")
    printed = server.succeed("shell", "--no-imports", "-c", PRINT_FINGERPRINTS)
    expected = {slug: "True" for _shelf, slug in EVERYTHING} | {"asylum": "None"}
    assert dict(line.split() for line in printed.splitlines()) == expected
