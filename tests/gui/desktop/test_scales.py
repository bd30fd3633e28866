"""A board has no seams on a scaled screen."""

import pytest

from boards import write_collection
from harness import App
from harness.home import IS_NEWEST
from harness.wayland import ScaledScreen

pytestmark = [pytest.mark.newest,
              pytest.mark.skipif(not IS_NEWEST, reason="GTK 4.8 has no fractional scales")]

SCREEN = (1800, 1500)
FAINTEST_SEAM = 2  # of 255


def strongest_hairline(picture):
    """How far a whole row or column of pixels stands out from those two pixels to either side."""
    gray = picture.convert("L")
    profiles = [list(gray.resize(size, resample=4).getdata())  # 4 averages
                for size in ((gray.width, 1), (1, gray.height))]
    return max(max(min(before, after) - shade, shade - max(before, after))
               for shades in profiles
               for before, shade, after in zip(shades, shades[2:], shades[4:]))


@pytest.mark.parametrize("renderer", ["cairo", "gl"])
def test_no_line_crosses_a_cell(renderer):
    with ScaledScreen(SCREEN) as screen, App(screen) as app:
        app.start(write_collection(app.home / "rink.curling", "S..G/..../..../...."),
                  renderer=renderer, dark=False)
        app.wait_for_text("1 throw")
        for scale in (1, 1.25, 1.5, 2):
            screen.set_scale(scale)
            app.wait(lambda: app.window.extents.width == SCREEN[0] / scale, f"a scale of {scale}")
            picture = screen.image()
            for place in (1, 2, 3):
                x, y, width, height = app.cell(place, place).extents
                assert width > 80
                inside = [round(edge * scale)
                          for edge in (x + 5, y + 5, x + width - 5, y + height - 5)]
                assert strongest_hairline(picture.crop(inside)) < FAINTEST_SEAM, scale
