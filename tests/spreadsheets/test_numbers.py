import pytest

from companion.spreadsheets import BadCell, whole_number, whole_numbers

FOUR_DIGITS = range(10_000)


@pytest.mark.parametrize(
    "cell", ["58", "0058", "58.0", "58,00", "'0058", '="0058"', "５８", "٥٨", "5.80E+01"]
)
def test_a_number_may_be_dressed_in_many_ways(cell):
    assert whole_number(cell, FOUR_DIGITS) == 58


@pytest.mark.parametrize("cell", ["1,188", "1.188", "1 188", "1\u202f188", "1'188", "1,188.00"])
def test_a_thousands_mark_is_dropped(cell):
    assert whole_number(cell, FOUR_DIGITS) == 1188


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("58.5", "one whole number from 0 to 9999"),
        ("-1", "one whole number"),
        ("10000", "one whole number"),
        ("1 2", "one whole number"),
        ("²", "one whole number"),
        pytest.param("9" * 5000, "one whole number", id="thousands of digits"),
        ("1.000", "decimal point"),
        ("1.19E+03", "rounded"),
    ],
)
def test_a_bad_number_is_refused_with_its_cause(cell, cause):
    with pytest.raises(BadCell, match=cause):
        whole_number(cell, FOUR_DIGITS)


@pytest.mark.parametrize(
    "cell", ["1188 75", "1188,0075", "1188; 75;", "1188/75", "1188\n75.0", "1188 75 1188"]
)
def test_a_list_keeps_its_order_whatever_parts_it(cell):
    assert whole_numbers(cell, FOUR_DIGITS) == [1188, 75]


@pytest.mark.parametrize(("cell", "numbers"), [("58,0", [58]), ("1.188", [1188]), ("75,188", [75, 188])])
def test_a_list_with_one_sensible_reading_gets_it(cell, numbers):
    assert whole_numbers(cell, FOUR_DIGITS) == numbers


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("1,188", "one number or two"),
        ("75.1188", "with spaces between"),
        ("75 or 1188", "with spaces between"),
        (";", "with spaces between"),
        ("1/2/2025", "date"),
        ("2025-02-01 00:00:00", "date"),
        ("01-Feb", "date"),
    ],
)
def test_a_doubtful_list_is_refused_with_its_cause(cell, cause):
    with pytest.raises(BadCell, match=cause):
        whole_numbers(cell, FOUR_DIGITS)
