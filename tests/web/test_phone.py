"""The page under a finger, on small screens, and from one day to the next."""

import json
import os

import pytest
from browser import Keys
from pages import BUILD, THERE_AND_BACK, TWO_WAYS

RIGHT, LEFT = "[data-direction=R]", "[data-direction=L]"


def swipe(browser, across, **timing):
    x, y = browser.centre("#rink")
    browser.touch(*((x + across * step / 4, y + step) for step in range(5)), **timing)


def test_swipes_and_taps(browser, export):
    browser.begin(export(THERE_AND_BACK))
    box = browser.one("#rink .sheet").rect
    cell, y = box["width"] / 5, box["y"] + box["height"] / 2
    browser.touch((box["x"] + 2.5 * cell, y))
    assert browser.text("#throws") == "0"
    swipe(browser, 70)
    browser.touch((box["x"] + 1.5 * cell, y))
    browser.tap(LEFT)
    assert "Perfect" in browser.text("#message")


def test_a_tap_just_after_a_brisk_swipe_counts(browser, export):
    browser.begin(export(THERE_AND_BACK))
    browser.execute_script("""addEventListener("touchmove",
        (event) => (window.isClaimed = event.defaultPrevented))""")
    swipe(browser, 160)
    assert browser.text("#throws") == "1" and browser.execute_script("return window.isClaimed")
    browser.tap("#undo", after=0.1)
    assert browser.text("#throws") == "0"


def test_a_double_tap_stays_on_its_screen(browser, export):
    browser.visit(export(THERE_AND_BACK, TWO_WAYS, {"rows": ["S.G"]}, {"rows": ["SG"]}))
    card = browser.centre("[id='1'] svg")
    browser.touch(card)
    browser.touch(card, after=0.15)
    assert browser.current_url.endswith("#1") and browser.text("#message").startswith("Swipe")

    # Quick taps all throw, until one wins.
    left = browser.centre(LEFT)
    browser.tap(RIGHT)
    for _ in range(4):
        browser.touch(left, after=0.15)
    assert browser.current_url.endswith("#1") and "Perfect" in browser.text("#message")
    browser.touch(left)
    browser.touch(left, after=0.15)
    assert browser.current_url.endswith("#2") and browser.text("#message").startswith("Swipe")
    browser.tap("#next")
    browser.tap("#next", after=0.15)
    assert browser.current_url.endswith("#4")


def test_zoomed_in_a_drag_looks_round(browser, export):
    rows = ["#" + "." * 28 + "#"] * 30
    rows[15] = "#" + "." * 14 + "S" + "." * 12 + "G#"
    browser.begin(export({"rows": rows}))
    browser.pinch(browser.centre("#rink"))
    assert browser.execute_script("return visualViewport.scale") > 1.5
    before, x, y = browser.execute_script("""
        const rink = document.getElementById("rink");
        rink.addEventListener("pointerdown", () => (window.isOnRink = true));
        rink.scrollIntoView({ block: "center", inline: "center" });
        const { offsetLeft, width, height } = visualViewport;
        return [offsetLeft, width / 2, height / 2]""")
    browser.touch(*((x + step, y) for step in range(0, 41, 10)))
    assert browser.execute_script("return window.isOnRink")
    assert browser.execute_script("return visualViewport.offsetLeft") < before
    assert browser.text("#throws") == "0"


def test_throws_outlast_the_list_history_and_a_reload(browser, export):
    browser.begin(export(THERE_AND_BACK, TWO_WAYS))
    browser.throw("RL")
    board = browser.text("#cells")
    browser.tap("#back")
    assert browser.text("[id='1'] em") == "In progress"
    for leave in (browser.back, browser.refresh,
                  lambda: (browser.forward(), browser.tap("#resume"))):
        leave()
        assert (browser.text("#throws"), browser.text("#cells")) == ("2", board)
    browser.press("u")
    browser.throw("LL")
    assert "Perfect" in browser.text("#message")


def test_results_of_1_1_0_lead_to_the_next_puzzle(browser, export):
    puzzles = [{"rows": ["S" + "." * i + "G"]} for i in range(32)]
    page = export(*puzzles, **{"cornerstone-closing": "Well done"})
    browser.visit(page)
    # Exactly as the pages of 1.1.0 stored them.
    browser.execute_script("Object.assign(localStorage, arguments[0])", {
        f"cornerstone:{puzzle['rows'][0]}": '{"throws":1,"perfect":%s}' % json.dumps(i > 0)
        for i, puzzle in enumerate(puzzles[:30])})
    browser.refresh()
    assert browser.text("#tally") == "Solved: 30 of 32" and not browser.one("#closing").text
    assert [browser.text(f"[id='{i}'] em") for i in (1, 30)] == ["✓ Solved · 1", "★ Perfect · 1"]
    assert browser.text("#resume") == "Continue: Puzzle 31"

    browser.tap("#resume")
    browser.tap("#next")
    browser.press(Keys.RIGHT, Keys.ENTER)
    assert browser.current_url.endswith("#31")
    browser.press(Keys.RIGHT, Keys.ENTER)
    assert browser.one("#closing").text == "Well done" and not browser.one("#resume").text


