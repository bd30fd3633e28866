"""A passing message covers nothing, moves nothing, and offers only what still applies."""

import re

import pytest

from boards import write_collection
from harness.home import IS_NEWEST


@pytest.mark.parametrize("look", [{}, {"size": (360, 640), "large_text": True}], ids=str)
def test_a_message_covers_and_moves_nothing(app, tmp_path, look):
    app.start(write_collection(tmp_path / "two.curling", "S.G", "S.G"), **look)
    app.wait_for_text("only one solution")
    others = [app.find("grid"), app.find("push button", "Play the Solution")]
    before = [each.extents for each in others]
    app.press("ctrl+Delete")
    toast = app.find("label", "Deleted “Puzzle 1”")
    top = app.wait(lambda: toast.extents.y, "the message to be laid out")
    assert [each.extents for each in others] == before
    assert all(box.y + box.height <= top for box in before)
    app.press("ctrl+z")


@pytest.mark.skipif(IS_NEWEST, reason="its toasts are sound")
def test_about_shows_none_of_libadwaitas_toasts(app):
    app.trace_leaks()
    app.start(animations=False)  # GTK 4.8 leaks as About's pages slide
    app.activate("app.about")
    app.click("label", re.compile(r"^\d+\.\d+\.\d+$"))
    app.click(None, "Legal")
    app.wait_for_text("warranty")
    assert not app.find_all(None, re.compile("Copied"))
