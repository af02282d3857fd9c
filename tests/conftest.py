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
    """The browser's long files go first, so that the workers finish together on short ones."""
    items.sort(key=lambda item: item.path.parent.name != "site")
