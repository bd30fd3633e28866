"""The engine gives the same results on a big-endian processor, here an emulated IBM Z."""

import re
import shutil
import subprocess

import pytest

from harness.home import BUILD, ROOT

COMPILER, EMULATOR = "s390x-linux-gnu-gcc", "qemu-s390x"


@pytest.mark.skipif(not (shutil.which(COMPILER) and shutil.which(EMULATOR)),
                    reason=f"needs {COMPILER} and {EMULATOR}")
def test_results_do_not_depend_on_byte_order(tmp_path):
    sources = [ROOT / "tests/data/engine-results.c", *(ROOT / "src/engine").rglob("*.c")]
    subprocess.run([COMPILER, "-std=c17", "-D_XOPEN_SOURCE=700", "-static", f"-I{ROOT}/src",
                    *sources, "-lm", "-o", tmp_path / "results"], check=True)
    here = subprocess.check_output([BUILD / "tests/data/engine-results"], text=True)
    there = subprocess.check_output([EMULATOR, tmp_path / "results"], text=True, timeout=120)
    assert len(re.findall(r"'[UDLR]{5,}'", here)) > 20
    assert there.splitlines() == here.splitlines()
