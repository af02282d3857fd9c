"""The built site, a browser and pages. A console error fails the test in which it comes."""

import pytest
from browsing import DESKTOP, PATIENCE_MS, PHONE, record_errors, visit, wait_for
from host import Host, built_site
from playwright.sync_api import expect, sync_playwright

from browser import launch

CLIPBOARD = ["clipboard-read", "clipboard-write"]
# The page rations its writes to the history by the clock. A test must not find them spent by the one before it.
SKIP_A_MINUTE = "{ const now = performance.now.bind(performance); performance.now = () => now() + 60_000 }"
# A worker's job 0 builds the tables of every kind of count. A page under test builds only those that it needs.
NO_WARM_UP = """{
    const Plain = Worker;
    self.Worker = class extends Plain {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => {
                if (data?.boot?.phase === "ready") this.postMessage({ kind: "cancel", id: 0 });
            });
        }
    };
}"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def dist():
    with built_site() as folder:
        yield folder


@pytest.fixture(scope="session")
def site(dist):
    """The host that all tests share. Its address is `site.url`."""
    with Host(dist) as host:
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def brief_browser(playwright):
    """For pages that last one test. Optimising their WebAssembly would take two fifths of each boot, and not pay."""
    with launch(playwright, "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering") as chromium:
        yield chromium


def device(browser, **options):
    context = browser.new_context(permissions=CLIPBOARD, **options)
    context.add_init_script(NO_WARM_UP)
    return context, record_errors(context)


def booted(context, errors, site):
    """A new tab for each file, since a page remembers its editors, and which files share a worker is luck."""
    with context.new_page() as page:
        page.goto(site.url)
        wait_for(page)
        yield page, errors
        page.evaluate("localStorage.clear()")


def lend(page, errors, viewport):
    page.set_viewport_size(viewport)
    page.emulate_media(color_scheme="light", reduced_motion="no-preference")
    page.keyboard.press("Escape")
    page.evaluate(f"{SKIP_A_MINUTE} localStorage.clear(); document.activeElement?.blur(); scrollTo(0, 0)")
    visit(page, "")
    yield page
    seen = errors[:]
    errors.clear()
    assert seen == []


@pytest.fixture(scope="session")
def desktop_device(browser):
    return device(browser, viewport=DESKTOP)


@pytest.fixture(scope="session")
def phone_device(browser):
    return device(browser, viewport=PHONE, has_touch=True, is_mobile=True)


@pytest.fixture(scope="module")
def shared_desktop(desktop_device, site):
    yield from booted(*desktop_device, site)


@pytest.fixture(scope="module")
def shared_phone(phone_device, site):
    yield from booted(*phone_device, site)


@pytest.fixture
def page(shared_desktop):
    """A page that has booted already, 1280 px wide, on the opening deal, with nothing in localStorage."""
    yield from lend(*shared_desktop, DESKTOP)


@pytest.fixture
def phone(shared_phone):
    """The same, 360 px wide with a touch screen."""
    yield from lend(*shared_phone, PHONE)


@pytest.fixture
def new_page(brief_browser, site):
    """Opens a page as on a first visit, which costs a boot: `new_page("#deal=...")`.

    `state` is waited for unless None, `script` runs before the page's own, `host` stands in for the shared one,
    `faulty` allows console errors, `idle_work` lets it build its tables and take its snapshot, and other options go to
    the browser context.
    """
    opened = []

    def open_page(fragment="", *, state="done", script=None, host=site, faulty=False, idle_work=False, **options):
        context = brief_browser.new_context(**{"viewport": DESKTOP, "permissions": CLIPBOARD, **options})
        context.set_default_timeout(PATIENCE_MS)
        opened.append((context, [] if faulty else record_errors(context)))
        if not idle_work:
            context.add_init_script(NO_WARM_UP)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(host.url + fragment)
        if state:
            wait_for(page, state)
        return page

    yield open_page
    for context, _ in opened:
        context.close()
    assert [error for _, errors in opened for error in errors] == []


@pytest.fixture
def host(dist):
    """A host of the test's own, to stop or to break."""
    with Host(dist) as own:
        yield own
