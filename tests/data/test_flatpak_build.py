"""flatpak/build.sh needs Flathub, so here Flatpak's tools are stand-ins that record their calls."""

import json
import os
import shutil
import subprocess

import pytest

from harness.home import APP_ID, ROOT


def build(tmp_path, builder_version, flatpak_status=0):
    checkout, tools = tmp_path / "my games", tmp_path / "bin"
    shutil.copytree(ROOT / "flatpak", checkout / "flatpak")
    shutil.copy(ROOT / "meson.build", checkout)
    tools.mkdir()
    scripts = {
        "flatpak": f'echo "flatpak $*"; exit {flatpak_status}',
        "flatpak-builder": f'[ "$1" = --version ] && echo {builder_version} || echo "builder $*"',
    }
    for name, body in scripts.items():
        (tools / name).write_text(f"#!/bin/sh\n{body}\n")
        (tools / name).chmod(0o755)
    result = subprocess.run([checkout / "flatpak" / "build.sh"], capture_output=True, text=True,
                            env={"PATH": f"{tools}:{os.environ['PATH']}"})
    return result, checkout


@pytest.mark.parametrize("version, composes", [
    ("flatpak-builder 1.2.3", False),
    ("flatpak-builder-1.4.4", True),
    ("flatpak-builder-1.10.0", True),
])
def test_only_an_old_builder_skips_appstream_compose(tmp_path, version, composes):
    result, checkout = build(tmp_path, version)
    assert result.returncode == 0, result.stderr
    manifest = json.loads((checkout / "build-flatpak/gnome/manifest.json").read_text())
    assert manifest.get("appstream-compose", True) == composes
    assert (manifest["id"], manifest["runtime"]) == (APP_ID, "org.gnome.Platform")
    assert manifest["modules"][0]["sources"][0]["path"] == str(checkout)
    assert f"--bundle {checkout}/build-flatpak/gnome/Cornerstone.flatpak" in result.stdout


def test_without_flathub_it_points_to_the_offline_build(tmp_path):
    result, _ = build(tmp_path, "flatpak-builder-1.4.4", flatpak_status=1)
    assert result.returncode == 1
    assert "--offline" in result.stderr and "builder " not in result.stdout
