"""The main jobs by speech alone: what Orca says, whole, in answer to each key."""

import re

import pytest

from boards import write_collection
from games import write_game, write_lost_game
from harness import App
from harness.orca import SpeakingDesktop

# GTK 4.8 leaks when Orca reads a widget.
pytestmark = [pytest.mark.newest, pytest.mark.unsanitized]

# Orca reads a window's title when it changes, as on the first edit.
NEW_TITLE = re.compile(r"• \S+ – Cornerstone ?")


class Listener:
    def __init__(self, app):
        self.app = app

    def settle(self, shown, keys, last):
        """How much of an opening is heard is a race, so a key brings Orca to a known place."""
        self.app.wait_for_text(shown)
        self.app.desktop.hear(lambda: None)
        self.app.desktop.hear(lambda: self.app.press(keys), last)

    def hears(self, keys, answer, last=None):
        """The answer is all that is said. It may be a pattern, which ends with `last`."""
        said = self.app.desktop.hear(lambda: self.app.press(keys), last or answer)
        said = NEW_TITLE.sub("", said).strip()
        assert re.fullmatch(answer, said) if last else said.rstrip(".") == answer, said


@pytest.fixture
def user():
    with SpeakingDesktop() as desktop, App(desktop) as app:
        app.expect_warning("Screen coordinates not supported")
        yield Listener(app)


def test_drawing_and_playing_a_puzzle(user):
    user.app.start(write_collection(user.app.home / "rink.curling", "S..../...../...G.",
                                    title="Corner", notes="Mind the edge."))
    user.settle("No solution", "Right", "Row 1, column 2: ice")
    user.hears("End", "Row 1, column 5: ice")
    user.hears("2", "Ice tool")
    user.hears("1", "Block tool")
    # The newest Orca also reads the cell's new name.
    user.hears("space", r"(Row 1, column 5: block\. )?1 block added\.? 2 throws, only one solution",
               "one solution")
    user.hears("Down", "Row 2, column 5: ice")
    user.hears("period", "Throw 1: right, to row 1, column 4")

    user.hears("p", r"(Play panel\. )?Row 1, column 1: stone\. Corner\. Mind the edge\. "
               r"Board 5 wide, 3 high\. Goal in row 3, column 4", "column 4")
    user.hears("l", "Up: open edge. Down: open edge. Left: open edge. Right: block, 4 cells away")
    user.hears("Up", "The stone slid off the ice")
    user.hears("Left", "The stone slid off the ice. Undo or restart")
    user.hears("r", "Back at the start")
    user.hears("Right", "Row 1, column 4: stone")
    user.hears("Down", "Perfect! Solved in 2 throws")
    user.hears("u", "Throw 2 undone")

    user.hears("Tab", r"Undo[^.]* button\.( [^.]*\.)?", "button")
    user.hears("ctrl+l", r"Puzzle Library dialog [^.]* button\.( [^.]*\.)?", "button")


def test_exporting_watching_and_generating(user):
    user.app.start(write_collection(user.app.home / "rink.curling", "G#S.#", "S..G"))
    user.settle("3 throws", "Right", "Row 1, column 2: block")

    user.hears("ctrl+e", r"Export dialog Format \w+\.? Web Page \w+ button( pressed)?\.", "button")
    user.hears("Right", r"Booklet \w+ button( not pressed)?\.", "button")
    user.hears("space", r"(pressed )?A PDF to print, with any solutions at the back", "the back")
    user.app.press(*["Tab"] * 4)
    user.settle("page 1 of 2", "Tab", "Next Page")
    user.hears("space", "2 puzzles, page 2 of 2")
    user.hears("Tab", r"(Options\. List with 1 item\. )?Puzzles combo box( All)?\.", "combo box")
    user.settle("Booklet", "Escape", "Row 1, column 2")

    user.settle("3 throws", "F5", "Begin at the start")
    user.hears("Right", "Up: the stone slides off the board, so this branch ends")
    user.hears("n", "Left: the goal in 3 throws, the best so far")
    user.settle("Best So Far", "Escape", "Row 1, column 2")

    user.app.press("ctrl+g")
    user.settle("Pick any number", "Right", "check box")
    user.hears("Right", r"Difficulty \d+, \d+ throws check box not checked\. [^.]*\.", "checked")
    user.hears("space", "checked")


def test_reviewing_and_playing_checkers(user):
    user.app.start(write_lost_game(user.app.home / "lost.checkers"))
    user.settle("Review", "Up", "c7, black piece")
    user.hears("r", r"White moves from f3 to e3\. Moving d6 to c6 was a mistake\. "
               r"It goes backwards[^.]*\. Better was .. to ..\.", "Better was")
    user.hears("w", r"Black moves from d6 to c6\.[^.]*\.?", "d6 to c6")

    game = write_game(user.app.home / "new.checkers", variant="ugolki-3x3")
    user.app.activate("win.open-uri", game.as_uri())
    user.settle("Your Move", "Up", "c7, black piece")
    user.hears("Down", "c6, black piece, White’s target")
    user.hears("space", r"(c6, black piece, selected[^.]*\. )?Selected c6\.", "Selected c6")
    user.hears("Right", r"(c6, [^.]*\. )?d6[^.]*\. Black moves from c6 to d6\. "
               r"White moves from .. to ..\.", "White moves")
