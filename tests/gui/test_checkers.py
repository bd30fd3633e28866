"""The Checkers tab, through the real window."""

import itertools
import json
import re

import pytest
from games import SQUARES, Board, write_game, write_lost_game

BLACK_HOME = {file + rank for file in "abc" for rank in "678"}
WHITE_HOME = {file + rank for file in "fgh" for rank in "123"}
CLICK = ("mousedown", 1, "mouseup", 1)


def moves_in(path):
    return json.loads(path.read_text())["moves"] if path.exists() else None


def autosave(app):
    return app.home / ".local/share/cornerstone/checkers/current.checkers"


def show_tab(app):
    app.press("alt+2")
    return Board(app)


def click_move(app, board, start, end):
    here, there = board.point(start), board.point(end)
    app.desktop.xdotool("mousemove", *here, *CLICK, "mousemove", *there, *CLICK)


def choose_step(black, white):
    """The hindmost piece but a8 that can step toward the target, or else any step."""
    def progress(square):
        return sum(divmod(SQUARES.index(square), 8))

    steps = [(start, end) for start in sorted(black - {"a8"})
             for end in set(SQUARES) - black - white
             if abs(ord(start[0]) - ord(end[0])) + abs(int(start[1]) - int(end[1])) == 1]
    return min(steps, key=lambda step: (progress(step[1]) < progress(step[0]),
                                        progress(step[0]), step))


@pytest.mark.unsanitized  # a shorter game is reviewed under the sanitizers
def test_whole_game_and_its_review(app, tmp_path):
    app.start(write_game(tmp_path / "a.checkers", variant="ugolki-3x3", white="easy", seed=1))
    board = Board(app)
    counter = app.find("label", "Ugolki 3 × 3 · Move 1 of 80 · Not counted")
    headline = app.find("label", "Your Move")
    remark = app.find("label", re.compile("Race your pieces.*"))

    # The piece on a8 never leaves home, so the game can end in only one way.
    number = 1
    while headline.name == "Your Move":
        click_move(app, board, *choose_step(board.pieces("black"), board.pieces("white")))
        number += 1
        app.wait(lambda: f"Move {number} of" in counter.name or "Wins" in headline.name, "a reply")

    assert headline.name == "The Computer Wins"
    assert remark.name == "Black had a piece at home after move 40."

    app.click(None, "Review")
    app.wait(lambda: headline.name.startswith("Turning Point 1"), "the review", timeout=180)
    assert "Better was" in remark.name
    app.find("button", re.compile("Black had a piece at home.*Left at home: a8"))
    app.press("End")
    headline.wait_for_name("The Computer Wins")
    app.find("button", "The end of the game")
    assert not app.find_all("button", re.compile("Black had a piece at home.*"))


@pytest.mark.newest
def test_a_turning_point_is_watched_and_tried_again(app, tmp_path):
    app.start(write_lost_game(tmp_path / "a.checkers"))
    board = Board(app)
    app.click("button", "Review")
    headline = app.find("label", re.compile("Turning Point 1"))
    counter = app.find("label", re.compile(r"Move \d+ of"))
    point = counter.name
    pieces = board.pieces("black")

    step = app.find("button", "Watch the Next Move")
    place = step.point()
    step.click()
    headline.wait_for_name(re.compile("After .. to .."))
    assert step.point() == place
    app.wait(lambda: board.pieces("black") != pieces, "the line's first move")
    app.press("Escape")
    counter.wait_for_name(point)
    app.press("Right")
    headline.wait_for_name("Looking Back")
    app.press("Left")
    counter.wait_for_name(point)

    app.click("button", "Try Again")
    headline.wait_for_name("Your Move")
    app.click("button", "Back to Original")
    headline.wait_for_name(re.compile("Turning Point 1"))


def test_history_follows_the_player(app):
    app.start()
    board = show_tab(app)
    app.wait_for_text("Computer (Strength 2)")
    click_move(app, board, "a6", "a3")
    app.wait_for_text("Move 4 of 120")
    assert "a3" in board.pieces("black")
    app.press("F10")
    app.click("menu item", "Resign")
    app.wait_for_text("your strength goes from 2 to 1")
    app.click("button", "Resign")
    app.click("button", "Rematch")
    app.wait_for_text("Computer (Strength 1)")
    app.wait_for_text("You are White.")

    app.restart()
    show_tab(app)
    app.click("button", "History")
    app.wait_for_text("0 wins · 1 loss")
    app.click("label", "Loss · Computer (Strength 2)")
    app.find("button", "a4–a3")
    app.wait_until_gone("dialog")

    app.click("button", "History")
    app.click("button", "Clear…")
    app.click("button", "Clear History")
    app.wait_for_text("0 wins · 0 losses")
    app.wait(lambda: not list(autosave(app).with_name("history").iterdir()), "the files to go")
    app.press("Escape")


