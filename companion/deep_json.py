"""JSON that must not be parsed. Under Pyodide, nesting that is too deep is the end of Python itself."""

import re
from itertools import accumulate, islice

ALL_BUT_BRACKETS = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)++', re.DOTALL)
# Up to the next comma or opening bracket that is not in a text. It cannot fail, so it never reads twice.
UP_TO_A_VALUE = re.compile(r'(?:[^",\[{]++|"(?:[^"\\]++|\\.)*+"?)*+.?', re.DOTALL)
DEEPEST = 50


def has_more_values_than(most: int, text: str) -> bool:
    """Once parsed, a heap of tiny values takes many times its size in memory."""
    return any(islice(UP_TO_A_VALUE.finditer(text), most, None))


def is_nested_too_deeply(text: str, most_brackets: int | None = None) -> bool:
    brackets = islice(ALL_BUT_BRACKETS.sub("", text), most_brackets)
    return max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) > DEEPEST
