"""A store whose format has moved on twice, as a later release's might, and one that changes behind the page's back."""

import json

import pytest

from tools import node_tool
from workspace import SITE, run

STORE = """(stored) => {
    localStorage.setItem("runout.sample", JSON.stringify(stored));
    const store = storage.createStore({
        name: "sample",
        title: "samples",
        migrations: [(names) => names.map((name) => ({ name })), (ranges) => ({ ranges })],
        initial: { ranges: [] },
        check: (data) => Array.isArray(data.ranges),
    });
    const read = store.get();
    const afterReading = { ...localStorage };
    store.set(read);
    return { read, afterReading, afterWriting: localStorage.getItem("runout.sample") };
}"""
OVERTAKEN = """() => {
    const store = storage.createStore({ name: "pair", migrations: [], initial: { a: 0, b: 0 }, check: () => true });
    localStorage.setItem("runout.pair", JSON.stringify({ version: 1, data: { a: 1, b: 0 } }));
    store.set({ ...store.get(), b: 2 });
    const joined = store.get();
    localStorage.clear();
    store.set({ ...store.get(), b: 3 });
    return [joined, JSON.parse(localStorage.getItem("runout.pair")).data];
}"""


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    file = tmp_path_factory.mktemp("storage") / "storage.js"
    run(node_tool("esbuild"), "src/lib/storage.ts", "--bundle", "--global-name=storage", f"--outfile={file}", cwd=SITE)
    return file.read_text(encoding="utf-8")


@pytest.fixture
def open_store(page, script):
    return lambda version, data: page.evaluate(
        f"(stored) => {{ {script}; return ({STORE})(stored) }}", {"version": version, "data": data}
    )


@pytest.mark.parametrize(
    ("version", "data"), [(1, ["3bet"]), (2, [{"name": "3bet"}]), (3, {"ranges": [{"name": "3bet"}]})]
)
def test_older_data_is_migrated_and_rewritten_only_by_a_change(open_store, version, data):
    seen = open_store(version, data)
    assert seen["read"] == {"ranges": [{"name": "3bet"}]}
    assert json.loads(seen["afterReading"]["runout.sample"]) == {"version": version, "data": data}
    assert json.loads(seen["afterWriting"]) == {"version": 3, "data": seen["read"]}


@pytest.mark.parametrize(("version", "data"), [(1, "no list"), (4, {"ranges": []}), (0, []), ("1", [])])
def test_data_that_no_migration_reads_is_kept_aside(open_store, version, data):
    seen = open_store(version, data)
    assert seen["read"] == {"ranges": []}
    assert json.loads(seen["afterReading"]["runout.sample.unreadable.1"]) == {"version": version, "data": data}


def test_a_write_keeps_another_tabs_fields_and_puts_back_what_the_browser_cleared(page, script):
    assert page.evaluate(f"() => {{ {script}; return ({OVERTAKEN})() }}") == [{"a": 1, "b": 2}, {"a": 1, "b": 3}]