def test_new_game_and_an_exercise(app):
    app.start()
    board = show_tab(app)
    app.click("button", "New Game")
    app.click("label", "Two People")
    app.click("label", "Ugolki 3 × 3")
    app.press("alt+s")
    app.wait_for_text("Black to Move")
    app.wait_until_gone("dialog")

    click_move(app, board, "c6", "d6")
    click_move(app, board, "f3", "f4")
    click_move(app, board, "a6", "c6")
    app.find("button", "End Turn")
    board["e6"].click()
    app.find("button", "a6–e6")

    app.click("button", "Exercises")
    app.wait_for_text("Find the Longest Chain")
    app.click("button", "Show Answer")
    start, end = re.findall(r"[a-h][1-8]", app.wait_for_text("Hint: try"))[:2]
    click_move(app, Board(app.find("dialog")), start, end)
    app.wait_for_text("Well Done!")
    app.click("button", "Next")
    app.wait_for_text("Find the Longest Chain")
    app.press("Escape")
    app.wait_until_gone("dialog")
    app.find("button", "a6–e6")


def test_keys_alone(app, tmp_path):
    app.start(write_game(tmp_path / "a.checkers", variant="ugolki-3x3"))
    board = Board(app)
    app.wait_for_text("Ugolki")
    app.wait(lambda: "focused" in board["c6"].states, "the cursor")

    app.press("space")
    board["c6"].wait_for_name("c6, black piece, selected, White’s target")
    assert board["d6"].name == "d6, empty, legal move"
    app.press("Right")
    app.wait_for_text("Move 2 of 80")
    assert board["d6"].name == "d6, black piece, selected"
    (start,), (end,) = WHITE_HOME - board.pieces("white"), board.pieces("white") - WHITE_HOME
    app.wait_to_hear(f"White moves from {start} to {end}.")

    app.press("Escape", "Left", "Left", "Left", "space", *["shift+Right"] * 4, "Return")
    app.wait_for_text("Move 3 of 80")
    assert board.pieces("black") == BLACK_HOME - {"a6", "c6"} | {"d6", "e6"}

    # On the turned board, Left on the screen is toward the h file.
    app.press("ctrl+z", "ctrl+shift+z", "t")
    board["a8"].wait_for_name(re.compile("h1, .*"))
    app.press("Escape", *["Left"] * 4, "space", "Left")
    app.find("button", "e6–f6")


def test_drag_and_browse(app, tmp_path):
    app.start(write_game(tmp_path / "a.checkers", "c6c5 f3f4"), animations=True)
    board = Board(app)
    app.wait_for_text("Move 2 of 120")

    app.drag(board["c5"], board["d4"], board["f4"])
    app.wait_for_text("That square is taken.")
    app.drag(board["c5"], board["d4"], board["c4"])
    app.wait_for_text("Move 3 of 120")
    assert board.pieces("black") == BLACK_HOME - {"c6"} | {"c4"}
    assert app.window.name.startswith("• a.checkers")

    app.click("button", "c6–c5")
    app.wait_for_text("White to Move")
    assert board.pieces("white") == WHITE_HOME
    app.press("End", "h")
    app.wait_for_text("Hint: try")


def test_game_is_back_after_a_kill(app):
    app.start()
    board = show_tab(app)
    app.press("space", "Down")
    app.wait_for_text("Move 2 of 120")
    white = board.pieces("white")
    app.wait(lambda: len(moves_in(autosave(app)) or []) == 2, "the autosave")
    app.kill()

    app.start()
    board = show_tab(app)
    app.wait_for_text("Move 2 of 120")
    assert board.pieces("black") == BLACK_HOME - {"c6"} | {"c5"}
    assert board.pieces("white") == white


def test_closing_while_it_thinks(app, tmp_path):
    app.start(write_game(tmp_path / "a.checkers", white="expert"))
    app.wait_for_text("Expert")
    app.press("space", "Down", "ctrl+w")
    assert app.wait_for_exit() == 0
    assert moves_in(autosave(app))[0] == "c6c5"

    app.start()
    show_tab(app)
    app.wait_for_text("Move 2 of 120")


