"""Designing in the real window."""

import json
import re

import pytest

from boards import (board_on_show, read_boards, start_with, wait_for_board, write_collection,
                    write_judge_text)

ELEVEN_THROWS = "S.##########G"


def test_open_edit_watch_save_and_reopen(app, tmp_path):
    text = write_judge_text(tmp_path / "contest.txt", "GS", "S..#./...../....G/..#..", "S#G",
                            ELEVEN_THROWS)
    original = text.read_bytes()
    app.trace_leaks()
    app.start(animations=True)
    app.wait_for_text("6 throws, only one solution")
    app.wait_for_text("Throw 2 clears the way for throw 5")

    app.click("push button", "Open")
    app.choose_file(text)
    for answer in ("1 throw", "3 throws", "No solution", "11 throws, over the limit"):
        app.find("label", answer)

    app.click("label", "Puzzle 2")
    app.wait_for_text("3 throws, only one solution")
    app.cell(3, 0).click()
    app.wait_for_text("2 throws, only one solution")
    assert app.window.name.startswith("• contest.txt")

    app.click("push button", "Play the Solution")
    wait_for_board(app, "...#./...../S...G/..#..")
    app.find("push button", "Play the Solution")

    app.click("push button", "Save")
    app.choose_file(tmp_path / "mine")
    app.window.wait_for_name("mine.curling – Cornerstone")
    assert text.read_bytes() == original
    assert read_boards(tmp_path / "mine.curling")[1] == "S..#./...../....G/#.#.."

    app.restart()
    app.click(None, "Recent Files")
    app.click("menu item", "mine.curling")
    app.click("label", "Puzzle 2")
    app.wait_for_text("2 throws, only one solution")


def test_dragging_paints_moves_and_erases(app, tmp_path):
    start_with(app, write_collection(tmp_path / "a.curling", "S...../....../.....G"))
    app.drag(app.cell(1, 0), app.cell(1, 5))
    wait_for_board(app, "S...../######/.....G")
    app.drag(app.cell(1, 1), app.cell(1, 3), button=3)
    app.drag(app.cell(0, 0), app.cell(1, 4), app.cell(2, 2))
    wait_for_board(app, "....../#...##/..S..G")
    app.press("ctrl+z", "ctrl+z")
    wait_for_board(app, "S...../######/.....G")
    app.press("ctrl+z")
    app.window.wait_for_name("a.curling – Cornerstone")


def test_a_press_that_is_no_stroke_paints_nothing(app, tmp_path):
    start_with(app, write_collection(tmp_path / "a.curling", "S...../....../.....G"))
    beside = app.cell(1, 0).point(x=-0.1)
    app.drag(beside, app.cell(1, 1))
    app.drag(app.cell(0, 1), app.cell(0, 2), button=2)
    app.cell(1, 3).click()
    wait_for_board(app, "S...../...#../.....G")

    # Nor does it lead on the stroke that Space has begun.
    app.press("Right")
    with app.desktop.holding("space"):
        app.drag(beside)
    app.cell(2, 0).click()
    wait_for_board(app, "S...../...##./#....G")


def test_keys_alone_edit_and_solve(app, tmp_path):
    start_with(app, write_collection(tmp_path / "a.curling", "S..../....."))
    app.wait_for_text("Place a goal")
    app.press("Right", "Right", "Right", "space", "4", "Right", "space")
    app.wait_for_text("2 throws, only one solution")
    assert app.focused_name == "Row 1, column 5: goal"
    app.wait_to_hear("2 throws, only one solution")

    app.press("w", "Left")
    app.wait(lambda: app.focused_name == "Row 1, column 4: block, 1 throw if changed", "insight")
    app.press("shift+Right", "alt+Down", "ctrl+s")
    app.wait(lambda: read_boards(tmp_path / "a.curling") == ["S..../...#G"], "the save")


@pytest.mark.parametrize("key", ["Tab", "shift+Tab"])
def test_tab_reaches_every_part(app, tmp_path, key):
    start_with(app, write_collection(tmp_path / "a.curling", "S.#G"))
    app.wait_for_text("only one solution")
    wanted = {"Add a Puzzle", "Puzzle List", "Play", "Block", "Details", "Play the Solution",
              "Main Menu", "Row 1, column 1: stone"}

    def tab() -> bool:
        before = app.focused()
        app.press(key)
        wanted.discard(app.wait(lambda: (now := app.focused()) != before and now, "the focus").name)
        return not wanted

    assert any(tab() for _ in range(40)), wanted


def test_limit_is_raised_by_its_button(app, tmp_path):
    start_with(app, write_collection(tmp_path / "a.curling", ELEVEN_THROWS))
    app.wait_for_text("Needs 11 throws, the limit is 10")
    app.click("push button", "Raise the Limit")
    app.wait_for_text("11 throws, only one solution")


