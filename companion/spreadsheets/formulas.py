"""Keeping text from being run as a formula: an apostrophe goes on with export and comes off with import."""

import re

from django.utils.translation import gettext as _

from companion.spreadsheets.faults import BadCell

FORMULA_START = r"[=+\-@＝＋－＠]"
FORMULA_ERROR = r"#(?:NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A|SPILL!|ERROR!)\Z"
# Text that only looks guarded gets an apostrophe too, so that taking one off is always right.
NEEDS_GUARD = re.compile(rf"'*(?:{FORMULA_START}|{FORMULA_ERROR})")


def guard(text: str) -> str:
    return f"'{text}" if NEEDS_GUARD.match(text) else text


def unguard(cell: str) -> str:
    if re.match(FORMULA_ERROR, cell):
        raise BadCell(_("The spreadsheet took this for a formula and lost it. Type it again after a '."))
    return cell.removeprefix("'") if NEEDS_GUARD.match(cell) else cell
