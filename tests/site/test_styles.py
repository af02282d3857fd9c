"""The built styles work in the oldest browsers that run the engine, in each theme."""

import re

import pytest
from host import asset
from playwright.sync_api import expect

# What Safari 16.4, Chrome 112 or Firefox 115 lacks, and either no tool lowers or the build must have lowered.
TOO_NEW_IN_STYLES = [
    r"light-dark\(",
    r":has\(",
    r"&",
    r"\(from ",
    r"\b(?:round|mod|rem|anchor)\(",
    r"\dr?lh\b",
    r"subgrid",
    r"@(?:scope|starting-style|property)",
    r"@container[^{]*style\(",
    r":(?:popover-open|user-invalid|user-valid|open)\b",
    r"field-sizing",
]
TOO_NEW_IN_SCRIPTS = [
    r"light-dark\(",
    r":has\(",
    r"(?:show|hide|toggle)Popover|popover[tT]arget",
    r"checkVisibility",
    r"requestIdleCallback",
    r"startViewTransition",
    r"scrollend",
    r"URL\.(?:canParse|parse)\b",
    r"AbortSignal\.any",
]
ONLY_WHERE_SUPPORTED = re.compile(r"@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}")
INK_OFF_A_CARD = """() => {
    const pips = document.body.appendChild(Object.assign(document.createElement("span"), { className: "pips suit-h" }));
    const { color } = getComputedStyle(pips);
    pips.remove();
    return color;
}"""
LIGHT_PAGE, DARK_PAGE = "rgb(246, 245, 241)", "rgb(18, 22, 21)"
LIGHT_HEART, DARK_HEART = "rgb(192, 29, 38)", "rgb(255, 143, 138)"


@pytest.fixture(scope="module")
def styles(dist):
    return asset(dist, "main.css").read_text(encoding="utf-8")


def test_the_styles_need_nothing_that_the_oldest_browsers_lack(styles):
    needed = ONLY_WHERE_SUPPORTED.sub("", styles)
    assert [
        found for feature in TOO_NEW_IN_STYLES for found in re.findall(f".{{0,40}}{feature}.{{0,20}}", needed)
    ] == []


def test_the_scripts_need_nothing_that_the_oldest_browsers_lack(dist):
    files = [dist / "service-worker.js", *(asset(dist, f"{name}.js") for name in ("start", "main", "worker"))]
    scripts = "".join(file.read_text(encoding="utf-8") for file in files)
    assert [feature for feature in TOO_NEW_IN_SCRIPTS if re.search(feature, scripts)] == []


@pytest.mark.parametrize("name", ["user-select", "text-size-adjust"])
def test_safari_has_its_prefix(styles, name):
    assert styles.count(f"-webkit-{name}:") == len(re.findall(f"[{{;]{name}:", styles)) > 0


@pytest.mark.parametrize("system", ["light", "dark"])
def test_the_theme_outranks_the_system_and_a_cards_face_keeps_its_dark_ink(page, system):
    page.emulate_media(color_scheme=system)
    for theme, dark in {"Light": False, "Dark": True, "Auto": system == "dark"}.items():
        page.get_by_role("radio", name=theme, exact=True).check()
        expect(page.locator("html")).to_have_css("background-color", DARK_PAGE if dark else LIGHT_PAGE)
        assert page.evaluate(INK_OFF_A_CARD) == (DARK_HEART if dark else LIGHT_HEART)
        expect(page.locator(".card[data-card=Ah] .pips").first).to_have_css("color", LIGHT_HEART)
