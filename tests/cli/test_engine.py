"""cornerstone-cli engine, driven as a match runner drives it."""

import re
import select
import subprocess
from pathlib import Path

import pytest

VARIANTS = [
    "classic", "ugolki-3x3", "ugolki-3x4", "ugolki-triangle", "ugolki-4x4", "ugolki-diagonal",
]
WEIGHTS = Path(__file__).resolve().parents[2] / "src/engine/checkers/search/weights"
FIRST_MOVES = {"a6a5", "b6b5", "c6c5", "c6d6", "c7d7", "c8d8"}


class Engine:
    def __init__(self, process):
        self.process = process

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)

    def ask(self, line, reply):
        """Returns the lines up to and including the one that begins with the reply."""
        self.send(line)
        lines = []
        for answer in self.process.stdout:
            lines.append(answer.rstrip("\n"))
            if answer.startswith(reply):
                return lines
        raise AssertionError(f"no {reply} after {lines}")

    def status(self, field):
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(field + ":"))


@pytest.fixture
def engine(program):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([program, "engine"], text=True, **pipes) as process:
        yield Engine(process)
        process.communicate("quit\n", timeout=60)
        assert process.returncode == 0


@pytest.fixture
def script(cli):
    return lambda *lines: cli("engine", input="\n".join(lines)).stdout.splitlines()


def field(line, name):
    words = line.split()
    return int(words[words.index(name) + 1])


def test_introduction(script):
    lines = script("ugi", "", "isready\r")
    assert lines[0].startswith("id name Cornerstone ") and lines[1].startswith("id author ")
    assert lines[2:] == [
        "option name Variant type combo default classic var " + " var ".join(VARIANTS),
        "option name Level type combo default expert"
        " var simple var easy var medium var hard var expert",
        "option name Threads type spin default 1 min 1 max 64",
        "option name Hash type spin default 16 min 1 max 4096",
        "option name Seed type spin default -1 min -1 max 2147483647",
        "option name Strength type spin default 14 min 1 max 14",
        "option name NoCopying type check default false",
        "option name Network type string default <empty>",
        "ugiok",
        "readyok",
    ]


def test_replies_follow_a_perft_in_order(script):
    assert script(
        "perft 5", "setoption name variant value Ugolki-3x4", "perft 4", "query p1turn", "perft 0",
    ) == ["nodes 46080", "nodes 99597", "response true", "nodes 1"]
    assert script("perft 3", "isready", "perft 4", "quit", "isready") == [
        "nodes 384", "readyok", "nodes 4096",
    ]


def test_query_fen(script):
    assert script("position startpos moves c6c5", "query fen") == [
        "response bbb5/bbb5/bb6/2b5/8/5www/5www/5www w 1"
    ]


def test_level_and_strength_are_one_setting(script):
    def moves(*options):
        lines = script(*[f"setoption name {o}" for o in options], *["uginewgame", "go"] * 20)
        return [line for line in lines if line.startswith("bestmove")]

    easy = moves("Level value easy")
    assert moves("Level value simple", "Strength value 7") == easy
    assert moves("Strength value 1", "Level value easy") == easy
    assert moves("Level value easy", "Strength value 1") != easy


def test_finished_game(script):
    assert script(
        "position fen www5/www5/ww1w4/8/8/4b1bb/5bbb/5bbb b 90 moves e3f3",
        "query p1turn", "query gameover", "query result", "go depth 1",
    ) == [
        "response false", "response true", "response p1win",
        "info string error: the game is over", "bestmove 0000",
    ]


def test_infinite_search_of_a_finished_game_ends(engine):
    engine.send("position fen www5/www5/ww1w4/8/8/5bbb/5bbb/5bbb w 90")
    assert engine.ask("go infinite", "bestmove")[-1] == "bestmove 0000"
    assert engine.ask("position startpos\nperft 1", "nodes") == ["nodes 6"]


@pytest.mark.parametrize("waiting", ["setoption name Hash value 2", "go depth 100", "perft 20"])
def test_still_listens_while_commands_wait(engine, waiting):
    lines = engine.ask(f"go depth 100\n{waiting}\nisready", "readyok")
    assert not any(line.startswith("bestmove") for line in lines)
    lines = engine.ask("stop\nquery p1turn", "response")
    assert sum(line.startswith("bestmove") for line in lines) == 1 + waiting.startswith("go")


