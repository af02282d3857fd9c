"""Draw site/public/link-picture.png, which a chat app shows for a link, from the page's own name and cards.

It stands beside every link, so it has no figures, which would pass for that link's answer.
Run it with .venv's Python when the site's look changes.
"""

import tempfile
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import sync_playwright

from browser import launch
from bundle import LINK_PICTURE, build_site
from serve import SiteHandler
from workspace import SITE

# The page's policy allows no style attribute in markup, so each is set through `cssText`.
LAY_OUT = """() => {
    const styled = (element, css) => ((element.style.cssText = css), element);
    const make = (css, ...children) => {
        const element = styled(document.createElement("div"), css);
        element.append(...children);
        return element;
    };
    const card = (name) => document.querySelector(`.card[data-card="${name}"]`).cloneNode(true);
    document.body.replaceChildren(make(
        "width: 100vw; height: 100vh; display: grid; gap: 44px; place-content: center; justify-items: center",
        styled(document.querySelector(".brand"), "zoom: 4; padding: 0"),
        make("display: flex; gap: 4px; zoom: 4; --card-size: 19px", ...["As", "Kh", "Td", "?", "?"].map(card)),
        make("font-size: 56px; font-weight: 600; line-height: 1.1", "Exact poker equity"),
    ));
}"""


def draw(url: str) -> None:
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 630}, color_scheme="light")
        page.goto(f"{url}#deal=xx_vs_xx_on_AsKhTd")
        page.wait_for_selector("main[data-state=done]")
        page.evaluate(LAY_OUT)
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
