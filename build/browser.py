"""Finds a Chromium for the tests and benchmarks, or installs one. Runs in .venv, where Playwright is."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from workspace import BuildError, run, say

SETTING = "RUNOUT_CHROMIUM"
# The headless shell comes first: with no windows or toolbars, it is the lightest.
NAMES = ("chromium-headless-shell", "chromium", "google-chrome", "google-chrome-stable", "chrome")
# Chromium's own toolbar costs a second of CPU for each new window.
TOOLBAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI"
# The switch replaces Playwright's of the same name, which keeps the browser predictable and off the network.
OFF_IN_PLAYWRIGHT = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,"
    "ThirdPartyStoragePartitioning,Translate"
)
SWITCHES = [f"--disable-features={TOOLBAR},{OFF_IN_PLAYWRIGHT}"]
UNOPTIMISED = "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
"""For a page that does little. Optimising its WebAssembly would take two fifths of each boot, and not pay."""
LIGHTLY_OPTIMISED = (
    "--js-flags=--wasm-tiering-budget=100000000 --no-wasm-inlining --no-wasm-loop-unrolling --no-wasm-loop-peeling"
    " --no-turbofan"
)
"""For an engine that many tests share. Only its hottest code is optimised, and by the cheaper passes alone."""


def find_chromium(playwright: Playwright) -> str | None:
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise BuildError(f"{SETTING} is {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, [*NAMES, playwright.chromium.executable_path])), None)


def chromium_path(playwright: Playwright) -> str:
    if found := find_chromium(playwright):
        return found
    raise BuildError(f"No Chromium was found. Run `python3 build/make.py test` to install one, or set {SETTING}.")


def launch(playwright: Playwright, *switches: str) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=[*SWITCHES, *switches])


def launch_with_profile(playwright: Playwright, profile: Path, *switches: str) -> BrowserContext:
    """A browser whose storage outlives it."""
    program = chromium_path(playwright)
    return playwright.chromium.launch_persistent_context(profile, executable_path=program, args=[*SWITCHES, *switches])


def install_chromium() -> None:
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
    say("Installing Chromium")
    if is_root_on_debian():
        apt_install("chromium-headless-shell", "fonts-dejavu-core")
    else:
        run(sys.executable, "-m", "playwright", "install", "chromium", quiet=False)


def is_root_on_debian() -> bool:
    """Ubuntu does not count: its chromium package only points to a snap."""
    if sys.platform != "linux":
        return False
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text(encoding="utf-8").split() and os.geteuid() == 0


def apt_install(*packages: str) -> None:
    run("apt-get", "update")
    run("apt-get", "install", "--yes", "--no-install-recommends", *packages, env={"DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    try:
        install_chromium()
    except BuildError as error:
        sys.exit(str(error))
