"""The list of puzzles in the real window."""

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
                      ("shift+Tab", "Puzzle 3, 1 throw"), ("shift+Tab", "Main Menu")):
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
