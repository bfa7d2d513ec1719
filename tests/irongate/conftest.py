import pytest

from tests.irongate.friends import Friends


@pytest.fixture
def friends(db):
    return Friends()
