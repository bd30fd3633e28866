"""Help, version and wrong usage."""

import re
from pathlib import Path

import pytest

MANUAL = Path(__file__).resolve().parents[2] / "data" / "cornerstone-cli.1"


def commands(cli):
    return re.findall(r"^  ([a-z]+)  ", cli("--help").stdout, re.MULTILINE)


def test_every_command_has_its_own_help(cli):
    assert {"solve", "convert"} <= set(commands(cli))
    for command in commands(cli):
        result = cli(command, "--help")
        assert f"cornerstone-cli {command}" in result.stdout
        assert result.stderr == ""


def test_the_manual_covers_every_command_and_option(cli):
    sections = re.findall(r"^\.SS (\w+)\n(.*?)(?=^\.S[SH])", MANUAL.read_text(), re.M | re.S)
    assert {name for name, _ in sections} >= set(commands(cli))
    for command in commands(cli):
        options = set(re.findall(r"--[a-z-]+", cli(command, "--help").stdout))
        described = set(re.findall(r"--[a-z-]+", dict(sections)[command].replace("\\-", "-")))
        assert options - {"--help", "--version"} == described, command


@pytest.mark.parametrize("arguments", ["--version", "solve --version"])
def test_version(cli, arguments):
    assert re.fullmatch(r"cornerstone-cli \d+\.\d+\.\d+\n", cli(*arguments.split()).stdout)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("", "command"),
        ("sweep", "sweep"),
        ("solve --colour", "--colour"),
        ("solve --limit", "--limit"),
        ("solve --limit 0", "1 to 255"),
        ("solve --limit 256", "1 to 255"),
        ("solve --limit 3.5", "3.5"),
        ("solve --threads 0", "--threads"),
        ("solve --time-limit 0", "--time-limit"),
        ("solve --time-limit nan", "nan"),
        ("solve --time-limit 1,5", "1,5"),
        ("convert only.txt", "Two files"),
        ("convert - out.doc", "out.doc"),
        ("convert - - --format doc", "curling, judge"),
        ("convert - out.txt --solutions", "--solutions"),
        ("convert - out.txt --puzzle 0", "--puzzle"),
    ],
)
def test_wrong_usage(cli, tmp_path, arguments, cause):
    result = cli(*arguments.split(), input="SG", status=2)
    assert result.stdout == ""
    assert cause in result.stderr and "--help" in result.stderr
    assert list(tmp_path.iterdir()) == []
