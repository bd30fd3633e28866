"""Watch the Search, in the real window."""


def test_a_search_is_watched_by_keyboard_and_pointer(app, tmp_path):
    (tmp_path / "board.txt").write_text("G#S.#\n")
    app.start(tmp_path / "board.txt", size=(980, 700))
    app.wait_for_text("3 throws")
    app.press("F5")
    app.find("dialog", "Watch the Search")
    app.wait_for_text("Begin at the start")
    app.press("Right", "Right", "Right")
    app.wait_for_text("Left: a block touches the stone")
    app.find("label", "Down: Slid off")
    app.press("n")
    app.wait_for_text("the goal in 3 throws")
    app.press("Left")
    app.wait_for_text("No solution yet")

    app.find(None, "The tree so far").click()
    app.wait_for_text("Go deeper from there")
    app.click(None, "Breadth first")
    app.wait_for_text("In the queue: 0")
    app.find("list", "Queue")
    app.find("label", "8")  # iterative deepening's positions
    app.press("n", "space")
    app.wait_for_text("the answer is 3")

    line = app.find("label", "take the oldest position")
    height = line.extents.height
    app.press("F11")
    app.wait(lambda: line.extents.height > 1.5 * height, "the text to grow")
    app.press("Escape")
    app.find("button", "Full Screen")
    app.wait(lambda: line.extents.height == height, "the text to shrink")
    app.press("Home", "space", "Escape")
    app.wait_until_gone("label", "Best So Far")


def test_a_draft_has_no_search(app, tmp_path):
    (tmp_path / "draft.txt").write_text("S.#\n")
    app.start(tmp_path / "draft.txt")
    app.wait_for_text("draft.txt")
    app.press("F5")
    app.wait_for_text("Nothing to Search Yet")
    app.press("Escape")
