import shutil

import pytest

from tests.browser.offline.tablet import Tablet


@pytest.fixture(scope="package")
def installed(chromium, site, address, tmp_path_factory):
    """A browser's profile after its first visit, to be copied."""
    tablet = Tablet(chromium, tmp_path_factory.mktemp("installed"), address)
    with address.hosting(site):
        tablet.open().wait_until_ready()
    tablet.close()
    return tablet.profile


@pytest.fixture
def new_tablet(chromium, address, tmp_path):
    """Any script error fails the test."""
    tablet = Tablet(chromium, tmp_path / "profile", address)
    yield tablet
    tablet.close()
    shutil.rmtree(tablet.profile, ignore_errors=True)
    assert tablet.errors == []


@pytest.fixture
def tablet(installed, new_tablet):
    """It has the app, and is on the home page. The host has stopped."""
    shutil.copytree(installed, new_tablet.profile, symlinks=True)
    return new_tablet.open()
