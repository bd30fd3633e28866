"""./run on machines unlike this one. The package tools are stand-ins that record their calls."""

import os
import shutil
import subprocess

import pytest

from harness.home import ROOT


@pytest.fixture
def machine(tmp_path):
    """Runs a copy of ./run with nothing on PATH but the shell's basics and the given scripts."""
    checkout, tools = tmp_path / "my games", tmp_path / "bin"
    shutil.copytree(ROOT / ".ci", checkout / ".ci")
    shutil.copytree(ROOT / "flatpak", checkout / "flatpak")
    for name in ("run", "meson.build"):
        shutil.copy(ROOT / name, checkout)
    tools.mkdir()
    for name in ("bash", "cat", "dirname", "env", "readlink", "sed"):
        (tools / name).symlink_to(shutil.which(name))

    def run(*arguments, scripts=None):
        for name, body in (scripts or {}).items():
            (tools / name).write_text(f"#!/bin/sh\n{body}\n")
            (tools / name).chmod(0o755)
        return subprocess.run([checkout / "run", *arguments], env={"PATH": str(tools)},
                              capture_output=True, text=True)

    return run


def test_without_apt_it_names_what_is_needed(machine):
    result = machine()
    assert result.returncode == 1
    assert "GTK 4.8" in result.stderr and "Meson" in result.stderr


@pytest.mark.parametrize("options", [[], ["--offline"]])
def test_without_apt_a_missing_flatpak_tool_is_named(machine, options):
    for missing, scripts in ("flatpak", {}), ("flatpak-builder", {"flatpak": "exit 1"}):
        result = machine("flatpak", *options, scripts=scripts)
        assert result.returncode == 1
        assert f"\n{missing} is missing" in result.stderr and "Flathub" not in result.stderr


def test_it_says_what_it_installs_and_installs_only_that(machine):
    result = machine("cli", "solve", scripts={
        "dpkg-query": "echo installed gcc; echo not-installed meson; echo installed gettext-base",
        "apt-get": 'echo "apt-get $*"',
        "sudo": 'echo sudo; exec "$@"',
    })
    lines = result.stderr.splitlines()
    announced = lines[0].removeprefix("Installing with apt: ")
    assert {"meson", "gettext"} <= set(announced.split()) and "gcc" not in announced.split()
    assert any(line.startswith("apt-get install") and line.endswith(announced) for line in lines)
    assert ("sudo" in lines) == (os.geteuid() != 0)
    assert result.stdout == ""


@pytest.mark.parametrize("arguments", [["test", "--fast"], ["bench", "chess"], ["flatpak", "x"]])
def test_a_wrong_argument_gives_the_usage(machine, arguments):
    result = machine(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("Usage:")
