import pytest

from companion.boxes.models import Box
from tests.boxes.helpers import add_sample


@pytest.fixture(autouse=True)
def _database(db):
    """Every page of the admin reads it."""


@pytest.fixture
def box():
    add_sample()
    return Box.objects.get(slug="box")


@pytest.fixture
def real_box():
    return Box.objects.get(slug="asylum")
