import gettext
import re
import shutil
import subprocess
import sys

import pytest
from babel.messages import pofile
from django.conf import settings

pytestmark = pytest.mark.parametrize("language", [code for code, _name in settings.LANGUAGES if code != "en"])


def catalogue_path(language, root=settings.RESOURCES):
    return root / "asylum" / "locale" / language / "LC_MESSAGES" / "django.po"


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def messages_of(catalogue):
    return [message for message in catalogue if message.id]


def forms_of(message):
    return list(message.string) if message.pluralizable else [message.string]


def marks_in(text):
    return set(re.findall(r"%\(\w+\)[sd]|%[sd%]|\{\w*\}|</?\w+[^>]*>", text))


@pytest.fixture(scope="module")
def brought_up_to_date(tmp_path_factory):
    """A copy of the source, in which `makemessages` has added every string that is marked."""
    if not shutil.which("xgettext"):
        pytest.skip("GNU gettext is not installed")
    root = tmp_path_factory.mktemp("source")
    for folder in ("asylum", "companion", "templates"):
        shutil.copytree(settings.RESOURCES / folder, root / folder, ignore=shutil.ignore_patterns("*.pyc"))
    command = [sys.executable, "-m", "django", "makemessages", "--all", "--settings", "asylum.settings"]
    subprocess.run(command, cwd=root, check=True, capture_output=True)
    return root


def test_every_string_in_the_source_is_translated(brought_up_to_date, language):
    messages = messages_of(read(catalogue_path(language, brought_up_to_date)))
    assert len(messages) > 1000
    assert [message.id for message in messages if message.fuzzy or not all(forms_of(message))] == []


def test_translations_keep_the_placeholders_and_markup(language):
    catalogue = read(catalogue_path(language))
    for message in messages_of(catalogue):
        original = message.id[-1] if message.pluralizable else message.id
        assert len(forms_of(message)) == (catalogue.num_plurals if message.pluralizable else 1), original
        for form in forms_of(message):
            assert marks_in(form) == marks_in(original), original
            # A straight double quote would end the attribute that a translation may be put into.
            assert form.count('"') <= original.count('"'), original


def test_the_compiled_catalogue_is_up_to_date(language):
    path = catalogue_path(language)
    with path.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)._catalog
    del compiled[""]
    written = {}
    for message in messages_of(read(path)):
        context = f"{message.context}\x04" if message.context else ""
        if message.pluralizable:
            written |= {(context + message.id[0], number): form for number, form in enumerate(message.string)}
        else:
            written[context + message.id] = message.string
    assert compiled == written
