"""The fixtures of the real-window tests. See the harness package."""

import contextlib

import pytest
from gi.repository import GLib

from harness import App, Desktop, Portal
from harness.home import BUILD


def pytest_addoption(parser):
    parser.addoption("--share", default="1/1", help="K/N runs the Kth of every N tests")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    share, shares = map(int, config.getoption("share", "1/1").split("/"))
    items[:] = items[share - 1::shares]


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as shared:
        yield shared


@pytest.fixture
def app(desktop, request):
    """The program, not yet started. A crash, warning or sanitizer report fails the test."""
    # Set up first, the portals outlive the program, which warns of a call left unanswered.
    for name in "portal", "documents":
        if name in request.fixturenames:
            request.getfixturevalue(name)
    with App(desktop) as program:
        yield program


@pytest.fixture
def portal(desktop):
    """Answers the dialogs of a program that was started with portals=True."""
    with Portal(desktop) as running:
        yield running


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    """Shows what the window held when a test failed."""
    report = (yield).get_result()
    program = getattr(item, "funcargs", {}).get("app")
    if report.failed and call.when == "call" and program and program.is_running:
        picture = BUILD / f"failed-{item.originalname}.png"
        with contextlib.suppress(AssertionError, GLib.Error):  # it may be on its way out
            if "DISPLAY" in program.desktop.env:
                program.screenshot(picture)
            report.sections.append(("window", f"{picture}\n{program.texts()}\n{program.log}"))
