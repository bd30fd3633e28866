"""The PNG copies of the icons."""

import subprocess

import pytest
from PIL import Image, ImageChops

from harness.home import ROOT

TOLERANCE = 16  # of 255: renderers' releases smooth an edge a little differently


def pictures(root):
    return sorted(path.relative_to(root) for folder in ("data", "ui")
                  for path in (root / folder).rglob("*.png"))


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("icons")
    subprocess.run([ROOT / "data" / "render-icons.sh", folder], check=True)
    return folder


def test_each_drawing_has_an_up_to_date_copy(rendered):
    assert pictures(ROOT) == pictures(rendered) != []
    for name in pictures(rendered):
        kept, fresh = (Image.open(root / name).convert("RGBa") for root in (ROOT, rendered))
        bands = ImageChops.difference(kept, fresh).getextrema()
        assert max(most for _, most in bands) <= TOLERANCE, f"{name}: run data/render-icons.sh"


def test_symbolic_copies_are_plain_black_and_compiled_in():
    resources = (ROOT / "ui" / "resources.xml.in").read_text()
    for drawing in (ROOT / "ui" / "icons").glob("*.svg"):
        name = f"icons/16x16/{drawing.stem}.symbolic.png"
        assert name in resources
        assert Image.open(ROOT / "ui" / name).convert("RGB").getbbox() is None, name
