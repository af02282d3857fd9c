"""The site's own Python runtime on a blank page, to run any Python in."""

import zipfile
from contextlib import contextmanager

from host import Host, answer, asset

from runtime import SOLID, STDLIB, pyodide_info

START = """async ({ files, info, forget, source }) => {
    const { loadPyodide } = await import(files.loader);
    const python = await loadPyodide({
        indexURL: new URL(".", files.wasm).href,
        stdLibURL: new URL("library", location.href).href,
        createPyodideModule: (await import(files.glue)).default,
        lockFileContents: { info, packages: {} },
    });
    python.unpackArchive(await (await fetch(files.micropipStdlib)).arrayBuffer(), "zip");
    for (const name of ["importlib", "pyodide"]) python.pyimport(name).__path__.append(`${python.FS.cwd()}/${name}`);
    await python.loadPackage(files.micropip);
    await python.pyimport("micropip").install.callKwargs(files.engine, { deps: false });
    python.runPython(forget);
    python.runPython(source);
    window.call = python.globals.get("call");
}"""
# A first start has none of the modules that only micropip needs.
FORGET = """
import os, sys
sys.path.remove("")
for name, module in [*sys.modules.items()]:
    if (getattr(module, "__file__", None) or "").startswith(os.getcwd()):
        del sys.modules[name]
"""
FILES = {
    "loader": "pyodide.js",
    "glue": "pyodide.asm.js",
    "wasm": "*.wasm",
    "micropip": "micropip-*",
    "micropipStdlib": "stdlib_for_micropip.zip",
}


@contextmanager
def shipped_runtime(browser, dist, source):
    """A page whose `window.call` is the function `call` of the Python source, with the engine installed."""
    with Host(dist) as host, browser.new_page() as page:
        host.faults["blank"] = answer(b"<!doctype html>", "text/html")
        engine = asset(dist, "runout-*.whl.zip")
        for name, archive in {"library": asset(dist, STDLIB), engine.stem: engine}.items():
            with zipfile.ZipFile(archive) as shipped:
                host.faults[name] = answer(shipped.read(SOLID), "application/zip")
        page.goto(host.url + "blank")
        files = {role: host.url + asset(dist, name).relative_to(dist).as_posix() for role, name in FILES.items()}
        files["engine"] = host.url + engine.stem
        page.evaluate(START, {"files": files, "info": pyodide_info(), "forget": FORGET, "source": source})
        yield page
