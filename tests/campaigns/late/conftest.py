import pytest

from tests.campaigns.late.evening import Evening


@pytest.fixture
def sample(clock):
    return Evening(clock, "sample")


@pytest.fixture
def real(clock):
    return Evening(clock, "asylum")
