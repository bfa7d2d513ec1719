import pytest

from companion.irongate.packs.importing import import_pack
from companion.irongate.packs.models import Pack
from tests.packs.helpers import SAMPLE


@pytest.fixture
def pack(db):
    """It seats three, and each of its secrets begins with "secret-"."""
    import_pack(SAMPLE.read_bytes(), "pack")
    return Pack.objects.get(slug="pack")
