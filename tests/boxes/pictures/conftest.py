import pytest

from tests.boxes.illustrated import install_illustrated


@pytest.fixture
def box(db):
    return install_illustrated()


@pytest.fixture
def own_box(admin_user):
    return install_illustrated("own", author=admin_user.username)