def test_copy_and_paste(app, tmp_path):
    app.trace_leaks()
    start_with(app, write_collection(tmp_path / "a.curling", "S#../...G"))
    app.press("ctrl+c")
    app.wait(lambda: app.desktop.clipboard == "S#..\n...G\n", "the board as text")

    app.press("5")
    app.cell(0, 1).click()
    app.press("ctrl+c", "Escape", "Down", "ctrl+v")
    wait_for_board(app, "S#../.#.G")

    app.desktop.clipboard = "2\t\t1\t3\n"
    app.press("Escape", "ctrl+v")
    wait_for_board(app, "S.#G")
    app.find("label", "2 puzzles")

    app.desktop.clipboard = "4 1\n2 0 7 3\n"
    app.press("ctrl+v")
    app.wait_for_text(re.compile("Clipboard.*line 2"))
    app.press("Escape")


def test_a_paste_gives_its_warnings(app, tmp_path):
    app.trace_leaks()
    start_with(app, write_collection(tmp_path / "a.curling", "S#../...G"))
    app.desktop.clipboard = "2 1\n2 3\n0 0\n2 1\n3 2\n"
    app.press("ctrl+v")
    app.wait_for_text("Pasted With Warnings")
    app.press("Escape")
    wait_for_board(app, "SG")


def test_texts_and_size(app, tmp_path):
    path = write_collection(tmp_path / "a.curling", "S.G", "SG")
    start_with(app, path)
    app.click(None, "Details")
    app.find("spin button", "Throw Limit")
    app.type("Tom & Jerry <b> 1\n")
    app.wait_until_gone("spin button", "Throw Limit")
    app.click(None, "Details")
    app.click("page tab", "Collection")
    app.click("text", "Dedication")
    app.type("For Mum")
    app.press("Escape")
    app.wait_until_gone("text", "Dedication")
    app.click(None, "Size")
    app.find("spin button", "Width")
    app.press("Up", "Up", "Escape")
    wait_for_board(app, "S.G..")

    app.click("push button", "Delete the Puzzle")
    app.wait_for_text("Deleted “Tom & Jerry <b> 1”")
    app.press("ctrl+z", "ctrl+s")
    app.wait(lambda: read_boards(path) == ["S.G..", "SG"], "the save")
    assert json.loads(path.read_text())["puzzles"][0]["title"] == "Tom & Jerry <b> 1"
    assert json.loads(path.read_text())["cornerstone-dedication"] == "For Mum"


def test_list_is_reordered_by_dragging(app, tmp_path):
    path = write_collection(tmp_path / "a.curling", "SG", "S.G", "S..G")
    start_with(app, path)
    app.drag_and_drop(app.find("label", "Puzzle 3"), app.find("label", "Puzzle 1"))
    app.window.wait_for_name(re.compile("•"))
    app.press("ctrl+s")
    app.wait(lambda: read_boards(path) == ["S..G", "SG", "S.G"], "the new order")


def test_folds_to_a_phone(app, tmp_path):
    start_with(app, write_collection(tmp_path / "a.curling", "SG", ELEVEN_THROWS), size=(360, 640))
    app.click(None, "Puzzle List")
    app.find("label", "Puzzle 2").hover()
    app.click("push button", "Duplicate the Puzzle")
    app.find("label", "3 puzzles")
    app.click("label", "Puzzle 3")
    for element in (app.find("push button", "Raise the Limit"), app.cell(0, 12),
                    app.find(None, "Design"), app.find(None, "Main Menu")):
        assert element.extents.x + element.extents.width <= 360


def test_typing_replaces_the_first_field_of_a_form(app, tmp_path):
    start_with(app, write_collection(tmp_path / "a.curling", "S.G", title="Old"))
    app.click(None, "Size")
    app.find("spin button")
    app.type("4")
    app.press("Tab", "Escape")
    wait_for_board(app, "S.G.")

    app.click(None, "Details")
    app.find("spin button")
    app.type("New")
    app.find("list item", "New, 1 throw")


@pytest.mark.parametrize("size", [(980, 560), (360, 640)])
def test_an_overlay_s_legend_fits_the_window(app, size):
    app.start(size=size)
    for key, title in ("w", "Throws if"), ("t", "Blocks that"), ("i", "What a player"):
        app.press(key)
        app.wait_for_text(title)
        assert app.image().size == size


@pytest.mark.parametrize("keys, board, cell", [(["2"], "S./../..", "Row 3, column 2: ice"),
                                               (["Tab", "1"], "S..#", "Row 1, column 4: block")])
def test_a_typed_size_cuts_off_the_cursor_s_cell(app, tmp_path, keys, board, cell):
    start_with(app, write_collection(tmp_path / "a.curling", "S..#/..../...G"))
    app.cell(2, 3).click()
    app.click(None, "Size")
    app.find("spin button")
    app.press(*keys, "Escape")
    wait_for_board(app, board)
    app.wait(lambda: app.focused_name == cell, "the cursor to stay on the board")


@pytest.mark.parametrize("animations", [True, False])
def test_the_solution_plays_throw_by_throw_and_pauses(app, tmp_path, animations):
    start_with(app, write_collection(tmp_path / "a.curling", "S." + "#" * 60 + "G", limit=99),
               animations=animations)
    app.wait_for_text("61 throws, only one solution")
    app.press("Return")
    app.wait(lambda: board_on_show(app).startswith("..."), "the third throw")
    app.click("push button", "Pause")
    app.find("push button", "Play the Solution")
    assert "#" in board_on_show(app)