def test_opening_and_saving_lose_nothing(app, tmp_path):
    mine = write_game(tmp_path / "Tom & Jerry <b>.checkers")
    app.start(mine)
    app.wait_for_text("Simple")
    app.press("space", "Down")
    app.wait_for_text("Move 2 of 120")

    app.activate("win.open-uri", write_game(tmp_path / "bad.checkers", "c6c5 f3f5").as_uri())
    app.wait_for_text("White’s move 1, “f3f5”")
    app.press("Escape")
    app.wait_until_gone("dialog")

    write_game(mine, "a6a5")
    app.activate("win.open-uri", write_game(tmp_path / "b.checkers", white="easy").as_uri())
    app.find("dialog").find("button", "Save").click()
    app.wait_for_text("Tom & Jerry <b>.checkers”")
    assert moves_in(mine) == ["a6a5"]
    app.click("button", "Overwrite")
    app.wait_for_text("Computer (Easy)")
    assert moves_in(mine) == ["c6c5", "f3f4"]


def test_damaged_autosave_is_reported_and_kept(app):
    damaged = write_game(autosave(app), "c6c4").read_text()
    app.start()
    app.press("alt+2")
    app.wait_for_text("has been kept as")
    app.press("Escape")
    assert [path.read_text() for path in autosave(app).parent.glob("*.checkers")] == [damaged]


def test_failing_autosave_is_reported_and_guards_quitting(app):
    autosave(app).parent.parent.mkdir(parents=True, exist_ok=True)
    autosave(app).parent.write_text("a file where the folder should be")
    app.start()
    show_tab(app)
    app.press("space", "Down")
    app.wait_for_text("Could Not Autosave")
    app.press("Escape")
    app.wait_until_gone("dialog")
    app.activate("app.quit")
    app.click("button", "Discard")
    assert app.wait_for_exit() == 0


def test_first_visit_on_a_phone(app):
    app.start(size=(360, 700))
    board = show_tab(app)
    assert board.grid.extents.width > 260
    for name in ("Last Move", "How to Play"):
        box = app.find("button", name).extents
        assert box.x + box.width <= 360 and box.y + box.height <= 700

    app.click("button", "1-Minute Lesson")
    lesson = Board(app.find("dialog"))
    click_move(app, lesson, "c6", "d6")
    for title in ("Walk", "Jump", "Chain", "Leave Home"):
        app.find("label", title)
        app.click("button", "Skip")
    app.click("button", "With Jumps")
    app.wait_for_text("Ugolki 3 × 3 · Move 1 of 80")
    app.wait_until_gone("dialog")
    assert not app.find_all("button", "1-Minute Lesson")

    app.click("button", "How to Play")
    app.wait_for_text("A Race, with No Captures")
    assert app.find("dialog").extents.width <= 360
    app.click("button", "Lesson")
    app.wait_for_text("Part 1 of 5")
    app.press("Escape")
    app.wait_until_gone("dialog")


def test_forced_pass_is_announced_and_saved(app, tmp_path):
    # White walls Black's home in, while Black steps out to c5 and back.
    routes = ["f3 e3 d3 c3 b3 a3 a4 a5", "f2 e2 d2 c2 b2 b3 b4 b5", "g3 g4 g5 g6 g7 g8 f8 e8 d8",
              "h3 h4 h5 h6 h7 g7 f7 e7 d7", "g2 g3 g4 g5 g6 f6 e6 d6", "f1 e1 d1 c1 c2 c3 c4"]
    steps = [a + b for route in routes for a, b in itertools.pairwise(route.split())]
    moves = " ".join(map(" ".join, zip(itertools.cycle(["c6c5", "c5c6"]), steps))) + " c5c6"
    app.trace_leaks()
    app.start(write_game(tmp_path / "a.checkers", moves, white="person"))
    board = Board(app)
    app.wait_for_text("White to Move")

    click_move(app, board, "c4", "c5")
    app.wait_for_text("Black has no move and passes.")
    app.press("ctrl+shift+s")
    app.choose_file(tmp_path / "b.checkers")
    app.wait(lambda: app.window.name.startswith("b.checkers"), "the save")
    assert moves_in(tmp_path / "b.checkers")[-2:] == ["c4c5", "0000"]


def test_saving_on_the_way_to_the_same_file_keeps_the_moves(app, tmp_path):
    path = write_game(tmp_path / "a.checkers", "c6c5", white="person")
    app.start(path)
    board = Board(app)
    app.wait_for_text("White to Move")
    click_move(app, board, "f3", "f4")
    app.wait_for_text("Black to Move")

    app.activate("win.open-uri", path.as_uri())
    app.find("dialog").find("button", "Save").click()
    app.wait_for_text("Saved “a.checkers”")
    assert moves_in(path) == ["c6c5", "f3f4"]
    app.wait_for_text("Black to Move")
