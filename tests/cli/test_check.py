"""cornerstone-cli check"""

import csv
import json
import os
import re
import resource
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
import students

# Speed is not under test, so only a test of the limit meets it.
PATIENT = "--time-limit=200"
# True of one board in the suite.
GOAL_FIRST = "w == 2 && h == 1 && sx == 1"


def check(cli, *command, status=4, options=(PATIENT,)):
    return cli("check", *options, "--", *command, status=status).stdout


def widths(judge_text):
    numbers = list(map(int, judge_text.split()))
    while numbers[0] > 0:
        yield numbers[0]
        del numbers[:2 + numbers[0] * numbers[1]]


def spoil(folder, *edits):
    headers = ["stdio", "sys/mman", "time", "unistd"]
    return students.build(folder, students.DEPTH_FIRST, "#include <stdio.h>",
                          "\n".join(f"#include <{name}.h>" for name in headers), *edits)


def test_right_programs_pass(cli, tmp_path):
    untidy = students.build(tmp_path, students.DEPTH_FIRST, r'"%d\n"', r'"%d \t\r\n"',
                            "/*ready*/", 'fputs("thinking", stderr);', "return 0;",
                            'puts(""); return 0;')
    assert check(cli, untidy, status=0) == "Right answers: 100 of 100.\n"
    # With no "--", the options after the program's name are still its own.
    cli("check", PATIENT, "--seed", "5", "--save=none", sys.executable, "-c", students.PYTHON)
    assert not (tmp_path / "none").exists()


@pytest.mark.parametrize("name, cause", [
    ("stone stays", "doesn’t put the stone back"),
    ("old start", "left over from the board before"),
    ("counts cells", None),
    # The three above stand for these in the sanitized build, where each takes seconds.
    *(pytest.param(*case, marks=pytest.mark.unsanitized) for case in [
        ("limit 9", "as if the limit were 9 throws"),
        ("last found", "doesn’t keep the shortest"),
        ("counter goes on", "isn’t always stepped back"),
        ("restores the wrong cell", "on the wrong cell"),
        ("shared coordinates", "share their coordinates"),
        ("queue: visited", "skips cells that it has visited"),
        ("best kept", "reset its best answer"),
    ]),
])
def test_a_wrong_answer_is_explained(cli, tmp_path, name, cause):
    student = students.build_slip(tmp_path, name)
    report = check(cli, student, options=[PATIENT, "--save", "case.curling"])
    assert re.search(f"cause: .*{cause}", report) if cause else "cause" not in report
    assert report.count("cause") <= 1

    text = textwrap.dedent(report.split("yourself:\n")[1])
    right = cli("solve", "--path", input=text).stdout.splitlines()
    given = subprocess.check_output([student], input=text, text=True).split()
    answer, path = right[-1].split()
    assert f"Expected answer: {answer}\nThe program’s answer: {given[-1]}\n" in report
    assert answer != given[-1] and (path == "-" or f"path: {path}\n" in report)
    assert cli("solve", "--path", "case.curling").stdout.splitlines() == right
    saved = json.loads((tmp_path / "case.curling").read_text())["puzzles"]
    assert f"Expected answer: {answer}" in saved[-1]["notes"]


@pytest.mark.parametrize("edits, messages", [
    (["return 0;", r'fputs("oh \033[2Jno\n", stderr); return 3;'], ["status 3", "oh <U+001B>[2J"]),
    (["/*ready*/", 'printf("Answer: "); putchar(255);'], ["line 1 is “Answer: �1”", "no prompts"]),
    ([r'"%d\n"', '"%d "'], ["Stray output: line 1 is “1 10 -1 ", "…”"]),
    (["while (scanf", r'printf("\uFEFF"); while (scanf'], ["“<U+FEFF>1”", "byte order mark"]),
    (["/*try*/", r'printf("trying %d at the cell %d, %d\n", d, x, y);'],
     ["Stray output", "debugging output", "its output:\n    trying 0 at the cell 0, 0\n"]),
    (["while (scanf", 'freopen("in.txt", "r", stdin); while (scanf'], ["nothing from standard in"]),
    (["while (scanf", 'freopen("out", "w", stdout); while (scanf'], ["nothing to standard out"]),
    (["while (scanf", "if (scanf"], ["printed 1 instead of 100", "only one board"]),
    (["&& w)", "&& h > 1)"], ["printed 0 instead of 100, one for each board.\n\nIt fails on"]),
    (["return 0;", 'for (;;) puts("-1");'], ["Too much output", "“0 0”"]),
])
def test_each_failure_has_its_message(cli, tmp_path, edits, messages):
    report = check(cli, spoil(tmp_path, *edits))
    assert all(message in report for message in messages), report


