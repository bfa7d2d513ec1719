import io

import pytest
from django.core.management import CommandError, call_command

from companion.boxes.models import Box
from companion.boxes.sealed import FOR_THE_ADMIN, seal
from companion.boxes.whole import load_whole
from tests.boxes.illustrated import illustrated, install_illustrated
from tests.boxes.sealed.files import known_only_by_name, members

pytestmark = pytest.mark.django_db


def run(*arguments):
    call_command(*map(str, arguments), stdout=(printed := io.StringIO()))
    return printed.getvalue()


def test_a_box_goes_out_without_its_author_and_comes_in_under_any_ending(tmp_path):
    install_illustrated(author="lovelace")
    run("export_box", "laundry", "--output", tmp_path / "x.asylumbox")
    file = (tmp_path / "x.asylumbox").rename(tmp_path / "x.zip")
    assert b"lovelace" not in members(file.read_bytes())["box.json"]
    assert "would be made" in run("import_box", file, "--box", "new", "--dry-run")
    assert not Box.objects.filter(slug="new").exists()
    assert "Pictures: 11 new" in run("import_box", file, "--box", "new")
    assert load_whole(Box.objects.get(slug="new")) == illustrated()


def test_a_folder_replaces_a_box_only_when_told_to(tmp_path):
    box = install_illustrated()
    (tmp_path / "box.toml").write_text('name = "Blank"')
    assert "Cards removed: 10." in run("import_box", tmp_path, "--box", "laundry", "--dry-run")
    with pytest.raises(CommandError, match="--replace"):
        run("import_box", tmp_path, "--box", "laundry")
    assert "Updated the box" in run("import_box", tmp_path, "--box", "laundry", "--replace")
    assert not box.parts.exists()


def test_a_folder_may_be_named_by_its_description(tmp_path):
    (tmp_path / "box.toml").write_text('name = "Blank"')
    run("import_box", tmp_path / "box.toml", "--box", "new")
    assert Box.objects.get(slug="new").name == "Blank"


def test_a_file_that_only_its_name_shows_to_be_sealed_gets_a_sealed_files_reason(tmp_path):
    for data, reason in known_only_by_name():
        (tmp_path / "X.ASYLUMBOX").write_bytes(data)
        with pytest.raises(CommandError, match=reason):
            run("import_box", tmp_path / "X.ASYLUMBOX", "--box", "new")


def test_a_file_over_the_limit(tmp_path):
    with (tmp_path / "x.asylumbox").open("wb") as file:
        file.write(seal(illustrated()))
        file.truncate(FOR_THE_ADMIN.file_bytes * 10)
    with pytest.raises(CommandError, match="over the limit of 80 MB"):
        run("import_box", file.name, "--box", "new")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("export_box practice --format asylumbox", "Add --output"),
        ("export_box practice --format csv --output {}/x.asylumbox", "Make them agree"),
        ("export_box nowhere --output {}/x.asylumbox", "There is no box"),
        ("export_box --template --output {}/x.asylumbox", "CSV or XLSX"),
        ("export_pack lights-out --output {}/x.asylumbox", "cannot be written"),
        ("import_box {} --box new --part 2", "names its own parts"),
    ],
)
def test_arguments_that_do_not_fit(tmp_path, arguments, reason):
    with pytest.raises(CommandError, match=reason):
        run(*(each.format(tmp_path) for each in arguments.split()))
    assert list(tmp_path.iterdir()) == []
