"""cornerstone-cli analyze."""

import json
import random

import pytest


def judge_text(grids):
    return "".join(
        f"{len(grid[0])} {len(grid)}\n" + "".join(" ".join(map(str, row)) + "\n" for row in grid)
        for grid in grids
    )


def random_grid(chance, width, height):
    cells = [2, 3] + [int(chance.random() < 0.4) for _ in range(width * height - 2)]
    chance.shuffle(cells)
    return [cells[y * width:(y + 1) * width] for y in range(height)]


def analyses(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_output(cli):
    assert cli("analyze", input="S.#G\n").stdout == (
        '{"throws":2,"solutions":1,"difficulty":0,'
        '"toggle":[[null,-1,1,null]],"goal":[[null,1,null,2]],"path":"RR","ideas":[]}\n'
    )


def test_ideas_name_their_throws_and_cells(cli):
    [run_up] = analyses(cli("analyze", input="#.S#..G\n.......\n..#....\n"))
    [detour] = analyses(cli("analyze", input=".#.......\n........#\n.........\n.S.####G.\n"))
    assert run_up["path"] == "LRR"
    assert run_up["ideas"] == [{"kind": "return", "throw": 3, "x": 2, "y": 0, "other": 1}]
    assert detour["ideas"] == [
        {"kind": "retreat", "throw": 1, "x": 1, "y": 1},
        {"kind": "decoy", "throw": 1, "x": 3, "y": 3, "direction": "R", "length": 4},
    ]


def test_limit_applies_to_the_board_and_both_grids(cli):
    assert analyses(cli("analyze", "--limit", 1, input="S.#G\n")) == [
        {
            "throws": -1,
            "solutions": 0,
            "difficulty": 0,
            "toggle": [[None, -1, 1, None]],
            "goal": [[None, 1, None, -1]],
            "path": "",
            "ideas": [],
        }
    ]


def test_each_puzzle_has_its_own_limit(cli):
    puzzles = [{"rows": ["S." + "#" * 20 + "G"], "limit": limit} for limit in (20, 21)]
    text = json.dumps({"format": "cornerstone-curling", "version": 1, "puzzles": puzzles})
    assert [line["throws"] for line in analyses(cli("analyze", input=text))] == [-1, 21]


def test_toggles_agree_with_solve(cli):
    grid = random_grid(random.Random(2), 9, 7)
    toggles = analyses(cli("analyze", input=judge_text([grid])))[0]["toggle"]
    cells = [(x, y) for y in range(7) for x in range(9) if grid[y][x] < 2]
    variants = [[list(row) for row in grid] for _ in cells]
    for variant, (x, y) in zip(variants, cells):
        variant[y][x] ^= 1
    answers = list(map(int, cli("solve", input=judge_text(variants)).stdout.split()))
    assert [toggles[y][x] for x, y in cells] == answers
    assert len(set(answers)) > 2


def test_order_is_kept_on_any_number_of_threads(cli):
    chance = random.Random(1)
    text = judge_text(random_grid(chance, 2 + i % 9, 6) for i in range(600))
    alone = cli("analyze", "--threads", 1, input=text)
    assert [len(line["goal"][0]) for line in analyses(alone)] == [2 + i % 9 for i in range(600)]
    assert cli("analyze", "--threads", 5, input=text).stdout == alone.stdout


def test_a_draft_is_refused_before_any_answer(cli):
    result = cli("analyze", input="2 1\n2 3\n2 1\n2 0\n", status=1)
    assert result.stdout == "" and "goal" in result.stderr


def test_no_puzzles(cli):
    assert cli("analyze", input="0 0\n").stdout == ""


def test_a_failed_write_is_an_error(cli):
    with open("/dev/full", "wb") as full:
        assert "space" in cli("analyze", input="SG\n", stdout=full, status=1).stderr


@pytest.mark.parametrize("option", ["--limit=0", "--limit=256", "--threads=0", "--path"])
def test_wrong_usage(cli, option):
    assert option.split("=")[0] in cli("analyze", option, status=2).stderr
