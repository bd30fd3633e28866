"""cornerstone-cli suite"""

import subprocess

import pytest
import students


@pytest.fixture(scope="module")
def suites(program):
    """Judge text and its answers, for a few seeds."""
    texts = [subprocess.check_output([program, "suite", f"--seed={s}"]) for s in (0, 2**64 - 1)]
    return [(text, subprocess.check_output([program, "solve"], input=text)) for text in texts]


def test_it_keeps_to_the_contest_and_covers_it(cli, suites):
    for text, answers in suites:
        lines = iter(text.decode().splitlines())
        sizes = []
        for line in iter(lines.__next__, "0 0"):
            width, height = map(int, line.split())
            cells = [next(lines).split(" ") for _ in range(height)]
            assert 2 <= width <= 20 and 1 <= height <= 20
            assert {len(row) for row in cells} == {width}
            sizes.append((width, height))
        assert len(sizes) == 100 and not list(lines)
        assert {(2, 1), (20, 1), (2, 20), (20, 20)} <= set(sizes)
        assert set(map(int, answers.split())) == {-1, *range(1, 11)}
        assert cli("solve", "--limit=11", input=text).stdout.split().count("11") >= 3


def test_a_seed_gives_its_own_boards(cli, suites):
    assert cli("suite", binary=True).stdout == suites[0][0] != suites[1][0]


@pytest.mark.parametrize("source", [students.DEPTH_FIRST, students.BREADTH_FIRST],
                         ids=["dfs", "bfs"])
def test_a_right_program_passes(suites, tmp_path, source):
    student = students.build(tmp_path, source)
    for text, answers in suites:
        assert subprocess.check_output([student], input=text) == answers


@pytest.mark.parametrize("name", students.SLIPS)
@pytest.mark.unsanitized  # it mostly runs students' code
def test_a_wrong_program_is_caught(suites, tmp_path, name):
    student = students.build_slip(tmp_path, name)
    for text, answers in suites:
        assert subprocess.run([student], input=text, capture_output=True).stdout != answers


@pytest.mark.parametrize("argument", ["--seed=-1", "boards.txt"])
def test_wrong_usage(cli, argument):
    assert cli("suite", argument, status=2).stdout == ""
