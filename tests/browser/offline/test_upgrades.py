import pytest
from django.db.migrations.loader import MigrationLoader
from playwright.sync_api import expect

from asylum.offline.building import site as building
from tests.static_site import BASE

MIGRATION = """
from django.db import migrations


def rename_games(apps, editor):
    for table in apps.get_model("tables", "Table").objects.all():
        table.name = {name}
        table.save()


class Migration(migrations.Migration):
    dependencies = {latest}
    operations = [migrations.RunPython(rename_games)]
"""
LOOK_FOR_A_RELEASE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker?.state;
}"""


@pytest.fixture
def later_release(tmp_path, monkeypatch):
    """Builds a release that gives every game a name, by this expression."""

    def build(name):
        app = building._app
        source = MIGRATION.format(name=name, latest=MigrationLoader(None).graph.leaf_nodes())
        migration = {"app/asylum/migrations/9000_later.py": source.encode()}
        monkeypatch.setattr(building, "_app", lambda staged: {**app(staged), **migration})
        building.build_site(tmp_path / "later", BASE)
        return tmp_path / "later"

    return build


def test_a_new_release_waits_for_the_storys_end_and_downloads_only_what_changed(
    tablet, address, later_release
):
    site = later_release("'Migrated'")
    tablet.tap("New campaign", "Start the clock", "Error")
    path = tablet.path
    with address.hosting(site) as host:
        assert tablet.page.evaluate(LOOK_FOR_A_RELEASE) != "activated"
        tablet.close()
        tablet.open(path).tap("Error")
        assert host.pieces_given == []

        tablet.tap("The End")
        expect(tablet.page.get_by_text("Migrated")).to_have_count(0)
        # The first look may join a try that began during the story.
        assert "activated" in (tablet.page.evaluate(LOOK_FOR_A_RELEASE) for _look in range(2))
        assert 0 < len(host.pieces_given) < len(list((site / "pieces").iterdir())) / 4
    tablet.close()
    expect(tablet.open(path).page.get_by_text("Migrated").first).to_be_visible()
    assert tablet.errors_marked == 2
    kept = tablet.page.evaluate("caches.open('asylum /games/asylum/').then((shelf) => shelf.keys())")
    assert len(kept) == 6  # four archives, one snapshot, and the list of them


def test_a_release_that_fails_on_this_devices_games_leaves_the_old_one_playing(
    tablet, address, later_release
):
    site = later_release("1 / 0")
    tablet.tap("New campaign", "Start the clock", "Error", "The End")
    path = tablet.path
    with address.hosting(site) as host:
        assert tablet.page.evaluate(LOOK_FOR_A_RELEASE) == "redundant"
        first_try = list(host.pieces_given)
        tablet.page.evaluate(LOOK_FOR_A_RELEASE)
        assert host.pieces_given == first_try != []
        tablet.close()
        tablet.open(path).tap("Begin story 2", "Start the clock", "Error")
    assert [sheet["errors"] for sheet in tablet.state["sheets"]] == [1, 1]
