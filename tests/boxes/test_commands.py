import io
import json

import pytest
from django.core.management import CommandError, call_command
from openpyxl import load_workbook

from companion.boxes.models import Box
from tests.boxes.helpers import SAMPLE, add_sample, contents

pytestmark = pytest.mark.django_db


def run(*arguments):
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue()


def test_import_then_export_prints_the_file():
    assert "Cards: 14 new, 0 changed, 0 unchanged." in run("import_box", SAMPLE, "--box", "box")
    assert run("export_box", "box") == SAMPLE.read_text(encoding="utf-8")


def test_standard_output_is_utf8_without_a_mark(capsysbinary):
    add_sample()
    call_command("export_box", "box")
    assert capsysbinary.readouterr().out == SAMPLE.read_bytes()


def test_a_dry_run_says_so_and_saves_nothing():
    assert "Nothing was saved" in run("import_box", SAMPLE, "--box", "box", "--dry-run")
    assert not Box.objects.filter(slug="box").exists()


def test_a_list_of_backs_can_be_given_its_part(tmp_path):
    (tmp_path / "backs.txt").write_text("4172\n")
    assert "Part 2, main deck: 6 of 163" in run(
        "import_box", tmp_path / "backs.txt", "--box=asylum", "--part=2"
    )


def test_the_output_files_ending_chooses_the_format(tmp_path):
    run("export_box", "asylum", "--output", tmp_path / "box.XLSX")
    assert load_workbook(tmp_path / "box.XLSX").active["D2"].value == "0001"
    run("import_box", tmp_path / "box.XLSX", "--box", "copy")
    assert contents("copy") == contents("asylum")


def test_the_template_is_a_header_alone():
    header = SAMPLE.read_text(encoding="utf-8").splitlines()[0]
    assert run("export_box", "--template").splitlines() == [f"{header},picture"]


def test_json_is_a_fixture():
    assert json.loads(run("export_box", "asylum", "--format", "json"))[0]["fields"]["envelopes"] == 29


def test_export_never_overwrites_a_file(tmp_path):
    (tmp_path / "mine.csv").write_text("an evening's work")
    with pytest.raises(CommandError, match="Cannot write"):
        run("export_box", "asylum", "--output", tmp_path / "mine.csv")
    assert (tmp_path / "mine.csv").read_text() == "an evening's work"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["import_box", SAMPLE.with_name("missing.csv"), "--box", "box"], "Cannot read .*missing.csv"),
        (["import_box", SAMPLE.parent, "--box", "box"], "Cannot read"),
        (["import_box", SAMPLE, "--box", "my box"], "short name"),
        (["import_box", __file__, "--box", "box"], "Nothing was imported"),
        (["export_box", "nowhere"], "no box “nowhere”. The boxes are: asylum, lights-on, practice"),
        (["export_box", "asylum", "--format", "xlsx"], "--output FILE"),
        (["export_box", "--template", "--format", "json"], "CSV or XLSX"),
    ],
)
def test_a_refusal_is_a_message(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments)


@pytest.mark.parametrize("command", [["export_box", "asylum"], ["export_pack", "--template"]])
@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("x.ods", [], "A .ods file cannot be written. End the name with one of: .csv, .xlsx"),
        ("x.XLS", ["--format=xlsx"], "A .xls file cannot be written"),
        ("x.csv.gz", [], "A .gz file cannot be written"),
        ("x.xlsx", ["--format=csv"], "ends in .xlsx, but --format is csv"),
        ("x.csv", ["--format=xlsx"], "ends in .csv, but --format is xlsx"),
    ],
)
def test_nothing_is_written_under_another_formats_name(tmp_path, command, name, options, cause):
    with pytest.raises(CommandError, match=cause):
        run(*command, "--output", tmp_path / name, *options)
    assert not (tmp_path / name).exists()


def test_a_pack_is_not_written_as_json(tmp_path):
    with pytest.raises(CommandError, match=r"A \.json file cannot be written"):
        run("export_pack", "lights-out", "--output", tmp_path / "pack.json")


def test_an_ending_that_names_no_format_gets_csv_and_a_word(tmp_path, capsys):
    run("export_box", "asylum", "--output", tmp_path / "box.bak")
    assert (tmp_path / "box.bak").read_text(encoding="utf-8-sig").startswith("part,deck")
    assert "so CSV is used" in capsys.readouterr().err
