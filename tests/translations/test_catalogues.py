import re
from functools import cache

import pytest
from django.conf import settings

from tools import translations

AREAS = translations.areas()
source_strings = cache(translations.source_strings)

pytestmark = [
    pytest.mark.parametrize("language", [code for code, _name in settings.LANGUAGES if code != "en"]),
    pytest.mark.parametrize("area", AREAS, ids=[area.folder.parent.name for area in AREAS]),
]


def marks_in(text):
    return set(re.findall(r"%\(\w+\)[sd]|%[sd%]|\{\w*\}|</?\w+[^>]*>", text))


def test_every_string_in_the_source_is_translated(area, language):
    catalogue = translations.read(area, language)
    catalogue.update(source_strings(area), no_fuzzy_matching=True)
    assert len(catalogue) > 0
    assert [message.id for message in translations.untranslated(catalogue)] == []


def test_translations_keep_the_placeholders_and_markup(area, language):
    catalogue = translations.read(area, language)
    for message in filter(lambda message: message.id, catalogue):
        original = message.id[-1] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else [message.string]
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1), original
        for form in forms:
            assert marks_in(form) == marks_in(original), original
            # A straight double quote would end the attribute that a translation may be put into.
            assert form.count('"') <= original.count('"'), original


def test_the_compiled_catalogue_is_up_to_date(area, language):
    assert area.path(language, ".mo").read_bytes() == translations.compiled(translations.read(area, language))
