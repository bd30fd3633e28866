"""The exported web page, in a real browser."""

import json
import subprocess
from collections import Counter

import pytest
from browser import Keys
from pages import BUILD, BUNDLED, THERE_AND_BACK, TWO_WAYS, cli

# Sends keys from within the page, which is far quicker, and reads back what a player is told.
KEYS_AND_CELLS = """
const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
const arrows = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const message = () => document.getElementById("message").textContent;
const letters = { Ice: ".", Block: "#", Stone: "S", Goal: "G" };
const cells = () => [...document.getElementById("cells").rows]
  .map((row) => [...row.cells].map((cell) => letters[cell.textContent]).join("") + "/").join("");
const open = (number) => document.querySelector(`#puzzles [href="#${number}"]`).click();
"""


def assert_fits(browser, width):
    assert browser.execute_script("return document.documentElement.scrollWidth") <= width


def test_every_bundled_puzzle_is_played_to_the_goal(browser, tmp_path):
    page = tmp_path / "page.html"
    cli("convert", *BUNDLED, page)
    paths = cli("solve", "--path", *BUNDLED).split()[1::2]
    assert not any(path in page.read_text() for path in paths if len(path) > 3)

    browser.emulate(still=True)
    browser.visit(page)
    # Every other one by following the page's own solution.
    endings = browser.execute_script(KEYS_AND_CELLS + """
        return arguments[0].map((path, i) => {
          open(i + 1);
          if (i % 2) press("s");
          else [...path].forEach((letter) => press(arrows[letter]));
          for (let hint; (hint = document.querySelector("#pad .hint")); ) hint.click();
          return [message(), Number(document.getElementById("throws").textContent)];
        });""", paths)
    assert len(paths) > 20
    verdicts = ["★ Perfect! No solution is shorter.",
                "Solved, with help. Try for the star tomorrow."]
    assert endings == [[verdicts[i % 2], len(path)] for i, path in enumerate(paths)]
    browser.press(Keys.ESCAPE)
    assert browser.text("#tally") == f"Solved: {len(paths)} of {len(paths)}"


def test_throws_agree_with_the_engine(browser, export):
    puzzles = json.loads(subprocess.check_output(BUILD / "tests/web/random-throws"))["puzzles"]
    browser.emulate(still=True)
    browser.visit(export(*puzzles))
    found = browser.execute_script(KEYS_AND_CELLS + """
        return arguments[0].map((puzzle, i) => (open(i + 1), puzzle.throws.map(([letter]) => {
          press(arrows[letter]);
          const said = message();
          const outcome = /olved|Perfect/.test(said) ? "goal" : /slid off/.test(said) ? "lost"
            : /touches/.test(said) ? "blocked" : "hit";
          if (outcome === "goal" || outcome === "lost") press("Backspace");
          return [letter, outcome, cells()];
        })));""", puzzles)
    assert found == [puzzle["throws"] for puzzle in puzzles]
    outcomes = Counter(outcome for throws in found for _, outcome, _ in throws)
    assert len(outcomes) == 4 and min(outcomes.values()) > 20


def test_a_game_by_keyboard(browser, export):
    page = export(THERE_AND_BACK, TWO_WAYS, title="Pack")
    browser.visit(page)
    browser.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER)
    assert browser.current_url.endswith("#2") and browser.title == "Puzzle 2 – Pack"
    assert browser.text("#details") == "Easy"
    assert [browser.text(each) for each in ("#best", "#limit", "#record")] == ["1", "3", "–"]

    browser.throw("RLD")
    assert "shorter way" in browser.text("#message") and browser.text("#record") == "3"
    browser.press("u")
    assert browser.text("#whereabouts") == "Stone: row 1, column 3. Goal: row 2, column 3."
    browser.press("r")
    browser.throw("D")
    assert browser.text("#record") == "★1"
    browser.press(Keys.ENTER)
    assert browser.current_url.endswith("#1")
    browser.press(Keys.ESCAPE)
    assert browser.one("#list").is_displayed()
    browser.back()
    assert browser.one("#game").is_displayed()

    browser.visit(page)
    assert browser.text("[id='2'] em") == "★ Perfect · 1"


