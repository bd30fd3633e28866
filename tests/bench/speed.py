"""The curling engine's slowest work, beside release 1.1.0: speed.py BUILD [--drawn FILE]."""

import subprocess
import sys
from pathlib import Path

RELEASE = "7b03e14"

if __name__ == "__main__":
    build, *options = sys.argv[1:]
    steps = [["curling.py", build, "drawn", "threads", "generate", "hard", "--against", RELEASE,
              *options],
             ["design.py", build, "what-if"],
             ["design.py", build, "tidy"]]
    sys.exit(max(subprocess.run([sys.executable, "-B", Path(__file__).with_name(script), *rest],
                                check=False).returncode for script, *rest in steps))
