"""The census: the whole command, and the page from following its link to showing the figures."""

import subprocess
import sys
import time

from browsing import visit, wait_for
from host import Host, built_site
from playwright.sync_api import sync_playwright

from browser import launch


def seconds(work):
    start = time.perf_counter()
    work()
    return f"{time.perf_counter() - start:.1f} s"


def measure():
    command = [sys.executable, "-m", "runout", "census"]
    in_a_terminal = seconds(lambda: subprocess.run(command, check=True, capture_output=True))
    with built_site() as dist, Host(dist) as host, sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page()
        page.goto(host.url)
        wait_for(page)
        in_the_page = seconds(lambda: (visit(page, "#view=which-five", None), page.wait_for_selector("table.data")))
    return [("`runout census`", in_a_terminal), ("The census in the page", in_the_page)]


if __name__ == "__main__":
    for row in measure():
        print(*row, sep="\t")
