"""The design tools and the generator: design.py BUILD [tools|tidy|generator|grades|what-if]."""

import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    folder = Path(sys.argv[1]) / "tests" / "bench"
    tools = [str(folder / "design-tools"), *sys.argv[2:]]
    what_if = [str(folder / "what-if")]
    chosen = [what_if] if sys.argv[2:] == ["what-if"] else [tools]
    commands = chosen if sys.argv[2:] else [tools, what_if]
    sys.exit(max(subprocess.run(command, check=False).returncode for command in commands))
