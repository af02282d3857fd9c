"""The page's types are those of the Python that answers it."""

import subprocess
import sys

from boundary import COMMAND, TYPES
from workspace import BUILD


def test_the_pages_types_are_up_to_date(tmp_path):
    fresh = tmp_path / "calls.ts"
    subprocess.run([sys.executable, BUILD / "boundary.py", fresh], check=True)
    assert TYPES.read_text(encoding="utf-8") == fresh.read_text(encoding="utf-8"), f"Run `{COMMAND}`."
