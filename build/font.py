"""The site's one font: Source Sans 3, cut down to Latin letters, the page's signs and the weights in use.

`build_font` runs this file as a script in .venv, where fontTools is.
"""

import sys
from pathlib import Path

from tools import PYTHON, requirements
from workspace import NODE_MODULES, cached, run, say

PACKAGE = "source-sans"
SOURCE = NODE_MODULES / PACKAGE / "VF/SourceSans3VF-Upright.ttf"
FILE = "runout-sans.woff2"
FAMILY = "Runout Sans"
"""The licence reserves the name Source for the unchanged font."""

LATIN_1 = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
SIGNS = "‘’“”–—…•\u202f€₹−√≈≤≥←↑→↓✓♠♥♦♣"
WEIGHTS = (400, 700)
UNITS_PER_EM = 930
"""Drawn on 1,000, the letters look small for their size. CSS's `size-adjust` would do this only from Safari 17."""


def build_font() -> Path:
    def make(folder: Path) -> None:
        say("Cutting down the font")
        run(PYTHON, __file__, folder / FILE)

    return cached("font", [SOURCE, Path(__file__), *requirements("site")], make) / FILE


def _write(target: Path) -> None:
    from fontTools import subset, ttLib  # type: ignore[import-untyped]
    from fontTools.varLib import instancer  # type: ignore[import-untyped]

    font = ttLib.TTFont(SOURCE, recalcTimestamp=False)
    copyright_notice, licence = 0, 13
    # With no feature but kerning, the figures are tabular and no letters join.
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=[copyright_notice, licence])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=LATIN_1, text=SIGNS)
    subsetter.subset(font)
    font["fvar"].instances = []
    font = instancer.instantiateVariableFont(font, {"wght": WEIGHTS})
    font["head"].unitsPerEm = UNITS_PER_EM
    font["name"].removeUnusedNames(font)
    for name_id, name in {1: FAMILY, 2: "Regular", 4: FAMILY, 6: FAMILY.replace(" ", "")}.items():
        font["name"].setName(name, name_id, platformID=3, platEncID=1, langID=0x409)
    font.flavor = "woff2"
    font.save(target)


if __name__ == "__main__":
    _write(Path(sys.argv[1]))
