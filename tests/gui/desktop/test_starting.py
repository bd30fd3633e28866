"""What the first window does without, to appear quickly."""

import os
from pathlib import Path

import pytest

THEME_HAS_PNGS = any(Path("/usr/share/icons/Adwaita/16x16").glob("actions/*.symbolic.png"))


@pytest.mark.skipif("CS_NEWEST_GTK" in os.environ or not THEME_HAS_PNGS,
                    reason="the icon theme itself is all SVG")
def test_the_svg_renderer_loads_only_when_a_large_icon_is_shown(app):
    def has_svg_renderer():
        return "librsvg" in Path(f"/proc/{app.process.pid}/maps").read_text()

    app.start().wait_for_text("only one solution")
    assert not has_svg_renderer()
    app.click("button", "Delete the Puzzle")
    app.find("button", "Generate a Puzzle…")
    app.wait(has_svg_renderer, "the icon of the empty page")
    app.click("button", "Undo")
