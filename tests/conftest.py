from hypothesis import settings

# Every property test draws the same examples on every run, and none is timed.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

SLOWEST_FIRST = {"site": 0, "tests": 1, "engine": 2}
"""By the folder that a test's file is in."""


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also try the site in Firefox and WebKit")


def pytest_ignore_collect(collection_path, config):
    """The other browsers are an option. The benchmarks and the fuzzer are programs, with tools of their own."""
    if collection_path.name == "test_other_browsers.py" and not config.getoption("--all-browsers"):
        return True
    if collection_path.parent.name in {"benchmarks", "fuzz"} and not collection_path.name.startswith("test_"):
        return True
    return None


def pytest_collection_modifyitems(items):
    """The long files go first, so that the workers finish together on short ones."""
    items.sort(key=lambda item: SLOWEST_FIRST.get(item.path.parent.name, len(SLOWEST_FIRST)))
