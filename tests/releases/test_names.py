"""What a program could import from a release, it still can."""

import inspect
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from companion.moved import MOVED

NAME_LISTS = sorted(Path(__file__).parent.glob("*/names.txt"))


def released(file):
    for line in file.read_text().splitlines():
        module, name, parameters = re.fullmatch(r"([\w.]+)\.(\w+)(?:\((.*)\))?", line).groups()
        yield module, name, parameters and parameters.split(", ")


def takes(function, parameters):
    """Whether these still come first, with nothing after them that a caller must give."""
    everything = inspect.signature(function).parameters.values()
    named = [each for each in everything if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    old, added = named[: len(parameters)], named[len(parameters) :]
    return [each.name for each in old] == parameters and all(each.default is not each.empty for each in added)


@pytest.mark.parametrize("file", NAME_LISTS, ids=lambda file: file.parent.name)
def test_every_name_imports_from_its_old_path_and_takes_its_old_arguments(file):
    names = list(released(file))
    assert len(names) > 1000
    for module, name, parameters in names:
        found = getattr(import_module(module), name)
        assert not parameters or takes(found, parameters), f"{module}.{name}"


def test_the_table_of_moves_holds_only_what_was_released():
    names = {(module, name) for file in NAME_LISTS for module, name, _parameters in released(file)}
    assert MOVED.keys() <= {module for module, _name in names}
    assert {(old, name) for old, new in MOVED.items() if isinstance(new, dict) for name in new} <= names


def test_a_moved_module_is_the_same_module():
    from companion.campaigns.rules import clock
    from companion.campaigns.rules.sheet import clock as moved

    assert clock is moved


def test_a_star_imports_the_names_that_stayed_and_those_that_left():
    found = {}
    exec("from companion.tables.log import *", found)
    assert {"history_of", "writing"} <= found.keys()


def test_a_name_that_never_was_is_not_found():
    with pytest.raises(ImportError, match="nonsense"):
        from companion.tables.addresses import nonsense  # noqa: F401


def test_a_moved_module_is_still_an_attribute_of_its_old_package():
    program = "import companion.campaigns.rules.decide; print(companion.campaigns.rules.box.NO_SYMBOL)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "none\n"


def test_an_old_path_can_be_a_programs_first_import_and_needs_no_django():
    program = "import sys, companion.campaigns.rules.box as b; print(b.NO_SYMBOL, 'django' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed == "none False\n"
