"""Playing curling in the real window."""

import json
import re
import subprocess
from datetime import datetime, timezone

import pytest

from boards import board_on_show
from harness.home import BUILD, ROOT

ARROWS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
PUZZLES = [
    {"title": "There & <b>back", "notes": "Blocks vanish.", "rows": ["G#S.#"]},
    {"rows": ["#.S.#.#", "..G...."]},
    {"rows": ["S.#"]},
]


@pytest.fixture
def puzzles(tmp_path):
    path = tmp_path / "puzzles.curling"
    path.write_text(json.dumps({"format": "cornerstone-curling", "version": 1, "puzzles": PUZZLES}))
    return path


def start_playing(app, puzzles, **look):
    app.start(puzzles, **look)
    app.wait_for_text("There & <b>back")
    app.press("p")
    app.wait_for_text("Best possible: 3")


def test_keys_solve_a_puzzle_and_the_result_is_remembered(app, puzzles):
    original = puzzles.read_bytes()
    start_playing(app, puzzles, animations=True)
    assert not app.root.texts(re.compile(r"^\d+ throws?"))

    app.wait_for_text("Easy")
    app.wait_to_hear("There & <b>back. Blocks vanish. Board 5 wide, 1 high.")
    app.press("l")
    app.wait_to_hear("Left: a block touches. Right: block, 2 cells away")
    app.press("Left")
    app.wait_for_text("there is no room to slide")
    app.press("Right", "p")
    app.wait_for_text("only one solution")
    app.press("p")
    app.wait_for_text("Throws: 1")
    app.press("Up")
    app.wait_for_text("The stone slid off the ice.")
    app.press("ctrl+z", "u", "y")
    app.wait_to_hear("Throw 1 redone")
    app.wait_for_text("Throws: 1")
    app.wait(lambda: app.focused_name == "Row 1, column 4: stone", "the stone to be read")
    app.press("shift+Left", "shift+Left")
    app.wait(lambda: app.focused_name == "Row 1, column 2: block", "the block to be read")

    # These all come while the first of them is still sliding.
    app.press("r", "Right", "Left", "Left")
    app.wait_for_text("Perfect! Solved in 3 throws.")
    app.press("Return")
    app.wait_for_text("Best possible: 1")
    assert not app.is_enabled("win.undo")

    app.restart()
    app.wait_for_text("Best possible: 1")
    app.wait_for_text("★ Perfect")
    assert puzzles.read_bytes() == original


def test_pointer_hints_and_dead_ends(app, puzzles):
    start_playing(app, puzzles, size=(360, 640))
    app.press("n")
    app.wait_for_text("Best possible: 1")
    grid = app.find("grid")

    app.click("button", "Hint")
    app.wait_for_text("Next throw: down")
    grid.cell(0, 6).click()
    grid.cell(0, 3).wait_for_name("Row 1, column 4: stone")
    app.drag(grid.cell(1, 0), grid.cell(1, 4))
    grid.cell(0, 5).wait_for_name("Row 1, column 6: stone")
    app.click("button", "Hint")
    app.wait_for_text("The goal can no longer be reached in time.")
    app.click("button", "Go Back")
    app.wait_for_text("Throws: 0")

    app.press("n")
    app.wait_for_text("Nothing to Play Yet")
    app.click("button", "Edit the Puzzle")
    app.wait_for_text("Place a goal")


def has_path(app):
    """Whether the board holds the orange of a path's first arrow."""
    box = app.find("grid").extents
    board = app.image().convert("RGB").crop((box.x, box.y, box.x + box.width, box.y + box.height))
    return (0xD1, 0x48, 0x0A) in set(board.getdata())


def test_the_player_chooses_how_much_is_given_away(app, puzzles):
    start_playing(app, puzzles)
    assert not has_path(app)
    app.press("s")
    app.wait_for_text("Next throw: right")
    assert has_path(app)
    app.click("label", "Puzzle 2")
    app.wait_for_text("Best possible: 1")
    assert not has_path(app)

    # After a click in the list, the arrow keys still throw.
    app.press("Right")
    app.wait_for_text("Throws: 1")
    assert not app.find_all("button", "Go Back")
    app.activate("app.preferences")
    app.click("label", "Warn of Dead Ends")
    app.find("button", "Go Back")
    app.press("Escape")


