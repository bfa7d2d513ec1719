import re
from importlib.metadata import requires

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError

from asylum.environment import checked_path
from asylum.offline.building import libraries
from asylum.offline.building.site import build_site

ONLY_FOR_A_SERVER = {"a2wsgi", "ifaddr", "uvicorn", "wakepy", "whitenoise"}


def test_every_dependency_goes_to_the_device_or_is_a_servers():
    always = (each for each in requires("asylum-companion") if "extra" not in each)
    assert {re.match(r"[\w-]+", each)[0] for each in always} - ONLY_FOR_A_SERVER == set(libraries.NEEDED)


def test_libraries_come_with_their_own_dependencies_and_only_our_languages():
    names = libraries.files_of(libraries.needed_libraries())
    assert {"sqlparse/__init__.py", "django/conf/locale/ru/LC_MESSAGES/django.mo"} <= set(names)
    assert [name for name in names if re.search(r"/es/LC_|\.so$|/gis/", name)] == []


def test_without_node_it_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CommandError, match=r"needs Node\.js"):
        build_site(tmp_path / "site", "/")
    assert list(tmp_path.iterdir()) == []


def test_another_site_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    with pytest.raises(CommandError, match=r"index\.html of its own"):
        build_site(tmp_path, "/")
    with pytest.raises(CommandError, match="is a file"):
        build_site(tmp_path / "index.html", "/")
    assert (tmp_path / "index.html").read_text() == "Mine"


@pytest.mark.parametrize(
    ("typed", "path"), [("", "/"), ("/", "/"), ("play", "/play/"), ("/a/b.c/", "/a/b.c/")]
)
def test_a_base_path_is_read_with_or_without_its_slashes(typed, path):
    assert checked_path(typed, "--base") == path


@pytest.mark.parametrize("typed", ["https://example.org/play/", "/a b/", "/../", "/é/", '/"/'])
def test_what_is_no_plain_path_is_refused(typed):
    with pytest.raises(ImproperlyConfigured, match="--base must be a path"):
        checked_path(typed, "--base")
