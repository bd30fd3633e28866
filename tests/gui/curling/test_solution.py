"""The throws of a solution, written out under the board."""

from boards import start_with, wait_for_board, write_collection

SECOND = "Throw 2: down, to row 3, column 4"


def test_throws_are_picked_by_click_and_key_and_told(app, tmp_path):
    start_with(app, write_collection(tmp_path / "a.curling", "S...#./....../.G..../...#.."))
    app.click("push button", SECOND)
    wait_for_board(app, "....../....../.G.S../......")
    app.wait_to_hear(SECOND)

    def tab_to_the_throws():
        if app.focused_name != SECOND:
            app.press("Tab")
        return app.focused_name == SECOND

    app.wait(tab_to_the_throws, "the focus")
    app.press("Left")
    wait_for_board(app, "...S../....../.G..../...#..")
    for key, name in ("End", "Throw 3: left, into the goal"), ("Home", "Whole Path"):
        app.press(key)
        app.wait(lambda: app.focused_name == name, name)
    wait_for_board(app, "S...#./....../.G..../...#..")
    app.press("Tab")
    app.wait(lambda: app.focused_name == "Play the Solution", "Tab to leave the throws")
