import datetime

from tests.spreadsheets.helpers import edited, read, refusal, workbook

TABLE = [["number", "remark"], [1, "one"]]
ROWS = [{"number": "1", "remark": "one"}]


def test_typed_cells_become_text():
    rows = [
        ["Title"],
        [],
        [None, "Number", "Remark"],
        [None, 58.0, 1.5],
        [None, 0, datetime.date(2025, 2, 1)],
    ]
    assert read(workbook(rows)) == [
        {"number": "58", "remark": "1.5"},
        {"number": "0", "remark": "2025-02-01 00:00:00"},
    ]


def test_the_table_may_be_on_any_sheet():
    assert read(workbook([["Read me"], [2025]], TABLE)) == ROWS


def test_two_sheets_with_a_table_are_refused_by_name():
    assert "“Sheet 1”, “Sheet 2”" in refusal(workbook(TABLE, TABLE))


def test_a_hidden_sheet_is_passed_over():
    assert read(workbook(TABLE, [["number"], [9]], hidden=[2])) == ROWS


def test_a_formula_gives_its_saved_result():
    data = workbook([*TABLE, [], ["=A2+1", "two"]])
    assert read(edited(data, b"</f><v />", b"</f><v>2</v>"))[1] == {"number": "2", "remark": "two"}


def test_a_formula_whose_result_is_empty_text_is_an_empty_cell():
    data = workbook([["number", "remark"], [1, '=""']])
    assert read(edited(data, b'<c r="B2">', b'<c r="B2" t="str">')) == [{"number": "1"}]


def test_a_formula_with_no_saved_result_is_not_lost():
    assert read(workbook([["number", "remark"], [1, "=1+1"]]))[0]["remark"] == "=1+1"


def test_a_wrongly_recorded_size_loses_no_rows():
    assert read(edited(workbook(TABLE), b'ref="A1:B2"', b'ref="A1:A1"')) == ROWS


def test_what_a_database_cannot_hold_is_a_fault():
    assert "Row 2, column remark" in refusal(workbook([["number", "remark"], [1, "a_xD800_"]]))


def test_a_cut_off_workbook_is_refused():
    assert "damaged" in refusal(workbook(TABLE)[:-100])


def test_xml_entities_are_not_expanded():
    data = edited(workbook(TABLE), b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet')
    assert "damaged" in refusal(data)