def test_forced_pass(script):
    lines = script("position fen bbbw4/bbbw4/bbbw4/www5/8/8/8/5www b 70", "go depth 3")
    assert lines[-1] == "bestmove 0000" and "error" not in "".join(lines)


@pytest.mark.parametrize(
    "line, cause",
    [
        ("hello", "expected a command, not 'hello'"),
        ("isready now", "expected the end of the line"),
        ("uginewgame 2", "expected the end of the line"),
        ("position", "startpos or fen"),
        ("position startpos c6c5", "expected moves"),
        ("position startpos moves c6c5 c5c4", "move 2 in the list, 'c5c4', does not start on"),
        ("position startpos moves c6c4", "cannot reach"),
        ("position startpos moves 0000", "pass by a side that can move"),
        ("position fen 8/8 b 1", "not eight ranks"),
        ("position fen 8/8/8/8/8/8/8/8 b 1", "wrong number of pieces"),
        ("position fen bbb5/bbb5/bbb5/8/8/5www/5www/5www b 500", "move number"),
        ("setoption name Variant value chess", "not 'chess'"),
        ("setoption name Variant value ugolki-3x3 x", "expected the end of the line"),
        ("setoption name Level value", "at the end of the line"),
        ("setoption name Threads value 0", "from 1 to 64 for Threads"),
        ("setoption name Hash value 99999999999999999999", "from 1 to 4096 for Hash"),
        ("setoption name Strength value 15", "from 1 to 14 for Strength"),
        ("setoption name NoCopying value yes", "true or false"),
        ("setoption name Colour value red", "not 'Colour'"),
        ("go movetime -1", "for movetime"),
        ("go depth", "for depth"),
        ("go ponder", "not 'ponder'"),
        ("perft 21", "for perft"),
        ("query moves", "p1turn, gameover or result"),
        ("isready\0", "byte 8"),
        pytest.param("x" * 100_000, "longer than", id="overlong"),
    ],
)
def test_bad_line_changes_nothing(script, line, cause):
    error, *rest = script("position startpos moves c6c5", line, "query p1turn", "perft 1")
    assert error.startswith("info string error: ") and cause in error
    assert rest == ["response false", "nodes 6"]


@pytest.mark.parametrize(
    "refused",
    ["position startpos moves c6c4", " position", "position fen 8 b 1", "position startpos \x7f",
     pytest.param("position startpos moves" + " c6c5" * 20_000, id="overlong")],
)
@pytest.mark.parametrize(
    "mended", ["uginewgame", "position startpos", "setoption name Variant value ugolki-3x3"]
)
def test_refused_position_ends_the_game(script, refused, mended):
    won = "position fen www5/www5/ww1w4/8/8/5bbb/5bbb/5bbb w 90"
    ask = ["query gameover", "query result"]
    lines = script(refused, *ask, won, refused, "hello", *ask, mended, "positions", *ask)
    answers = [line.split()[1] for line in lines if line.startswith("response")]
    assert answers == ["true", "none", "true", "none", "false", "none"]


@pytest.mark.parametrize("flood", ["go", "perft 20", "setoption name Hash value 1", "ugi", "x"])
def test_flood_waits_in_the_pipe(program, flood):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    with subprocess.Popen([program, "engine"], bufsize=0, **pipes) as process:
        try:
            process.stdin.write(b"perft 20\n")
            lines = f"{flood}\n".encode() * 100
            sent = 0
            while sent < 200_000 and select.select([], [process.stdin], [], 0.3)[1]:
                process.stdin.write(lines)
                sent += 100
            assert sent < 200_000
        finally:
            process.kill()


def test_long_script_loses_nothing(script):
    assert script("go infinite", *["perft 1"] * 10_000).count("nodes 6") == 10_000


@pytest.mark.parametrize(
    "go", ["go", "go movetime 0", "go movetime 20", "go p1time 500 p2time 9999999 p1inc 5 p2inc 5",
           "go p1time -3 p2time 100 movestogo 1"],
)
def test_time_controls_end_the_search(engine, go):
    assert engine.ask(go, "bestmove")[-1].split()[1] in FIRST_MOVES


