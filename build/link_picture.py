"""Draw site/public/link-picture.png, which a chat app shows for a link: the opening deal, as Share draws it.

Run it with .venv's Python when the site's look changes.
"""

import tempfile
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import expect, sync_playwright

from browser import launch
from bundle import LINK_PICTURE, build_site
from serve import SiteHandler
from workspace import SITE

# The page's policy allows no style attribute in markup, so each is set through `cssText`.
LAY_OUT = """(canvas) => {
    const styled = (element, css) => ((element.style.cssText = css), element);
    const make = (css, ...children) => {
        const element = styled(document.createElement("div"), css);
        element.append(...children);
        return element;
    };
    const words = make(
        "display: grid; gap: 24px; width: 400px",
        styled(document.querySelector(".brand"), "zoom: 2.6"),
        make("font-size: 66px; font-weight: 650; line-height: 1.05", "Exact poker equity"),
        make("font-size: 30px; line-height: 1.3; color: var(--muted)", "For hands and ranges, counted on your device."),
    );
    // The picture's own head, with the name in it, is cut off.
    const answer = make("overflow: hidden", styled(canvas, "display: block; width: 680px; margin-top: -56px"));
    const row = "position: fixed; inset: 0; display: flex; gap: 24px; align-items: center; padding-left: 60px";
    document.body.replaceChildren(make(row, words, answer));
}"""


def draw(url: str) -> None:
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 630}, color_scheme="light")
        page.goto(url)
        page.get_by_role("button", name="Share").click()
        expect(page.get_by_role("button", name="Save picture")).to_be_enabled(timeout=60_000)
        page.locator("dialog canvas").evaluate(LAY_OUT)
        page.screenshot(path=SITE / "public" / LINK_PICTURE)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder))
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(SiteHandler, directory=folder)) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            draw(f"http://localhost:{server.server_port}/")
            server.shutdown()


if __name__ == "__main__":
    main()