def solve(app):
    """Throws a shortest way from the board on show."""
    app.wait_for_text(re.compile(r"Best possible: \d"))
    rows = board_on_show(app).replace("/", "\n")
    answer = subprocess.run([BUILD / "src/cli/cornerstone-cli", "solve", "--path", "--limit=20"],
                            input=rows, text=True, capture_output=True, check=True).stdout
    app.press(*(ARROWS[letter] for letter in answer.split()[-1]))


def wait_for_card(app, card, detail):
    app.find("button", re.compile(f"^{card}.*{detail}"))


@pytest.mark.newest
def test_a_newcomer_comes_back_the_next_day(app):
    """Time zones a day apart turn the calendar."""
    first, _, third = (puzzle["title"] for puzzle in json.loads(
        min(ROOT.glob("data/puzzles/*")).read_text())["puzzles"][:3])
    behind = (datetime.now(timezone.utc).hour - 12) % 24  # far from midnight
    today, tomorrow = ({"TZ": f"DAY{behind - 24 * day}"} for day in (0, 1))

    app.start(env=today)
    app.click("button", "Play Puzzles")
    wait_for_card(app, "Start Here", first)
    app.press("Return")
    app.wait_for_text("Best possible: 1")
    assert not app.find_all("button", "Save") and not app.find_all("button", "Undo")
    solve(app)
    app.wait_for_text("Perfect!")
    app.press("Return")
    app.wait_for_text("Best possible: 2")
    app.press("p")
    app.wait_for_text("only one solution")
    assert not has_path(app)
    app.click("button", "Show Solution")
    app.wait(lambda: has_path(app), "the path")

    app.restart(env=today)
    app.find("button", "Edit a Copy")
    app.press("p")
    solve(app)
    app.wait_for_text("Solved in 2 throws, with help.")

    app.restart(env=tomorrow)
    solve(app)
    app.wait_for_text("Perfect! Solved in 2 throws.")
    app.click("button", "Puzzle Library")
    wait_for_card(app, "Today’s Puzzle", ", ")
    app.press("Right", "Return")
    app.wait(lambda: app.window.name.startswith("Puzzle of the Day"), "the day's puzzle")
    solve(app)
    app.wait_for_text("2 days in a row")
    app.click("button", "More Puzzles")
    app.wait_for_text("★ 3 stars")
    wait_for_card(app, "Continue", third)
    # The newest GTK's extents leave out the padding around it, so a click would miss.
    app.find("button", "New Puzzle, Hard").do("click")
    app.wait_for_text("Hard No. ")
    app.click("button", "Keep")
    app.wait_for_text("Kept in the library")


def test_results_of_the_first_release_hold_in_the_library(app, puzzles):
    """The sample was written by that release, with a star for each of its 64 puzzles."""
    released = (ROOT / "tests/samples/version-1-progress.json").read_text()
    progress = app.home / ".local/share/cornerstone/progress.json"
    progress.parent.mkdir(parents=True, exist_ok=True)
    progress.write_text(released)
    app.start(puzzles)
    app.wait_for_text("There & <b>back")
    app.press("ctrl+l")
    wait_for_card(app, "Continue", "Four Ideas")

    def shelves():
        return [seen.name for _, seen in app.root.walk().flatten()
                if seen.name.endswith(" solved")]

    # That release's shelves come first, and last the user's own, less its draft.
    app.wait(lambda: "0 of 2 solved" in shelves(), "every shelf")
    counts = ["10 of 10", "3 of 8", "7 of 12", "2 of 12", "7 of 10", "5 of 10"]
    assert shelves()[:6] == [f"{count} solved" for count in counts]
    app.wait_for_text("★ 64 stars")
    app.press(*["Down"] * 30, "Home", "Return")
    app.wait_for_text("Best possible: 3")
    app.press("Right", "Left", "Left")
    app.wait(lambda: len(json.loads(progress.read_text())["results"]) == 65, "the new result")
    assert json.loads(released)["results"].items() < json.loads(
        progress.read_text())["results"].items()