def test_help_keeps_the_throws_until_asked_to_go_back(browser, export):
    browser.begin(export({"rows": ["..#..", "G#S.#", "..#..", "...#."], "limit": 5}))
    browser.tap("#hint")
    assert browser.text("#message") == "Next throw: right"
    browser.throw("R")
    assert browser.text("#message") == ""
    browser.throw("D")
    for button in ("#hint", "#reveal"):
        browser.tap(button)
        assert browser.text("#message") == "The solution goes another way at throw 2."
        assert browser.text("#throws") == "2"
    browser.tap("#return")
    assert (browser.text("#throws"), browser.text("#message")) == ("1", "Next throw: left")
    assert browser.execute_script("""return [...document.querySelectorAll("#solution li")]
        .map((item) => item.dataset.way + (item.ariaCurrent ? "!" : "")).join("")""") == "RL!L"


def test_three_days(browser, export):
    def come_back(day):
        with browser.days_later(day):
            browser.refresh()

    def play(number, keys):
        browser.execute_script(f"""document.querySelector('#puzzles [href="#{number}"]').click()""")
        browser.throw(keys)
        return browser.text("#message")

    browser.emulate(still=True)
    browser.begin(export(THERE_AND_BACK, {"rows": ["#.S#G"]}))
    browser.press("s")
    come_back(day=0)
    assert play(1, "RLL") == "Solved, with help. Try for the star tomorrow."
    assert "with help" in play(1, "RLL")
    play(2, "hL")

    come_back(day=1)
    assert "Perfect" in play(1, "RLL")
    # Yesterday's hint is still on the ice, and undoing the win doesn't wash it off.
    assert "with help" in play(2, "RR")
    assert "with help" in play(2, "LRRuR")

    come_back(day=2)
    assert "Perfect" in play(2, "LRR")
    assert play(1, "hRLL") == "Solved, with help." and browser.text("#record") == "★3"


def test_damaged_storage_is_passed_over(browser, export):
    browser.begin(export(THERE_AND_BACK))
    for game, throws in [("{", 0), ("null", 0), ('{"path":7}', 0), ('{"path":"RxL"}', 1),
                         ('{"path":"LR"}', 0), ('{"path":"RLLUU"}', 2)]:
        browser.execute_script("""localStorage['cornerstone-game:G#S.#'] = arguments[0];
            dispatchEvent(new Event("hashchange"))""", game)
        assert browser.text("#throws") == str(throws)


def test_a_link_shows_a_newcomer_the_rules(browser, export):
    page = export(THERE_AND_BACK, TWO_WAYS)
    browser.visit(page, "#1")
    assert "the block breaks" in browser.one("#lesson").text
    browser.press(Keys.ENTER)
    browser.throw("RLL")
    browser.press(Keys.ENTER)
    assert browser.current_url.endswith("#2")
    browser.refresh()
    assert not browser.one("#lesson").is_displayed()
    browser.tap("#help")
    assert browser.one("#lesson").is_displayed()


@pytest.mark.parametrize("language, tag",
                         [("en", "en"), ("es", "es"), ("ru", "ru"), ("zh_CN", "zh-CN")])
def test_every_button_is_on_a_small_screen(browser, export, language, tag):
    env = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": language,
           "CORNERSTONE_LOCALE_DIR": str(BUILD / "po")}
    browser.emulate(still=True)
    browser.begin(export({**TWO_WAYS, "notes": "A long note. " * 30}, env=env))
    assert browser.one("html").get_attribute("lang") == tag
    assert "{" not in browser.text("#whereabouts")
    assert ("Undo" in browser.text("#game")) == (language == "en")
    for size in [(320, 454), (480, 320), (320, 580), (568, 320)]:
        browser.emulate(*size, dark=True, still=True)
        # The start, the longest message, and both kinds of help.
        assert browser.execute_script("""return arguments[0].map((key) => {
              dispatchEvent(new KeyboardEvent("keydown", { key }));
              return [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
            })""", ["r", "ArrowLeft", "ArrowRight", "h", "s", "s"]) == [list(size)] * 6
