"""The licences of all that the site ships, as one text."""

import zipfile

from runtime import Runtime, pyodide_info
from tools import node_version_of
from workspace import NODE_MODULES, ROOT, SITE

BUNDLED = ("preact", "fflate", "source-sans")


def licence_text(runtime: Runtime) -> str:
    with zipfile.ZipFile(runtime.micropip) as wheel:
        in_micropip = {name: wheel.read(name).decode() for name in wheel.namelist() if "LICENSE" in name}
    mozilla = next(text for name, text in in_micropip.items() if ".dist-info/" in name)
    packaging = next(text for name, text in in_micropip.items() if name.endswith("packaging/LICENSE.BSD"))
    micropip = runtime.micropip.name.split("-")[1]

    sections = {
        "Runout": (ROOT / "LICENSE").read_text(encoding="utf-8"),
        f"Pyodide {node_version_of('pyodide')} and micropip {micropip}": (
            "Both are shipped unchanged, but compiled. Their source is at https://github.com/pyodide/pyodide and\n"
            f"https://github.com/pyodide/micropip.\n\n{mozilla}"
        ),
        "packaging, inside micropip": packaging,
        f"Python {pyodide_info()['python']}": (
            "The standard library is cut down to the modules that Runout needs, and compiled.\n\n"
            + (SITE / "licences/python.txt").read_text(encoding="utf-8")
        ),
        "Libraries compiled into Pyodide": (SITE / "licences/runtime.txt").read_text(encoding="utf-8"),
    }
    for package in BUNDLED:
        text = next((NODE_MODULES / package).glob("LICENSE*")).read_text(encoding="utf-8")
        sections[f"{package} {node_version_of(package)}"] = text
    return "\n\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in sections.items())
