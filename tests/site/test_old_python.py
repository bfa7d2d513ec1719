"""This Python poses as an old one."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from django.conf import settings

SENTENCE = "Asylum Companion needs Python 3.11 or later, and this is Python 3.9.2.\n"
POSING = "import sys; sys.version_info, sys.version = (3, 9, 2), '3.9.2 (default)'"
READ_BEFORE_THE_CHECK = ["manage.py", "asylum/__init__.py"]


@pytest.fixture
def run(tmp_path):
    """Runs a command in as much of a checkout as an old Python gets to read."""
    (tmp_path / "sitecustomize.py").write_text(POSING)
    (tmp_path / "asylum").mkdir()
    for name in ["Makefile", "pyproject.toml", *READ_BEFORE_THE_CHECK]:
        shutil.copy(settings.RESOURCES / name, tmp_path / name)
    variables = {"PATH": os.environ["PATH"], "PYTHONPATH": str(tmp_path)}
    return lambda *command: subprocess.run(
        command, cwd=tmp_path, env=variables, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    "script", ["manage.py", Path(sys.executable).with_name("asylum")], ids=["manage", "asylum"]
)
def test_a_command_says_one_sentence(run, script):
    result = run(sys.executable, script)
    assert (result.returncode, result.stdout, result.stderr) == (1, "", SENTENCE)


def test_make_run_says_it_before_it_makes_an_environment(run, tmp_path):
    result = run("make", "run", f"PYTHON={sys.executable}")
    assert result.returncode != 0
    assert result.stderr.startswith(SENTENCE)
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize("name", READ_BEFORE_THE_CHECK)
def test_an_old_python_can_read_as_far_as_the_check(name):
    source = (settings.RESOURCES / name).read_text()
    assert source.isascii()
    nodes = ast.walk(ast.parse(source, feature_version=(3, 4)))
    assert not any(isinstance(node, ast.JoinedStr | ast.FunctionDef) for node in nodes)
