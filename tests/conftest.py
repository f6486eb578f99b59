import os
import re
import sys

import pytest
from hypothesis import settings

from tests.session.tab import forget_reviews

# Derandomised, so that a run fails or passes the same way on every machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

GOOD_REASONS_TO_SKIP = "GCC|C compiler" + ("|POSIX" if os.name == "nt" else "")
# The solver is built with GCC on Linux.
collect_ignore = [] if sys.platform == "linux" else ["solver"]


def pytest_addoption(parser):
    parser.addoption(
        "--no-skips",
        action="store_true",
        help="fail a test that is skipped, unless it needs a C compiler",
    )


def refuse_skip(report, config):
    excused = re.search(GOOD_REASONS_TO_SKIP, str(report.longrepr))
    if report.skipped and config.getoption("--no-skips") and not excused:
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return refuse_skip((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return refuse_skip((yield), collector.config)


@pytest.fixture
def quick_coach(monkeypatch):
    """Reviews with a twentieth of the nodes, for tests of what is done with them."""
    monkeypatch.setattr("bohnen.coach.review.NODES_A_PLY", 1_000)
    forget_reviews()
    yield
    forget_reviews()
