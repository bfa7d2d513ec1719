import pytest

from companion.spreadsheets import FileRefusal, Layout, read_sheet
from tests.spreadsheets.helpers import LAYOUT, read, refusal

CLEAN = "number,full_name\n1,Zoë’s café\n2,Bo\n"
ROWS = [{"number": "1", "full_name": "Zoë’s café"}, {"number": "2", "full_name": "Bo"}]

SAME_TABLE = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "declared separator": "sep=:\n" + CLEAN.replace(",", ":"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "header in another case": " NUMBER , Full Name \n1,Zoë’s café\n2,Bo",
    "columns in another order": "full_name,number\nZoë’s café,1\nBo,2\n",
    "title with other separators": "Names, old, new, and more\n\n" + CLEAN.replace(",", ";"),
    "title that is a column's name": "Number\n" + CLEAN,
    "empty rows and columns": ",,,\n,number,,full_name,\n\n,1,,Zoë’s café,\n,,,,\n,2,,Bo,\n",
    "row numbers in the margin": ",number,full_name\n0,1,Zoë’s café\n1,2,Bo\n",
    "padded quotes": 'number,full_name\n "1" , "Zoë’s café" \n2,Bo\n',
    "two files joined": "number,full_name\n1,Zoë’s café\n\ufeffnumber,full_name\n2,Bo\n",
}


@pytest.mark.parametrize("form", SAME_TABLE)
def test_a_table_is_the_same_however_it_is_laid_out(form):
    assert read(SAME_TABLE[form]) == ROWS


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_table_is_the_same_in_any_usual_encoding(encoding):
    assert read(CLEAN.encode(encoding)) == ROWS


@pytest.mark.parametrize("text", ["7\n42\n", "My list\n\n7\n42", "7;;\n42;;\n", ",7\n,42\n"])
def test_a_bare_column_of_numbers_needs_no_header(text):
    assert read(text) == [{"number": "7"}, {"number": "42"}]


def test_a_mistyped_first_number_is_not_taken_for_a_title():
    assert read("O007\n42\n")[0] == {"number": "O007"}


def test_a_layout_without_a_bare_column_needs_its_header():
    with pytest.raises(FileRefusal, match="No header row"):
        read_sheet(b"7\n42\n", Layout(("number",), required=("number",)))


def test_a_quoted_cell_keeps_its_separators_quotes_and_lines():
    assert read('number,remark\r\n1,"a, ""b"" , ""c""\r\n\r\nd"')[0]["remark"] == 'a, "b" , "c"\n\nd'


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    sheet = read_sheet(b'Title\n\nnumber,remark\n1,"two\nlines"\n\n2,\n', LAYOUT)
    assert [row.number for row in sheet.rows] == [4, 6]


def test_an_unknown_column_is_left_out_with_a_note():
    sheet = read_sheet(b"number,shelf\n1,top\n", LAYOUT)
    assert sheet.rows[0].cells == {"number": "1"}
    assert "“shelf”" in sheet.notes[0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "The file is empty"),
        (" \n,,\n", "The file is empty"),
        ("id,name\n1,Bo\n", "No header row"),
        ("1,420\n1,188\n", "No header row"),
        ("number,remarc\n1,x\n", "Row 1, “remarc”: No column has this name. Is it “remark”?"),
        ("number,Number\n1,2\n", "Two columns have this name"),
        ("number,remark\n1,well, well\n", "Row 2, column 3, “well”: This column has no name"),
        ("1,x\nnumber,remark\n2,y\n", "Row 1, column number, “1”: This is above the header"),
        ('number,remark\n1,ok\n2,"open\n3,lost\n', "Row 3: A quotation mark is unclosed"),
        (
            "number,remark\n1,#NAME?\n",
            "Row 2, column remark, “#NAME?”: The spreadsheet took this for a formula",
        ),
        (
            CLEAN.encode() + b"3,\xe9\n",
            "not in a text encoding that can be read. Save it as CSV UTF-8 or XLSX",
        ),
        (b"number\n1\x00\n", "line 2 holds a zero byte"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old XLS workbook"),
    ],
)
def test_a_refusal_names_the_cause(data, cause):
    assert cause in refusal(data)


def test_a_quoted_value_is_one_short_harmless_line():
    message = refusal('number\n1,"\x1b[2J\n' + "x" * 500 + '"\n')
    assert message.isprintable()
    assert "x" * 100 not in message
