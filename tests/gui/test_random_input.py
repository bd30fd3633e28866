"""Random input never crashes or hangs the real window. docs/internals/development.md tells how to
make a long run."""

import os

import pytest

from harness import Desktop
from harness.monkey import Monkey

pytestmark = pytest.mark.newest

EVENTS = int(os.environ.get("CS_RANDOM_EVENTS", 320))
SEED = int(os.environ.get("CS_RANDOM_SEED", 1))


@pytest.fixture
def desktop():
    """One of its own, since it may be left with Num Lock on."""
    with Desktop() as own:
        yield own


@pytest.mark.parametrize("tab", ["curling", "checkers"])
def test_random_input(app, portal, tab):
    monkey = Monkey(app, portal, 2 * SEED + (tab == "checkers"))
    monkey.start()
    app.activate("win.tab", tab)
    try:
        monkey.run(EVENTS)
    finally:
        print(f"After {monkey.sent} events, of which the last were:", *monkey.trail, sep="\n")
