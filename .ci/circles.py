"""Checks that nothing in src depends on itself by way of something else."""

import graphlib
import os
import re
import sys
from pathlib import Path
from typing import Iterator

INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"]+/[^"]+)"', re.MULTILINE)

Graph = dict[Path, set[Path]]


def part_of(path: Path) -> Path:
    """A part is a header with the C file of the same name, and its private header."""
    return path.with_name(path.stem.removesuffix("-private"))


def read_parts(source: Path) -> Graph:
    """What each part includes."""
    graph: Graph = {}
    for path in sorted(source.rglob("*.[ch]")):
        part = part_of(path.relative_to(source))
        headers = INCLUDE.findall(path.read_text(encoding="utf-8"))
        graph.setdefault(part, set()).update({part_of(Path(name)) for name in headers} - {part})
    return graph


def between_folders(parts: Graph) -> Graph:
    """Which folder uses which of its siblings. The files beside them are shared or put them
    together, and are checked one by one."""
    graph: Graph = {}
    for user, used_parts in parts.items():
        for used in used_parts:
            depth = len(Path(os.path.commonpath([user.parent, used.parent])).parts) + 1
            if min(len(user.parts), len(used.parts)) > depth:
                graph.setdefault(Path(*user.parts[:depth]), set()).add(Path(*used.parts[:depth]))
    return graph


def circles(graph: Graph) -> Iterator[str]:
    while True:
        try:
            graphlib.TopologicalSorter(graph).prepare()
            return
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            graph[circle[0]].remove(circle[1])
            yield "a circle: " + " -> ".join(map(str, circle))


def find_circles(source: Path) -> Iterator[str]:
    parts = read_parts(source)
    yield from circles(between_folders(parts))
    yield from circles(parts)


if __name__ == "__main__":
    sys.exit("\n".join(find_circles(Path(sys.argv[1]))) or 0)
