"""The designer's tools in the real window."""

import json
import re

from boards import board_on_show, start_with, wait_for_board, write_collection

FIGURES = re.compile(r"Difficulty \d+, \d+ throws")


def test_picks_from_the_gallery_join_the_list_as_one_step(app, tmp_path):
    start_with(app, write_collection(tmp_path / "a.curling", "SG"))
    app.press("ctrl+g")
    app.find("push button", "More")
    assert not app.find("dialog").find_all("label", re.compile("throw"))  # Orca reads them all
    app.press("Right", "space", "Left", "space")
    app.click("push button", "Add 2")
    app.find("label", "3 puzzles")
    app.wait_for_text(re.compile(r"(8|9|10) throws, only one solution"))
    app.press("ctrl+z")
    app.find("label", "1 puzzle")

    app.press("ctrl+g")
    app.click("spin button", "Fewest Throws")
    app.press("ctrl+a")
    app.type("200\n")
    app.wait_for_text("No board of that size takes so many throws")
    app.press("Escape")
    app.wait_until_gone("spin button")


def test_a_picture_is_painted_locked_and_made_into_a_puzzle(app, tmp_path):
    path = write_collection(tmp_path / "a.curling", "/".join(["......."] * 5))
    start_with(app, path)
    for name in "Design", "Symmetry", "Mirror":
        app.click(None, name)
    app.wait_until_gone(None, "Mirror")
    for row, column in (0, 1), (0, 3), (2, 0), (4, 2):
        app.cell(row, column).click()
    picture = ".#.#.#./......./#.....#/......./..#.#.."
    wait_for_board(app, picture)

    app.press("6", "space", "1", "space")
    app.wait_for_text("A locked cell is in the way")
    assert app.focused_name == "Row 5, column 3: block, locked"

    app.click(None, "Design")
    app.click("menu item", "Place the Start and Goal…")
    app.wait_for_text("No good places were found")
    best = app.wait(lambda: (first := app.find("radio button", FIGURES)) == app.focused() and first,
                    "the best one's focus")
    # On GTK 4.8, an announcement may have borrowed the description.
    assert any(re.search(r"\d+ blocks? added", said)
               for said in [best.description, *app.announcements])
    app.press("space", "Return")
    app.wait_for_text(re.compile(r"Placed the start, the goal and \d+ blocks?"))
    assert all(now == "#" for drawn, now in zip(picture, board_on_show(app)) if drawn == "#")

    app.press("ctrl+s")
    app.window.wait_for_name("a.curling – Cornerstone")
    saved = json.loads(path.read_text())["puzzles"][0]
    assert saved["cornerstone-symmetry"] == "mirror"
    assert saved["cornerstone-locked"] == ["......."] * 4 + ["..x.x.."]


def test_tidy_removes_what_it_marks(app, tmp_path):
    start_with(app, write_collection(tmp_path / "a.curling", "S..G#/#...."))
    app.press("t")
    app.wait_for_text("2 blocks change nothing")
    app.click("push button", "Remove")
    app.wait_for_text("Removed 2 blocks")
    wait_for_board(app, "S..G./.....")


def test_the_rating_opens_the_ideas(app, tmp_path):
    start_with(app, write_collection(tmp_path / "a.curling", "G#S.#/...../..#.."))
    app.click("label", "Difficulty 3")
    app.wait_for_text("throw 3")
    app.press("Right", "Right")
    app.wait(lambda: app.focused_name == "Row 1, column 3: stone, returned to for throw 3", "it")


def test_tab_passes_over_folded_options(app):
    app.start(size=(360, 640))
    app.press("ctrl+g")
    app.wait(lambda: (focused := app.focused()) and FIGURES.match(focused.name), "a tile's focus")
    app.press("shift+Tab")
    app.wait(lambda: app.focused_name == "Options", "the focus on Options")
    app.press("Tab")
    app.wait(lambda: FIGURES.match(app.focused_name), "a tile's focus")
    app.press("shift+Tab", "space", "Tab")
    app.wait(lambda: app.focused_name == "Width", "the first field's focus")


def test_a_gallery_closes_from_a_button_that_is_bound_to_it(app):
    app.start()
    app.click(None, "Design")
    app.click("menu item", "Make Harder…")
    app.wait(lambda: FIGURES.match(app.focused_name), "a tile's focus")
    app.wait(lambda: app.focused_name in ("More", "Stop") or app.press("shift+Tab"),
             "the button's focus")
    app.press("Escape")
    app.wait_until_gone("dialog")


def test_a_click_on_a_tile_while_an_option_is_half_typed(app):
    """Leaving the field changes the order, which takes away the tile that is being clicked."""
    app.start()
    app.press("ctrl+g")
    app.wait_for_text("Pick any number")  # until then, better tiles push the first one down
    tile = app.find(None, FIGURES)
    app.desktop.xdotool("mousemove", *app.find("dialog").find("spin button").point(0.1), "click", 1)
    app.press("ctrl+a")
    app.type("7")
    tile.click()
    app.wait(lambda: app.find("dialog").find("spin button").value == 7, "the width to be taken")
    app.press("Escape")
    app.wait_until_gone("dialog")
