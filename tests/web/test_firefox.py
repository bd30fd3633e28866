"""One game in a second browser. The rest is tested in Chromium."""

import pytest
from browser import Keys
from firefox import Firefox
from pages import THERE_AND_BACK, TWO_WAYS


@pytest.fixture
def firefox(tmp_path_factory):
    browser = Firefox(tmp_path_factory.mktemp("firefox"))
    yield browser
    browser.quit()


def test_a_game_by_touch_and_keys(firefox, export):
    page = export(THERE_AND_BACK, TWO_WAYS)
    firefox.call("Navigate", url=page.as_uri() + "#1")
    assert firefox.run("return document.getElementById('lesson').open")
    firefox.press(Keys.ENTER)
    firefox.touch("#rink", across=80)
    firefox.touch("#rink")  # the middle cell, which is now to the stone's left
    assert firefox.text("#whereabouts") == "Stone: row 1, column 3. Goal: row 1, column 1."

    firefox.call("Refresh")
    assert firefox.text("#throws") == "2"
    firefox.press(Keys.LEFT)
    assert "Perfect" in firefox.text("#message")
    firefox.press(Keys.ENTER, "h")
    assert firefox.text("#message") == "Next throw: down"
    firefox.call("Refresh")
    firefox.press(Keys.DOWN)
    assert "with help" in firefox.text("#message")
    assert firefox.run("""const page = document.documentElement;
        return page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth""")
    firefox.press(Keys.ENTER)
    assert firefox.text("#tally") == "Solved: 2 of 2"
