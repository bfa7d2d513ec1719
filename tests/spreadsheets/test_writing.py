import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from companion.spreadsheets import FileFormat, FileRefusal, tidy, write_sheet
from tests.spreadsheets.helpers import LAYOUT, read

FORMULAS = ["=1+1", "+1", "- a dash", "@SUM(A1)", "\t=1+1", "\r=1+1", "＝1", "#N/A"]
AWKWARD = [*FORMULAS, "'", '"', ",", ";", "\n", " ", "_x000D_", "_x0041", "\x0b", "x005F_", "sep=", "number"]
texts = st.lists(
    st.sampled_from(AWKWARD) | st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=4)
)


def written(remarks, file_format):
    return write_sheet([{"number": "0042", "remark": remark} for remark in remarks], LAYOUT, file_format)


def test_no_cell_of_a_csv_file_begins_like_a_formula():
    rows = csv.DictReader(io.StringIO(written(FORMULAS, FileFormat.CSV).decode("utf-8-sig")))
    assert [row["remark"] for row in rows] == ["'" + text.strip() for text in FORMULAS]


def test_every_cell_of_a_workbook_is_text():
    sheet = load_workbook(io.BytesIO(written(FORMULAS, FileFormat.XLSX))).active
    assert {cell.data_type for row in sheet.rows for cell in row if cell.value} == {"s"}
    assert sheet["A2"].value == "0042"


def test_an_apostrophe_that_guards_nothing_stays():
    assert read("number,remark\n1,'Tis late\n")[0]["remark"] == "'Tis late"


def test_text_too_long_for_a_workbook_is_refused_not_cut():
    with pytest.raises(FileRefusal, match="Row 2, column remark"):
        written(["x" * 40_000], FileFormat.XLSX)


@pytest.mark.parametrize("file_format", FileFormat)
@settings(max_examples=60)
@given(remarks=st.lists(texts.map("".join).map(tidy).filter(bool), max_size=6))
def test_text_comes_back_unchanged(file_format, remarks):
    assert read(written(remarks, file_format)) == [{"number": "0042", "remark": text} for text in remarks]
