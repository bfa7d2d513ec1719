"""Which tests run where. Most markers follow from a test's fixtures, so nobody has to remember them."""

import os

import pytest

STARTS_PROCESSES = {"migrated", "install", "cluster"}
USES_DATABASE = {"db", "transactional_db", *STARTS_PROCESSES}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        for marker in _markers_of(item):
            item.add_marker(marker)
    # A test that is marked with one engine is left out on the other, and does not count as skipped.
    other_engine = "sqlite" if os.environ["DATABASE_URL"] else "postgres"
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(other_engine)])
    items[:] = [item for item in items if not item.get_closest_marker(other_engine)]


def _markers_of(item):
    fixtures = set(item.fixturenames)
    if fixtures & STARTS_PROCESSES:
        yield "e2e"
    if (
        fixtures & USES_DATABASE
        or item.get_closest_marker("django_db")
        or item.get_closest_marker("postgres")
    ):
        yield "database"
    if {"browser", "engines"} & set(item.path.relative_to(item.config.rootpath).parts):
        yield "browser"


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter.stats.get("skipped"):
        reporter.write_line("\nA skipped test fails CI.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
