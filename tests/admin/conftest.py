import pytest

from companion.boxes.models import Box
from tests.boxes.helpers import add_sample


@pytest.fixture(autouse=True)
def _quick_passwords(db, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def box():
    add_sample()
    return Box.objects.get(slug="box")


@pytest.fixture
def real_box():
    return Box.objects.get(slug="asylum")