def test_depth_and_nodes_are_ceilings(engine):
    assert field(engine.ask("go depth 4", "bestmove")[-2], "depth") == 4
    assert field(engine.ask("go nodes 3000 movetime 600000", "bestmove")[-2], "nodes") == 3000
    engine.send("setoption name Level value simple")
    assert engine.ask("go movetime 600000", "bestmove")[-1] == "bestmove c6c5"


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_infinite_search_waits_for_stop(engine, level):
    engine.send(f"setoption name Level value {level}")
    lines = engine.ask("go infinite", "info depth")
    lines += engine.ask("isready", "readyok")
    lines += engine.ask("query gameover", "response false")
    assert not any(line.startswith("bestmove") for line in lines)
    assert engine.ask("stop", "bestmove")[-1].split()[1] in FIRST_MOVES
    assert engine.ask("stop\nisready", "readyok") == ["readyok"]


def test_long_work_can_be_ended(script):
    assert script("go infinite")[-1].startswith("bestmove")
    assert script("go movetime 600000", "quit")[-1].startswith("bestmove")
    for end in ("stop", "quit"):
        assert script("perft 20", end) == ["info string error: perft was stopped"]


def test_seed(script):
    def first_moves(*games):
        lines = script("setoption name Level value easy", *games)
        return [line for line in lines if line.startswith("bestmove")]

    by_game = first_moves(*["uginewgame", "go"] * 20)
    assert len(set(by_game)) > 1
    assert first_moves(*[f"setoption name Seed value {n}\ngo" for n in range(1, 21)]) == by_game
    assert len(set(first_moves("setoption name Seed value 5", *["uginewgame", "go"] * 20))) == 1


def test_network_can_be_loaded(script, tmp_path):
    def thoughts(*paths):
        options = [f"setoption name Network value {path}" for path in paths]
        lines = script("position startpos moves c6c5", *options, "go nodes 2000")
        return [re.sub(r" time \d+ nps \d+", "", line) for line in lines]

    own = thoughts()
    copy = tmp_path / "a  copy.inc"
    copy.write_bytes((WEIGHTS / "classic.inc").read_bytes().replace(b"\n", b"\r\n"))
    assert thoughts(copy) == own
    assert thoughts(WEIGHTS / "ugolki-3x3.inc") != own
    assert thoughts(WEIGHTS / "ugolki-3x3.inc", "<empty>") == own

    text = copy.read_text()
    for wrong in (text[:-100], text + "1", text.replace("{-", "{-99999999999", 1), ""):
        copy.write_text(wrong)
        error, *rest = thoughts(copy)
        assert "is not a network" in error and rest == own
    assert "could not read the network" in thoughts(tmp_path / "absent")[0]


def test_threads_and_hash(engine):
    engine.ask("go infinite", "info depth")
    threads, memory = engine.status("Threads"), engine.status("VmSize")
    engine.ask("stop", "bestmove")
    engine.ask("setoption name Hash value 256\nquery p1turn", "response")
    assert engine.status("VmSize") - memory > 200 * 1024
    engine.ask("setoption name Threads value 3\ngo infinite", "info depth")
    assert engine.status("Threads") == threads + 2


def test_failed_output_is_an_error(cli):
    with open("/dev/full", "w") as full:
        assert "space" in cli("engine", input="go infinite\n", stdout=full, status=1).stderr


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_copying(script, variant):
    out = {"ugolki-3x4": "d6d5 e3e4", "ugolki-triangle": "a5a4 h4h5", "ugolki-4x4": "d5e5 e4d4"}
    there = out.get(variant, "c6c5 f3f4").split()
    moves = (there + [move[2:] + move[:2] for move in there]) * 5

    def result(plies, *options):
        position = "position startpos moves " + " ".join(moves[:plies])
        return script(*options, f"setoption name Variant value {variant}", position, "query result")

    rule = "setoption name NoCopying value true"
    assert result(20) == result(19, rule) == ["response none"]
    assert result(20, rule) == ["response none" if variant == "classic" else "response p1win"]
