"""Opening the page to its first answer on a repeat visit, beside stock Pyodide booting alone in the same Chromium.

Both run from the start of the navigation, in a browser that has been restarted since it last saw them. It has made two
earlier visits to each, of a few seconds, which lets it keep whatever compiled code it will, and the page take its
snapshot. Stock Pyodide boots in a worker from a warm HTTP cache, and loads no package.

A first visit is timed over a slow line, which the host makes by holding back what it sends.
"""

import gzip
import mimetypes
import shutil
import statistics
import tempfile
import threading
import time
from pathlib import Path

from browsing import wait_until_offline_ready
from host import SUB_PATH, Host, built_site
from playwright.sync_api import sync_playwright

from browser import launch, launch_with_profile
from runtime import PYODIDE

VISITS = 7
STAY_MS = 5000
LINE_BYTES_A_SECOND = 10e6 / 8
ROUND_TRIP_SECONDS = 0.04
PACKET_BYTES = 8192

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
NOTE_WHEN_DRAWN = """window.drawn = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
        const field = document.querySelector("[data-testid=deal]");
        const downloading = document.querySelector(".boot [aria-valuenow]:not([aria-valuenow='0'])");
        if (field?.value !== "AhKh vs JsTc on Jh8h2c" || !downloading) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-valuenow"] });
});"""


class SlowLine:
    """Answers for a host, with each file gzipped, over one line that all requests share."""

    def __init__(self, dist):
        files = [file for file in dist.rglob("*") if file.is_file()]
        self.files = {file.relative_to(dist).as_posix(): gzip.compress(file.read_bytes(), 6) for file in files}
        self.turn = threading.Lock()
        self.free_at = 0

    def __call__(self, request):
        name = request.path.removeprefix(SUB_PATH) or "index.html"
        content = self.files[name]
        time.sleep(ROUND_TRIP_SECONDS)
        request.send_response(200)
        request.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Length", str(len(content)))
        request.send_header("Cache-Control", "max-age=600")
        request.end_headers()
        for at in range(0, len(content), PACKET_BYTES):
            packet = content[at : at + PACKET_BYTES]
            with self.turn:
                # The slack keeps the time that a sleep overshoots from being lost to the line.
                due = self.free_at = max(self.free_at, time.monotonic() - 0.002) + len(packet) / LINE_BYTES_A_SECOND
            time.sleep(max(0, due - time.monotonic()))
            request.wfile.write(packet)


def slow_first_visit(playwright, host):
    """Milliseconds until the page is drawn with the link's text and the download's progress, and until its answer."""
    with launch(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(NOTE_WHEN_DRAWN + NOTE_WHEN_DONE)
        page.wait_for_timeout(1000)
        page.goto(host.url + "#deal=AhKh_vs_JsTc_on_Jh8h2c", wait_until="commit")
        return page.evaluate("Promise.all([drawn, done])")


def files_sent(playwright, dist, **options):
    """On a first visit, until the answer if service workers are blocked, and else until it is ready to work offline."""
    with Host(dist) as host, launch(playwright) as browser:
        page = browser.new_page(**options)
        page.add_init_script(NOTE_WHEN_DONE)
        page.goto(host.url, wait_until="commit")
        page.evaluate("done")
        if not options:
            wait_until_offline_ready(page)
        return set(host.sent)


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
        line = SlowLine(dist)
        with Host(dist) as host:
            host.faults[""] = line
            slow = [slow_first_visit(playwright, host) for _ in range(3)]
        before, in_all = (
            sum(len(line.files[path]) for path in files_sent(playwright, dist, **options))
            for options in ({"service_workers": "block"}, {})
        )
    drawn, answered = (statistics.median(times) for times in zip(*slow, strict=True))
    ours, stock = (statistics.median(times) for times in zip(*pairs, strict=True))
    return [
        ("Repeat visit to first answer", f"{ours:,.0f} ms"),
        ("Stock Pyodide's boot alone", f"{stock:,.0f} ms"),
        ("Repeat visit over stock Pyodide's boot", f"{ours / stock:.2f}"),
        ("First visit to first answer, from localhost", f"{first:,.0f} ms"),
        ("First visit at 10 Mbit/s, to the link's text and the download's progress", f"{drawn:,.0f} ms"),
        ("The same, to first answer", f"{answered:,.0f} ms"),
        ("Bytes before the first answer, gzipped", f"{before / 1e6:.2f} MB"),
        ("With all that is kept for offline use", f"{in_all / 1e6:.2f} MB"),
    ]


if __name__ == "__main__":
    for row in measure():
        print(*row, sep="\t")
