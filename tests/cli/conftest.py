"""Fixtures for running cornerstone-cli as a user does."""

import os
import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parent.parent

os.environ["LSAN_OPTIONS"] = f"suppressions='{TESTS}/leaks.supp':print_suppressions=0"


@pytest.fixture(scope="session")
def program():
    """The path of cornerstone-cli."""
    build = Path(os.environ.get("CS_BUILD_DIR", TESTS.parent / "build")).resolve()
    return build / "src" / "cli" / "cornerstone-cli"


@pytest.fixture
def cli(program, tmp_path):
    """Runs the program in tmp_path, checks its exit status and returns the CompletedProcess.

    Its input may be text or bytes. Other keywords go to subprocess.run().
    """
    unwinder = program.parents[2] / "tests" / "support" / "unwinder.so"
    whole_stacks = {"ASAN_OPTIONS": "fast_unwind_on_malloc=0",
                    "LD_PRELOAD": str(unwinder) if unwinder.exists() else ""}

    def run(*arguments, input="", status=0, binary=False, **options):
        options = {"stdout": subprocess.PIPE, "cwd": tmp_path, "timeout": 300, **options}
        if any(str(word).lower().endswith("pdf") for word in arguments):
            # See tests/leaks.supp.
            options["env"] = {**options.get("env", os.environ), **whole_stacks}
        result = subprocess.run(
            [program, *map(str, arguments)],
            input=input.encode() if isinstance(input, str) else input,
            stderr=subprocess.PIPE,
            **options,
        )
        result.stderr = result.stderr.decode()
        if result.stdout is not None and not binary:
            result.stdout = result.stdout.decode()
        assert result.returncode == status, result.stderr
        # A sanitizer exits with 1 too, which would pass for a refusal.
        assert "Sanitizer" not in result.stderr and "runtime error" not in result.stderr
        return result

    return run
