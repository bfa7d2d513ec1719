import os

import pytest

from tests.engines import firefox, script_errors, webkit
from tests.engines.proxy import proxy_to
from tests.engines.tablet import Tablet


@pytest.fixture(scope="package", params=[webkit, firefox], ids=["webkit", "firefox"])
def engine(request):
    return request.param


@pytest.fixture(scope="package")
def log(engine, tmp_path_factory):
    """What the browser prints."""
    return tmp_path_factory.mktemp("log") / "browser.log"


@pytest.fixture(scope="package")
def driver(engine, log, server, address, tmp_path_factory):
    """One browser for all of an engine's tests, with none of the developer's settings."""
    home = str(tmp_path_factory.mktemp("home"))
    environment = {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8"}
    with pytest.MonkeyPatch.context() as patch, proxy_to(server, address) as proxy_port:
        patch.setenv("no_proxy", "localhost")  # or Selenium would call its driver through any http_proxy
        with engine.launch(proxy_port, log, environment) as driver:
            yield driver


@pytest.fixture
def tablet(driver, log, server):
    """The home page, on a first visit. Any script error fails the test."""
    tablet = Tablet(driver, server)
    yield tablet
    errors = script_errors.take(driver, log)
    tablet.put_away()
    assert errors == []
