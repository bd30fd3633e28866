"""A write that fails is an error, and leaves the old file whole."""

import os
import resource
import subprocess

import pytest

# Over 100 KB in either format, and more answers than an output buffer holds.
PUZZLES = "2 1 2 3\n" * 20000


@pytest.mark.parametrize("arguments", ["solve", "solve --json", "convert - -", "-h", "solve -h"])
def test_full_standard_output(cli, arguments):
    with open("/dev/full", "wb") as full:
        result = cli(*arguments.split(), input="SG", stdout=full, status=1)
    assert "standard output: No space left" in result.stderr


def test_standard_output_with_no_reader(cli):
    reader, writer = os.pipe()
    os.close(reader)
    assert "Broken pipe" in cli("solve", input=PUZZLES, stdout=writer, status=1).stderr
    os.close(writer)


def test_closed_standard_output(cli, tmp_path):
    options = {"input": "SG", "preexec_fn": lambda: os.close(1)}
    assert "standard output" in cli("solve", status=1, **options).stderr
    cli("convert", "-", "a.txt", **options)
    assert (tmp_path / "a.txt").read_text() == "2 1\n2 3\n0 0\n"


def test_file_size_limit(cli, tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    options = {"input": PUZZLES, "status": 1, "preexec_fn": limit}
    (tmp_path / "a.txt").write_text("old")
    assert "“a.txt”: File too large" in cli("convert", "--force", "-", "a.txt", **options).stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.txt": "old"}

    with open(tmp_path / "answers", "wb") as answers:
        assert "File too large" in cli("solve", stdout=answers, **options).stderr


@pytest.mark.parametrize("prepare", ["true", "ln a.txt b.txt"])
def test_full_disk(program, tmp_path, prepare):
    private = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    mount = 'mount -t tmpfs -o size=32k disk "$0" && cd "$0"'
    if subprocess.run([*private, mount, tmp_path], capture_output=True).returncode != 0:
        pytest.skip("a private mount namespace is not permitted")

    script = f"""{mount} && echo old > a.txt && {prepare} || exit
        "$1" convert --force - a.txt
        echo $?; cat a.txt; ls -A | grep -v b.txt"""
    result = subprocess.run(
        [*private, script, tmp_path, program], input=PUZZLES, capture_output=True, text=True
    )
    assert result.stdout.split() == ["1", "old", "a.txt"]
    assert "“a.txt”: No space left" in result.stderr


def test_read_only_file_and_missing_folder(cli, tmp_path):
    (tmp_path / "a.txt").write_text("old")
    (tmp_path / "a.txt").chmod(0o444)
    assert "read-only" in cli("convert", "--force", "-", "a.txt", input="SG", status=1).stderr
    assert (tmp_path / "a.txt").read_text() == "old"
    assert "folder" in cli("convert", "-", "gone/a.txt", input="SG", status=1).stderr


def test_link_and_mode_survive(cli, tmp_path):
    (tmp_path / "real").mkdir()
    target = tmp_path / "real" / "a.txt"
    target.touch(0o600)
    (tmp_path / "link.txt").symlink_to("real/a.txt")
    cli("convert", "-", "link.txt", input="SG")
    assert (tmp_path / "link.txt").is_symlink()
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("2 1\n2 3\n0 0\n", 0o600)


def test_a_pipe_is_written_through(cli):
    result = cli("convert", "-", "/proc/self/fd/1", "--format", "judge", input="SG")
    assert result.stdout == "2 1\n2 3\n0 0\n"


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"])
def test_an_open_descriptor_is_written_where_it_stands(cli, tmp_path, name):
    log = tmp_path / "log"
    log.write_text("before\n")
    with log.open("a") as output:
        cli("convert", "-", name, "--format", "judge", input="SG", stdout=output)
        output.write("after\n")
    assert log.read_text() == "before\n2 1\n2 3\n0 0\nafter\n"