def test_a_crash_loses_only_its_own_boards(cli, tmp_path):
    student = spoil(tmp_path, "/*ready*/", "if (w > 10) abort();")
    narrow = sum(width <= 10 for width in widths(cli("suite").stdout))
    report = json.loads(check(cli, student, options=[PATIENT, "--json"]))
    failure = report.pop("failure")
    assert report == {"verdict": "crash", "boards": 100, "right": narrow,
                      "cause": None, "explanation": None}
    assert failure["input"].startswith("11 1\n")
    assert failure["expected"] == cli("solve", input=failure["input"]).stdout
    assert (failure["verdict"], failure["output"]) == ("crash", "")


def test_a_crash_starts_no_crash_handler(cli):
    if resource.getrlimit(resource.RLIMIT_CORE)[1] == 0:
        pytest.skip("the limit can't be raised")
    report = check(cli, "awk", "/core file/ { print $5, $6 }", "/proc/self/limits")
    assert "line 1 is “1 1”" in report


# A program is charged only for its own time, so these hold however busy the machine is. Under the
# sanitizers, where each fork is slow, the hang stands for them all.
@pytest.mark.unsanitized
def test_a_small_wrong_answer_comes_before_running_out_of_time(cli, tmp_path):
    report = check(cli, spoil(tmp_path, *students.SLIDES_ON), options=["--time-limit=0.1"])
    assert report.startswith("Wrong answer on the board below.\nLikely cause: The stone slides on")
    assert "On all the boards together:\nOut of time" in report
    width, height = map(int, report.split("yourself:\n")[1].split()[:2])
    assert width * height <= 12


@pytest.mark.unsanitized
def test_a_search_with_no_limit_is_told_so(cli, tmp_path):
    student = spoil(tmp_path, *students.NO_LIMIT)
    report = json.loads(check(cli, student, options=["--time-limit=0.5", "--json"]))
    assert (report["cause"], report["failure"]["verdict"]) == ("limit", "wrong-answer")


def test_a_hang(cli, tmp_path):
    student = spoil(tmp_path, "/*ready*/", f"if ({GOAL_FIRST}) pause();")
    report = check(cli, student, options=["--time-limit=0.3"])
    assert "time limit of 0.3 s" in report and "on this board alone:\n    GS\n" in report
    assert "at a time: 99 of 100." in report


@pytest.mark.unsanitized
def test_a_right_but_slow_program_is_told_of_the_option(cli, tmp_path):
    student = spoil(tmp_path, "/*ready*/", "if (++extra > 50) pause();")
    report = check(cli, student, options=["--time-limit=0.3"])
    assert "with --time-limit" in report and "100 of 100" in report and "this board" not in report


@pytest.mark.unsanitized
def test_waiting_for_a_processor_takes_none_of_the_limit(cli, tmp_path):
    """The program works for a third of the limit, on a core that it has a sixth of."""
    student = spoil(tmp_path, "while (scanf",
                    "while (clock() < 0.3 * CLOCKS_PER_SEC); while (scanf")
    pin = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]
    busy = [*pin, "sh", "-c", "ulimit -t 10; while :; do :; done"]
    # Linux may share a core out by session, and the program has one of its own.
    rivals = [subprocess.Popen(busy, start_new_session=True) for _ in range(5)]
    try:
        check(cli, *pin, student, status=0, options=["--time-limit=0.9"])
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()


