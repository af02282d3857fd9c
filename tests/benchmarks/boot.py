"""Opening the page to its first answer on a repeat visit, beside stock Pyodide booting alone in the same Chromium.

Both run from the start of the navigation, in a browser that has been restarted since it last saw them. It has made two
earlier visits to each, of a few seconds, which lets it keep whatever compiled code it will. Stock Pyodide boots in a
worker from a warm HTTP cache, and loads no package.
"""

import gzip
import shutil
import statistics
import tempfile
from pathlib import Path

from host import Host, built_site
from playwright.sync_api import sync_playwright

from browser import launch_with_profile
from runtime import PYODIDE

VISITS = 7
STAY_MS = 5000

STOCK_FILES = {
    "index.html": '<!doctype html><main></main><script src="page.js"></script>',
    "page.js": """new Worker("worker.js", { type: "module" }).onmessage = () => {
        document.querySelector("main").dataset.state = "done";
    };""",
    "worker.js": 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("up");',
}
NOTE_WHEN_DONE = """window.done = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${location.href} gave no answer in a minute.`)), 60_000);
    new MutationObserver((_, observer) => {
        if (!document.querySelector("main[data-state=done]")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
});"""


def visit(playwright, profile, host, stay=False):
    """Milliseconds until the frame after `done`."""
    with launch_with_profile(playwright, profile) as context:
        page = context.pages[0]
        page.add_init_script(NOTE_WHEN_DONE)
        page.wait_for_timeout(1000)  # The browser's own start is no part of either figure.
        page.goto(host.url, wait_until="commit")
        elapsed = page.evaluate("done")
        if stay:
            page.wait_for_timeout(STAY_MS)
        return elapsed


def measure():
    with tempfile.TemporaryDirectory() as scratch, built_site() as dist, sync_playwright() as playwright:
        stock_site = shutil.copytree(PYODIDE, Path(scratch, "stock"))
        for name, text in STOCK_FILES.items():
            (stock_site / name).write_text(text, encoding="utf-8")
        profile = Path(scratch, "profile")
        with Host(dist) as our_host, Host(stock_site) as stock_host:
            first, *_ = [visit(playwright, profile, host, stay=True) for host in (our_host, stock_host) * 2]
            pairs = [[visit(playwright, profile, host) for host in (our_host, stock_host)] for _ in range(VISITS)]
        size = sum(len(gzip.compress((dist / path).read_bytes(), 6)) for path in set(our_host.sent))
    ours, stock = (statistics.median(times) for times in zip(*pairs, strict=True))
    return [
        ("Repeat visit to first answer", f"{ours:,.0f} ms", ""),
        ("Stock Pyodide's boot alone", f"{stock:,.0f} ms", ""),
        ("Repeat visit over stock Pyodide's boot", f"{ours / stock:.2f}", "at most 0.5"),
        ("First visit to first answer, from localhost", f"{first:,.0f} ms", ""),
        ("First visit, gzipped", f"{size / 1e6:.2f} MB", "at most 6.5 MB"),
    ]


if __name__ == "__main__":
    for row in measure():
        print(*row, sep="\t")
