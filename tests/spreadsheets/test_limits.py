from companion.spreadsheets import limits, read_file, xlsx_reading
from tests.spreadsheets.helpers import edited, read, refusal, workbook

SMALL = [["number"], [1]]


def test_a_file_over_five_megabytes_is_refused_without_reading_it_all(tmp_path):
    path = tmp_path / "big.csv"
    path.write_bytes(b"number\n1\n".ljust(6 * limits.MEGABYTE))
    data = read_file(path)
    assert len(data) == limits.MAX_BYTES + 1
    assert "limit of 5 MB" in refusal(data)


def test_twenty_thousand_rows_are_read_and_one_more_is_refused():
    full = "Title\nnumber\n" + "1\n\n" * 20_000
    assert len(read(full)) == 20_000
    assert "limit of 20,000 rows" in refusal(full + "1\n")


def test_a_workbook_with_too_many_rows_is_refused_before_it_is_parsed(monkeypatch):
    data = edited(workbook(SMALL), b"</sheetData>", b"<row><c><v>1</v></c></row>" * 30_000 + b"</sheetData>")
    monkeypatch.delattr(xlsx_reading, "load_workbook")
    assert "limit of 20,000 rows" in refusal(data)


def test_a_workbook_one_row_over_the_limit_is_refused_after_reading_only_its_top(monkeypatch):
    full = edited(workbook(SMALL), b"</sheetData>", b"<row><c><v>1</v></c></row>" * 19_999 + b"</sheetData>")
    assert len(read(full)) == 20_000
    monkeypatch.setattr(limits, "MAX_CELLS", 100)
    assert "limit of 20,000 rows" in refusal(
        edited(full, b"</sheetData>", b"<row><c><v>1</v></c></row></sheetData>")
    )


def test_a_header_is_found_below_any_number_of_empty_rows():
    assert read(";;\n \n\n" * 2000 + "number;remark\n1;x") == [{"number": "1", "remark": "x"}]


def test_a_small_workbook_that_unpacks_to_over_fifty_megabytes_is_refused():
    data = edited(workbook(SMALL), b"<sheetData>", b"<sheetData>" + b" " * limits.MAX_UNPACKED_BYTES)
    assert "limit of 50 MB unpacked" in refusal(data)


def test_a_workbook_of_countless_empty_rows_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", 1000)
    data = edited(workbook(SMALL), b'<row r="2"', b'<row r="999999999999"')
    assert "limit of 1,000 cells" in refusal(data)


def test_too_many_filled_columns_are_refused_but_empty_ones_are_not():
    assert read("number" + "," * 1000 + "\n1") == [{"number": "1"}]
    assert "limit of 256 filled columns" in refusal("number" + ",x" * 256 + "\n1,y")


def test_an_overlong_cell_is_a_fault():
    assert "limit of 32,000 characters" in refusal("number,remark\n1," + "x" * 32_001)
