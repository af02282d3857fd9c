"""The built site, a browser and pages. A console error fails the test in which it comes."""

import pytest
from browsing import DESKTOP, PATIENCE_MS, PHONE, record_errors, visit, wait_for
from device import CLIPBOARD, NO_WARM_UP, Device
from host import Host, built_site
from playwright.sync_api import expect, sync_playwright

from browser import LIGHTLY_OPTIMISED, UNOPTIMISED, launch

# The page rations its writes to the history by the clock. A test must not find them spent by the one before it.
SKIP_A_MINUTE = "{ const now = performance.now.bind(performance); performance.now = () => now() + 60_000 }"
# A snapshot is taken once job 0 is answered, so a job that takes no time stands in for the one that was cancelled.
TAKE_A_SNAPSHOT = """self.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        const job = { kind: "request", id: 0, call: "editor.deal", json: '{"text": ""}', files: {}, priority: "idle" };
        this.addEventListener("message", ({ data }) => data?.boot?.phase === "ready" && this.postMessage(job));
    }
};"""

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
    with launch(playwright, LIGHTLY_OPTIMISED) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def brief_browser(playwright):
    """For pages that last one test."""
    with launch(playwright, UNOPTIMISED) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def desktop_device(browser, site):
    return Device(browser, site.url, viewport=DESKTOP)


@pytest.fixture(scope="session")
def phone_device(browser, site):
    return Device(browser, site.url, viewport=PHONE, has_touch=True, is_mobile=True)


@pytest.fixture(scope="module")
def tabs():
    """By device. Each file has new ones, since a page remembers its editors, and which files share a worker is luck."""
    opened = {}
    yield opened
    for page in opened.values():
        page.close()


def tidy_tab(device, tabs, viewport):
    if device not in tabs or tabs[device].is_closed():
        tabs[device] = device.open_tab()
        wait_for(tabs[device])
    page = tabs[device]
    page.set_viewport_size(viewport)
    page.emulate_media(color_scheme="light", reduced_motion="no-preference")
    page.keyboard.press("Escape")
    page.evaluate(f"{SKIP_A_MINUTE} localStorage.clear(); document.activeElement?.blur(); scrollTo(0, 0)")
    visit(page, "")
    return page


def lend(device, tabs, viewport):
    page = tidy_tab(device, tabs, viewport)
    # With no frames, Playwright would wait in vain for a button to be stable.
    if page.evaluate("self.frameless"):
        page.close()
        page = tidy_tab(device, tabs, viewport)
    yield page
    assert device.take_errors() == []


@pytest.fixture
def page(desktop_device, tabs):
    """A page that has booted already, 1280 px wide, on the opening deal, with nothing in localStorage."""
    yield from lend(desktop_device, tabs, DESKTOP)


@pytest.fixture
def phone(phone_device, tabs):
    """The same, 360 px wide with a touch screen."""
    yield from lend(phone_device, tabs, PHONE)


@pytest.fixture
def new_tab(request):
    """Opens a page that remembers nothing, on an engine that has booted already: `new_tab("#deal=...")`.

    It takes the place of `page`, or with `touch` of `phone`. `state` is waited for unless None, and `script` runs
    before the page's own.
    """
    opened = []

    def open_tab(fragment="", *, state="done", script=None, touch=False):
        device = request.getfixturevalue("phone_device" if touch else "desktop_device")
        page = device.open_tab(fragment, script)
        opened.append((device, page))
        if state:
            wait_for(page, state)
        return page

    yield open_tab
    for _, page in opened:
        page.close()
    assert [error for device, _ in opened for error in device.take_errors()] == []


@pytest.fixture
def new_page(brief_browser, site):
    """Opens a page as on a first visit, which costs a boot: `new_page("#deal=...")`.

    `state` is waited for unless None, `script` runs before the page's own, `host` stands in for the shared one,
    `faulty` allows console errors, `snapshot` lets it take its snapshot, and other options go to the browser context.
    """
    opened = []

    def open_page(fragment="", *, state="done", script=None, host=site, faulty=False, snapshot=False, **options):
        context = brief_browser.new_context(**{"viewport": DESKTOP, "permissions": CLIPBOARD, **options})
        context.set_default_timeout(PATIENCE_MS)
        opened.append((context, [] if faulty else record_errors(context)))
        context.add_init_script(NO_WARM_UP + (TAKE_A_SNAPSHOT if snapshot else ""))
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