def test_memory_is_told_as_memory_and_counted_once(cli, tmp_path):
    def taking(mebibytes):
        return f"mmap(0, {mebibytes} << 20, 3, MAP_PRIVATE | MAP_ANON | MAP_POPULATE, -1, 0);"

    greedy = spoil(tmp_path, "/*ready*/", f"if ({GOAL_FIRST}) {{ {taking(1100)} pause(); }}")
    report = check(cli, greedy)
    assert report.startswith("Too much memory") and "It fails on this board:\n    GS\n" in report

    forks = "for (int i = 0; i < 4; i++) if (!fork()) pause(); usleep(300000);"
    check(cli, spoil(tmp_path, "while (scanf", taking(300) + forks + "while (scanf"), status=0)


def test_a_program_that_cannot_start_is_wrong_usage(cli, tmp_path):
    def refusal(*command):
        result = cli("check", "--json", "--", *command, status=2)
        assert result.stdout == ""
        return result.stderr

    (tmp_path / "main.py").write_text(students.PYTHON)
    assert "write “./main.py”" in refusal("main.py")
    assert re.search("Permission denied\n.*Compile a source file first", refusal("./main.py"))
    assert "Could not start “touch shell; true”" in refusal("touch shell; true")
    assert "A program to check is needed" in refusal()


@pytest.mark.unsanitized  # it mostly runs compilers
def test_the_manual_marks_a_class(program, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "manual" / "teaching.md").read_text()
    recipe = re.search(r"## Mark the class.*?```sh\n(.*?)```", manual, re.S)[1]
    (tmp_path / "handed-in").mkdir()
    for name, source in {
        "Ann Lee.c": students.DEPTH_FIRST.replace("best == 99 ? -1 : best", "-1"),
        "bo.cpp": students.DEPTH_FIRST.replace("/*ready*/", "if (w > 10) throw 1;"),
        "cy.java": students.JAVA,
        "di.py": students.PYTHON,
        "ed.c": "int main(",
    }.items():
        (tmp_path / "handed-in" / name).write_text(source)
    environment = {**os.environ, "TMPDIR": str(tmp_path),
                   "PATH": f"{program.parent}:{Path(sys.executable).parent}:{os.environ['PATH']}"}

    def mark(script):
        return subprocess.run(["sh", "-c", script], cwd=tmp_path, env=environment).returncode

    suite = subprocess.check_output([program, "suite", "--seed=4711"], text=True)
    unsolvable = subprocess.check_output([program, "solve"], input=suite, text=True).count("-1")
    assert mark(recipe) == 0
    assert list(csv.reader((tmp_path / "marks.csv").open())) == [
        ["Ann Lee.c", str(unsolvable), "wrong-answer", "constant"],
        ["bo.cpp", str(sum(width <= 10 for width in widths(suite))), "crash", ""],
        ["cy.java", "100", "right", ""],
        ["di.py", "100", "right", ""],
        ["ed.c", "0", "not-compiled", ""],
    ]
    assert mark(recipe.replace("handed-in/*", "handed-in/*.py").replace("python3", "python9")) == 2


# Leaves a grandchild in a session of its own, which holds the pipes open.
LITTERER = """
import os, sys, time
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        open(sys.argv[1], "w").write(str(os.getpid()))
    time.sleep(600)
time.sleep(600)
"""


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_outlives_an_interruption(program, tmp_path, ending):
    os.mkfifo(tmp_path / "pid")
    command = [program, "check", PATIENT, sys.executable, "-c", LITTERER, tmp_path / "pid"]
    with subprocess.Popen(["env", "--default-signal", *command], stdout=subprocess.PIPE) as checker:
        grandchild = int((tmp_path / "pid").read_text())
        checker.send_signal(ending)
        assert checker.wait() == -ending
        if ending == signal.SIGKILL:
            checker.stdout.read()  # which the keeper holds open until its work is done
        assert not os.path.exists(f"/proc/{grandchild}")


def test_nothing_outlives_a_right_program(cli, program, tmp_path):
    check(cli, "sh", "-c", 'setsid sleep 600 & echo $! > pid; "$0" solve', program, status=0)
    assert not os.path.exists(f"/proc/{int((tmp_path / 'pid').read_text())}")
