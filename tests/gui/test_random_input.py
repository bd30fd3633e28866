"""Random input never crashes or hangs the real window. docs/internals/development.md tells how to
make a long run."""

import os

import pytest

from harness.monkey import Monkey

EVENTS = int(os.environ.get("CS_RANDOM_EVENTS", 320))
SEED = int(os.environ.get("CS_RANDOM_SEED", 1))


@pytest.mark.parametrize("tab", ["curling", "checkers"])
def test_random_input(app, portal, tab):
    monkey = Monkey(app, portal, 2 * SEED + (tab == "checkers"))
    monkey.start()
    app.activate("win.tab", tab)
    try:
        monkey.run(EVENTS)
    finally:
        print(f"After {monkey.sent} events, of which the last were:", *monkey.trail, sep="\n")