@pytest.mark.parametrize("still", [False, True])
def test_reduced_motion(browser, export, still):
    browser.emulate(still=still)
    browser.begin(export(THERE_AND_BACK))
    moving = browser.execute_script(
        KEYS_AND_CELLS + "press('ArrowRight'); return document.getAnimations().length")
    assert (moving == 0) == still


def test_what_cannot_be_won_says_so(browser, export):
    short = {**THERE_AND_BACK, "limit": 2}
    page = export({"rows": ["S.#"]}, short, TWO_WAYS, options=["--no-solutions"])
    browser.begin(page)
    browser.throw("R")
    assert "draft" in browser.text("#message") and browser.text("#throws") == "0"
    browser.one("#next").click()
    assert "No solution" in browser.text("#message") and browser.text("#best") == "–"
    browser.throw("RLL")
    assert "No throws" in browser.text("#message") and browser.text("#throws") == "2"
    browser.one("#next").click()
    assert browser.text("#best") == "1" and not browser.one("#reveal").is_displayed()
    browser.throw("hsD")
    assert "Perfect" in browser.text("#message")
    browser.visit(page, "#4")
    assert browser.one("#list").is_displayed()


def test_it_plays_in_a_viewer_that_refuses_storage_and_history(browser, export, tmp_path):
    viewer = tmp_path / "viewer.html"
    source = export(THERE_AND_BACK).read_text().replace("&", "&amp;").replace('"', "&quot;")
    viewer.write_text('<!DOCTYPE html><meta charset="utf-8"><iframe sandbox="allow-scripts" '
                      f'width="340" height="900" srcdoc="{source}"></iframe>')
    browser.visit(viewer)
    browser.switch_to.frame(0)
    assert browser.one("#forgetful").rect["y"] < browser.one("#rules").rect["y"]
    said = browser.execute_script(KEYS_AND_CELLS + """
        open(1); press(arrows.R); press("Escape"); open(1); press(arrows.L); press(arrows.L);
        const said = message(); press("Escape"); return said;""")
    assert "Perfect" in said and "won’t store" in said
    assert browser.text("#tally") == "Solved: 1 of 1" and browser.one("#forgetful").is_displayed()


def test_without_scripts_it_shows_the_boards(browser, export):
    page = export({**THERE_AND_BACK, "notes": "Mind the gap"}, TWO_WAYS,
                  **{"cornerstone-closing": "Well done"})
    browser.visit(page)
    assert not browser.one(".still").is_displayed()
    browser.emulate(width=320, height=2000, scripts=False)
    browser.visit(page)
    assert "scripts can’t run" in browser.one(".still").text
    assert "Mind the gap" in browser.one("#puzzles").text
    assert browser.one("#closing").text == "Well done"
    assert browser.one("[id='2'] .sheet").rect["width"] > 200


def test_texts_stay_text(browser, export):
    text = ("</script><!--<script>alert(1)</script><img src=x onerror=alert(2)></title>]]> &amp; "
            "\"'\\ \u2028 {{script}} %s $& \\0 id=\"cornerstone-collection\"> \u202e" + "W" * 90)
    puzzle = {"rows": ["SG"], "title": text, "author": text, "notes": text, "limit": 3, text: text}
    page = export(puzzle, title=text, author=text,
                  **{"cornerstone-dedication": text, "cornerstone-closing": text})
    browser.emulate(width=320)
    browser.visit(page)
    assert {browser.text(f"#list {each}")
            for each in ("h1", ".author", ".message", "#closing")} == {text}
    assert_fits(browser, 320)
    browser.visit(page, "#1")
    assert {browser.text(each) for each in ("#name bdi", "#details bdi", "#notes")} == {text}
    assert browser.execute_script("return document.scripts.length + document.images.length") == 2
    assert_fits(browser, 320)

    original = json.loads(page.with_name("in").read_text())
    assert json.loads(cli("convert", page, "-")) == original
    assert json.loads(cli("convert", "-", "-", input=browser.page_source)) == original


def test_a_pack_of_twenty_is_small(export):
    puzzles = [each for path in BUNDLED for each in json.loads(path.read_text())["puzzles"]]
    largest = sorted(puzzles, key=lambda puzzle: len(json.dumps(puzzle)))[-20:]
    assert export(*largest).stat().st_size < 100_000
