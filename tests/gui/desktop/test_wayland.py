"""The window works on Wayland. Weston runs in an X window, and passes on its clicks and keys."""

import pytest

from harness import App, Desktop, wait_for


@pytest.fixture
def app():
    with Desktop() as desktop:
        # The kiosk shell gives the program the whole of Weston's window, so coordinates agree.
        desktop.spawn("weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so",
                      "--use-pixman", "--no-config", "--socket=wayland-test", "--width=1000",
                      "--height=750")
        wait_for((desktop.folder / "wayland-test").exists, "Weston")
        with App(desktop) as program:
            yield program


def test_clicks_keys_and_drawing(app):
    boards = app.home / "boards.txt"
    boards.write_text("S..G\n....\n")
    app.start(boards, env={"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": "wayland-test",
                           "DISPLAY": ""})
    app.wait_for_text("1 throw")
    cell = app.cell(0, 2)
    x, y, width, height = cell.extents
    middle = (x + width // 2, y + height // 4)
    ice = app.image().getpixel(middle)

    cell.click()
    cell.wait_for_name("Row 1, column 3: block")
    app.wait_for_text("2 throws")
    app.wait(lambda: app.image().getpixel(middle) != ice, "the block to be drawn")

    app.press("ctrl+z")
    cell.wait_for_name("Row 1, column 3: ice")
    app.click("button", "Main Menu")
    app.find("menu item", "Preferences")
    app.press("Escape")
    app.wait_until_gone("menu item")
