"""The installed Flatpak, in its sandbox."""

import json
import os

import pytest

from harness.documents import ACCESS_LIST, DEFAULT_LIST, share, traits
from harness.home import APP_ID, BUILD

BOARDS = "2 1\n2 3\n0 0\n"
COLLECTION = {
    "format": "cornerstone-curling", "version": 1, "title": "Sandboxed",
    "puzzles": [{"title": "First", "rows": ["S....G", "......", "......", "......"]}],
}


def rows_in(path):
    return json.loads(path.read_text())["puzzles"][0]["rows"]


def private_files(app, pattern):
    return list((app.home / ".var/app" / APP_ID).glob(pattern))


def add_block(app, row, column):
    cell = app.find("grid", "Curling board").cell(row, column)
    cell.click()
    cell.wait_for_name(f"Row {row + 1}, column {column + 1}: block")


def save(app, path, rows):
    app.press("ctrl+s")
    app.wait(lambda: not app.window.name.startswith("•"), "the save")
    assert rows_in(path) == rows


def open_file(app, path):
    app.press("ctrl+o")
    app.choose_file(path)
    app.wait(lambda: app.window.name.startswith(path.name), "the file")


def test_a_strangers_file_keeps_its_link_and_access_list(app):
    path, twin = app.home / "puzzles.curling", app.home / "twin.curling"
    path.write_text(json.dumps(COLLECTION))
    os.link(path, twin)
    app.start()
    open_file(app, path)
    app.click("button", "Edit")  # it was not saved here, so it opens in Play
    app.wait_for_text("1 throw")

    add_block(app, 0, 2)
    save(app, twin, ["S.#..G", "......", "......", "......"])
    twin.unlink()
    share(path, ACCESS_LIST)
    before = traits(path)
    add_block(app, 0, 4)
    save(app, path, ["S.#.#G", "......", "......", "......"])
    assert traits(path) == before


def with_row(row):
    return ["." * 8] * 4 + [row] + ["." * 8] * 3


def test_a_designer_draws_saves_and_comes_back(app):
    folder = app.home / "shared"
    folder.mkdir()
    share(folder, DEFAULT_LIST)
    first = folder / "first.curling"
    app.start()
    app.press("ctrl+n")
    app.wait_for_text("Place a start")
    for tool, column in ("3", 1), ("4", 6):
        app.press(tool)
        app.cell(4, column).click()
    app.press("1")
    app.wait_for_text("1 throw")
    add_block(app, 4, 3)
    app.wait_for_text("2 throws")
    app.activate("win.save-as")
    app.choose_file(first)
    app.wait(lambda: app.window.name.startswith(first.name), "the first save")
    before = traits(first)

    add_block(app, 4, 5)
    app.wait_for_text("3 throws")
    save(app, first, with_row(".S.#.#G."))
    assert ACCESS_LIST in before and traits(first) == before
    app.screenshot(BUILD / "curling.png")

    # In whatever folder the dialog offers, and then in the one that comes back for the ending.
    app.activate("win.save-as")
    app.accept_offered_folder("second")
    app.accept_offered_folder()
    app.wait(lambda: app.window.name.startswith("second.curling"), "Save As")
    [second] = app.desktop.folder.rglob("second.curling")
    add_block(app, 4, 4)
    save(app, second, with_row(".S.###G."))

    app.restart()
    for path, answer in (first, "3 throws"), (second, "4 throws"):
        open_file(app, path)
        app.wait_for_text(answer)
    assert [path.name for path in folder.iterdir() if path != second] == [first.name]


def test_settings_drafts_and_the_game_outlive_a_kill(app):
    app.start(size=(900, 640))
    app.restart()
    assert app.window.extents[2:] == (900, 640)

    app.press("ctrl+n")
    add_block(app, 0, 0)
    app.wait(lambda: private_files(app, "data/cornerstone/drafts/*.curling"), "the draft")

    app.click("tab", "Checkers")
    board = app.find("grid", "Checkers Board")
    board.cell(2, 2).click()
    board.cell(2, 3).click()
    app.wait(lambda: any(len(json.loads(game.read_text())["moves"]) == 2
                         for game in private_files(app, "data/cornerstone/checkers/*.checkers")),
             "the computer's answer to be stored")
    app.screenshot(BUILD / "checkers.png")

    app.kill()
    app.start()
    app.activate("win.tab", "curling")
    app.wait(lambda: app.cell(0, 0).name == "Row 1, column 1: block", "the draft to come back")
    app.click("tab", "Checkers")
    assert "black piece" in app.find("grid", "Checkers Board").cell(2, 3).name


def test_the_command_line_reads_standard_input(sandboxed):
    assert sandboxed("cornerstone-cli", "solve", text=BOARDS).stdout == "1\n"


def test_the_command_line_sees_only_forwarded_files(sandboxed, tmp_path):
    path = tmp_path / "boards.txt"
    path.write_text(BOARDS)
    assert sandboxed("cornerstone-cli", "solve", path).returncode == 1
    assert sandboxed("cornerstone-cli", "solve", "@@", path, "@@").stdout == "1\n"


@pytest.mark.parametrize("output", [
    "out.html", "/tmp/out.html", "/dev/shm/out.html", "/home/me/Documents/out.html",
    f"/run/user/{os.getuid()}/out.html",
])
def test_an_output_that_would_vanish_is_refused(sandboxed, tmp_path, output):
    (tmp_path / "in.txt").write_text(BOARDS)
    result = sandboxed("cornerstone-cli", "convert", "@@", "in.txt", "@@", output)
    assert result.returncode == 1
    assert "would vanish" in result.stderr and "--filesystem" in result.stderr


def test_the_ways_to_an_output_that_work(sandboxed, tmp_path):
    def convert(*arguments, **keywords):
        result = sandboxed("cornerstone-cli", "convert", *arguments, **keywords)
        assert result.returncode == 0, result.stderr
        return result.stdout

    (tmp_path / "in.txt").write_text(BOARDS)
    page = convert("--format=html", "@@", "in.txt", "@@", "-")
    assert page.lower().startswith("<!doctype html>")
    assert convert("--format=html", "@@", "in.txt", "@@", "/dev/stdout") == page

    convert("in.txt", "seen.html", options=[f"--filesystem={tmp_path}"])
    (tmp_path / "lent.html").touch()
    convert("@@", "in.txt", "lent.html", "@@")
    assert (tmp_path / "seen.html").read_text() == (tmp_path / "lent.html").read_text() == page
