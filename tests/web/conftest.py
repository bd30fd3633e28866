"""Exports pages, and opens them in one Chromium for all the tests."""

import json
from pathlib import Path
from typing import Any, Callable, Iterator

import pytest
from browser import Browser
from pages import cli


@pytest.fixture(scope="session")
def chromium() -> Iterator[Browser]:
    with Browser() as browser:
        yield browser


@pytest.fixture
def browser(chromium: Browser) -> Iterator[Browser]:
    chromium.emulate()
    chromium.execute_cdp_cmd("Storage.clearDataForOrigin",
                             {"origin": "file://", "storageTypes": "local_storage"})
    yield chromium
    assert chromium.complaints() == []


@pytest.fixture
def export(tmp_path: Path) -> Callable[..., Path]:
    def write(*puzzles: Any, options: tuple[str, ...] = (), env: Any = None,
              **members: Any) -> Path:
        head = {"format": "cornerstone-curling", "version": 1}
        (tmp_path / "in").write_text(json.dumps({**head, **members, "puzzles": puzzles}))
        cli("convert", tmp_path / "in", tmp_path / "page.html", *options, env=env)
        return tmp_path / "page.html"

    return write
