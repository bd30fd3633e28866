"""The main jobs by touch alone, on a phone's screen. One finger acts; two move the view."""

import re
import time

import pytest

from boards import board_on_show, wait_for_board, write_collection
from games import Board, write_game, write_lost_game
from harness import App
from harness.wayland import Touchscreen

pytestmark = [pytest.mark.newest, pytest.mark.unsanitized]

RINK = "S......./......../......../......../......../......../......../.......G"
LONG_ENOUGH_TO_LOOK = 1  # seconds


@pytest.fixture(scope="module")
def screen():
    with Touchscreen((360, 700)) as desktop:
        yield desktop


@pytest.fixture
def app(screen):
    with App(screen) as program:
        yield program


def shifted(point, x, y):
    return point[0] + x, point[1] + y


def zoom_and_pan(app, screen):
    """Two fingers double the board's size, then carry it 40 pixels up."""
    grid = app.find("grid")
    middle, width = grid.point(), grid.extents.width
    screen.stroke(*([shifted(middle, x, 0), shifted(middle, 2 * x, 0)] for x in (-40, 40)))
    app.wait(lambda: grid.extents.width > 1.8 * width, "the zoom")
    top = grid.point(0, 0)[1]
    screen.stroke(*([shifted(middle, x, 20), shifted(middle, x, -20)] for x in (-40, 40)))
    app.wait(lambda: abs(grid.extents.y - (top - 40)) <= 2, "the pan")


def test_drawing_and_solving(app, screen):
    app.start(write_collection(app.home / "rink.curling", RINK))
    app.wait_for_text("No solution")

    # A finger that only looks changes nothing; nor do two, nor a stroke that a second one joins.
    screen.put(0, app.cell(3, 3).point())
    time.sleep(LONG_ENOUGH_TO_LOOK)
    screen.lift(0)
    zoom_and_pan(app, screen)
    screen.put(0, app.cell(4, 3).point())
    screen.move(0, app.cell(4, 4).point())
    app.cell(4, 4).wait_for_name("Row 5, column 5: block")
    screen.put(1, app.cell(3, 3).point())
    screen.lift(1)
    screen.lift(0)
    wait_for_board(app, RINK)
    app.wait(lambda: "•" not in app.window.name, "the file to be unmodified")

    corner = app.find("grid").extents[:2]
    screen.stroke([app.cell(4, 3).point(), app.cell(4, 4).point()])
    app.cell(4, 4).wait_for_name("Row 5, column 5: block")
    assert app.find("grid").extents[:2] == corner

    middle = app.cell(4, 4).point()
    screen.stroke(*([shifted(middle, 4 * x, 0), shifted(middle, x, 0)] for x in (-25, 25)))
    screen.tap(app.cell(0, 4))
    app.cell(0, 4).wait_for_name("Row 1, column 5: block")
    screen.tap(app.find("button", "Goal"))
    screen.tap(app.cell(2, 3))
    app.wait_for_text("2 throws")
    screen.tap(app.find("button", re.compile("^Throw 1: right")))
    app.cell(0, 3).wait_for_name("Row 1, column 4: stone")


def test_playing(app, screen):
    board = "......../......../......../...S..#./......../.....G../......../........"
    app.start(write_collection(app.home / "gift.curling", board), own=False)
    app.find("button", "Restart")
    zoom_and_pan(app, screen)
    assert board_on_show(app) == board

    start = app.cell(4, 3).point()
    screen.stroke([start, shifted(start, 80, 0)])
    app.cell(3, 5).wait_for_name("Row 4, column 6: stone")
    screen.tap(app.cell(4, 5))
    app.wait_for_text("Perfect")


def test_playing_checkers(app, screen):
    app.start(write_game(app.home / "new.checkers", variant="ugolki-3x3"))
    board = Board(app)
    screen.stroke(*([board.point(near), board.point(far)]
                    for near, far in (("c6", "d6"), ("b6", "b5"))))
    screen.tap(board["c7"])
    screen.tap(board["d7"])
    app.wait_for_text("Move 2 of 80")
    screen.stroke([board.point("b7"), board.point("c7")])
    app.wait_for_text("Move 3 of 80")
    assert board.pieces("black") == {"a8", "b8", "c8", "a7", "c7", "d7", "a6", "b6", "c6"}


def test_reviewing_checkers(app, screen):
    app.start(write_lost_game(app.home / "lost.checkers"))
    screen.tap(app.find("button", "Review"))
    headline = app.find("label", re.compile("^Turning Point 1"), timeout=120)
    screen.tap(app.find("button", "Watch the Next Move"))
    headline.wait_for_name(re.compile("After .. to .."))
