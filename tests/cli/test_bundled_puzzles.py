"""The puzzles that come with the app."""

import json
import statistics
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).resolve().parents[2] / "data" / "puzzles").glob("*.curling"))
TEACHING = FILES[1]


def puzzles(path):
    return json.loads(path.read_text(encoding="utf-8"))["puzzles"]


def analyses(cli, path):
    return [json.loads(line) for line in cli("analyze", path).stdout.splitlines()]


def test_there_are_enough_and_no_two_are_alike():
    everything = [puzzle for path in FILES for puzzle in puzzles(path)]
    assert len(everything) >= 74
    assert len({puzzle["title"] for puzzle in everything}) == len(everything)
    assert len({tuple(puzzle["rows"]) for puzzle in everything}) == len(everything)


def test_every_puzzle_has_a_note():
    assert all(puzzle["notes"] for path in FILES for puzzle in puzzles(path))


def kinds(analysis):
    return {idea["kind"] for idea in analysis["ideas"]}


def test_each_idea_is_taught_alone_and_then_combined(cli):
    lessons = analyses(cli, TEACHING)[::2]
    names = ["retreat", "decoy", "return", "clearing"]
    assert [kinds(lesson) for lesson in lessons] == [{name} for name in names]
    assert all(name in puzzle["notes"] for name, puzzle in zip(names, puzzles(TEACHING)[::2]))
    assert all(len(kinds(each)) >= 2 for path in FILES[2:] for each in analyses(cli, path))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_has_one_shortest_solution_within_its_limit(cli, path):
    for puzzle, analysis in zip(puzzles(path), analyses(cli, path), strict=True):
        assert 1 <= analysis["throws"] <= puzzle["limit"], puzzle["title"]
        assert analysis["solutions"] == 1, puzzle["title"]


def test_puzzles_and_collections_get_harder(cli):
    ratings = [[each["difficulty"] for each in analyses(cli, path)] for path in FILES]
    means = [statistics.mean(each) for each in ratings]
    assert all(easier < harder for easier, harder in zip(means, means[1:])), means
    # The first two are lessons, in the order in which they teach.
    assert all(each == sorted(each) for each in ratings[2:]), ratings


def test_the_last_collection_is_small_and_for_experts(cli):
    last = list(zip(puzzles(FILES[-1]), analyses(cli, FILES[-1]), strict=True))
    assert len(last) == 12
    for puzzle, analysis in last:
        assert max(len(puzzle["rows"]), len(puzzle["rows"][0])) <= 10
        assert analysis["throws"] <= 14 and analysis["difficulty"] >= 70
        assert any(idea["kind"] == "clearing" and idea["other"] - idea["throw"] >= 4
                   for idea in analysis["ideas"])
