"""The list of puzzles in the real window."""

import json

from boards import start_with, write_collection


def start_with_many(app, tmp_path):
    start_with(app, write_collection(tmp_path / "many.curling", *["S.G"] * 60))


def focused_name(app):
    focused = app.focused()
    return focused and focused.name


def test_a_click_after_the_wheel_goes_to_the_row_under_the_pointer(app, tmp_path):
    start_with_many(app, tmp_path)
    before = app.find("list item", "Puzzle 4, 1 throw")
    before.hover()
    _, top, _, height = before.extents
    app.desktop.xdotool("click", 5)
    app.wait(lambda: before.extents.y <= top - height // 2, "the list to scroll")
    app.image()
    app.desktop.xdotool("click", 1)
    app.wait(lambda: focused_name(app) == "Puzzle 5, 1 throw", "the fifth row to be chosen")


def test_tab_passes_the_whole_list_in_one_step(app, tmp_path):
    start_with_many(app, tmp_path)
    app.click("list item", "Puzzle 2, 1 throw")
    for key, name in (("Down", "Puzzle 3, 1 throw"), ("Tab", "Add a Puzzle"),
                      ("shift+Tab", "Puzzle 3, 1 throw"), ("shift+Tab", "Sort and Import")):
        app.press(key)
        app.wait(lambda: focused_name(app) == name, f"the focus on {name}")


def test_deleting_the_last_puzzle_leads_to_adding_one(app):
    app.start(size=(360, 640))
    app.click(None, "Puzzle List")
    app.click("button", "Delete the Puzzle")
    app.wait_for_text("No Puzzles")
    app.wait(lambda: focused_name(app) == "Add a Puzzle", "the focus on Add")
    assert not app.find_all("button", "Play Puzzles")
    app.press("p", "Return")
    app.cell(0, 0)
    app.wait_until_gone("label", "Deleted “Puzzle 1”")


def test_a_toast_leaves_the_folded_list_s_tools_in_view(app, tmp_path):
    start_with_many(app, tmp_path)
    app.resize(360, 640)
    app.click(None, "Puzzle List")
    for left in (59, 58):
        app.click("button", "Delete the Puzzle")
        app.wait_for_text(f"{left} puzzles")
        app.find("label", "Deleted “Puzzle 1”")
    app.press("ctrl+z")
    app.wait_for_text("59 puzzles")
    app.wait_until_gone("label", "Deleted “Puzzle 1”")


def test_shift_selects_from_the_current_puzzle_before_any_click(app, tmp_path):
    start_with_many(app, tmp_path)
    app.resize(360, 640)
    app.press("F9")
    app.wait(lambda: focused_name(app) == "Puzzle 1, 1 throw", "the focus in the list")
    app.press("shift+Down", "shift+Down")
    app.wait_for_text("3 of 60 selected")


def write_pack(path, author, **boards):
    puzzles = [{"title": title, "limit": 7, "rows": rows.split("/")}
               for title, rows in boards.items()]
    path.write_text(json.dumps({"format": "cornerstone-curling", "version": 1, "author": author,
                                "puzzles": puzzles}))
    return path


def wait_for_rows(app, where, titles):
    app.wait(lambda: [row.name.split(",")[0] for row in where.find_all("list item")] == titles,
             f"the rows {titles}")


def test_a_pack_is_sorted_and_worked_on_several_at_a_time(app, tmp_path):
    start_with(app, write_pack(tmp_path / "a.curling", "Ada", Bend="S.#/.../.G.", Line="S.G",
                               Stuck="S./.G"))
    app.wait(lambda: app.find("list item", "Bend, 2 throws").description.startswith("Difficulty"),
             "a rating")
    app.click(None, "Sort and Import")
    app.click("menu item", "Sort by Difficulty")
    wait_for_rows(app, app, ["Line", "Bend", "Stuck"])

    app.click("list item", "Line, 1 throw")
    app.press("shift+Down")
    app.wait_for_text("2 of 3 selected · Ada")
    app.find("list item", "Line, 1 throw").hover()
    app.desktop.xdotool("click", 3)
    app.click("menu item", "Duplicate")
    wait_for_rows(app, app, ["Line", "Bend", "Line (2)", "Bend (2)", "Stuck"])

    app.click("list item", "Bend, 2 throws")
    app.press("Menu")
    app.click("menu item", "Select All")
    app.wait_for_text("5 of 5 selected")
    app.press("Delete")
    app.wait_for_text("Deleted 5 puzzles")
    app.press("ctrl+z", "ctrl+z", "ctrl+z")
    wait_for_rows(app, app, ["Bend", "Line", "Stuck"])


def test_puzzles_reach_another_window_whole(app, portal, tmp_path):
    def go_to(window, row):
        app.desktop.xdotool("windowactivate", "--sync", window.x_window()[0])
        window.find("list item", row).click()
        app.wait(lambda: "selected" in window.find("list item", row).states, "the row")

    app.start(write_pack(tmp_path / "a.curling", "Ada", Bend="S.#/.../.G.", Line="S.G",
                         Long="S...G"), portals=True, size=(790, 640))
    source = app.window
    app.wait_for_text("only one solution")
    app.press("ctrl+c")
    app.wait_for_text("Copied the board")
    app.activate("app.new-window")
    target = app.wait(lambda: app.root.children[1:], "a second window")[0]
    app.wait(lambda: app.desktop.active_window() == target.x_window()[0], "its focus")
    app.desktop.xdotool("windowmove", target.x_window()[0], 810, 20)
    app.press("ctrl+v")
    wait_for_rows(app, target, ["Bend"])

    app.drag_and_drop(source.find("list item", "Line, 1 throw"), target.find("list item"))
    wait_for_rows(app, target, ["Bend", "Line"])
    go_to(source, "Long, 1 throw")
    app.press("ctrl+x")
    wait_for_rows(app, source, ["Bend", "Line"])
    go_to(target, "Line, 1 throw")
    app.press("ctrl+v")
    wait_for_rows(app, target, ["Bend", "Line", "Long"])

    with app.desktop.holding("shift"):
        app.drag_and_drop(source.find("list item", "Line, 1 throw"), target.find("list item"))
    wait_for_rows(app, source, ["Bend"])
    go_to(target, "Long, 1 throw")

    portal.answer(tmp_path / "b.curling")
    app.press("ctrl+s")
    target.wait_for_name("b.curling – Cornerstone")
    saved = json.loads((tmp_path / "b.curling").read_text())["puzzles"]
    assert [(each["limit"], each["author"]) for each in saved] == [(7, "Ada")] * 4
