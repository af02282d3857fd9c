import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { createStore, storageProblems } from "../src/lib/storage";
import { localStorage, tell } from "./tab";

const put = (name, version, data) => localStorage.setItem(`runout.${name}`, JSON.stringify({ version, data }));
const stored = (name) => JSON.parse(localStorage.getItem(`runout.${name}`));
const said = (words) => storageProblems.value.some(({ message }) => message.includes(words));

/** A store whose format has moved on twice, as a later release's might. */
const samples = () =>
  createStore({
    name: "sample",
    title: "samples",
    migrations: [(names) => names.map((name) => ({ name })), (ranges) => ({ ranges })],
    initial: { ranges: [] },
    check: (data) => Array.isArray(data.ranges),
  });
const pair = (name) => createStore({ name, title: name, migrations: [], initial: { a: 0, b: 0 }, check: () => true });

beforeEach(() => {
  localStorage.items.clear();
  localStorage.full = false;
});

for (const [version, data] of [
  [1, ["3bet"]],
  [2, [{ name: "3bet" }]],
  [3, { ranges: [{ name: "3bet" }] }],
]) {
  test(`data of version ${version} is migrated, and rewritten only by a change`, () => {
    put("sample", version, data);
    const store = samples();
    assert.deepEqual(store.get(), { ranges: [{ name: "3bet" }] });
    assert.deepEqual(stored("sample"), { version, data });
    store.set(store.get());
    assert.deepEqual(stored("sample"), { version: 3, data: { ranges: [{ name: "3bet" }] } });
  });
}

for (const [version, data, words] of [
  [1, "no list", "could not be read"],
  [4, { ranges: [] }, "were saved by a newer Runout"],
  [0, [], "could not be read"],
  ["1", [], "could not be read"],
]) {
  test(`data of version ${JSON.stringify(version)} that no migration reads is kept aside`, () => {
    put("sample", version, data);
    assert.deepEqual(samples().get(), { ranges: [] });
    assert.deepEqual(stored("sample.unreadable.1"), { version, data });
    assert.ok(said(`Your samples ${words}`));
  });
}

test("what was kept aside before is not overwritten", () => {
  for (const data of ["first", "second"]) {
    put("sample", 1, data);
    samples();
  }
  assert.deepEqual([stored("sample.unreadable.1").data, stored("sample.unreadable.2").data], ["first", "second"]);
});

test("unreadable data that could not be kept aside stays where it is", () => {
  put("sample", 1, "no list");
  localStorage.full = true;
  const store = samples();
  localStorage.full = false;
  assert.equal(store.set({ ranges: [] }), false);
  assert.equal(stored("sample").data, "no list");
});

test("a write keeps another tab's fields, and puts back what the browser cleared", () => {
  const store = pair("pair");
  put("pair", 1, { a: 1, b: 0 });
  store.set({ ...store.get(), b: 2 });
  assert.deepEqual(store.get(), { a: 1, b: 2 });
  localStorage.items.clear();
  store.set({ ...store.get(), b: 3 });
  assert.deepEqual(stored("pair").data, { a: 1, b: 3 });
});

test("a refused change lasts through another tab's, with a warning until it is saved", () => {
  const store = pair("twins");
  localStorage.full = true;
  assert.equal(store.set({ a: 0, b: 2 }), false);
  assert.ok(said("Your twins could not be saved"));
  localStorage.full = false;
  put("twins", 1, { a: 1, b: 0 });
  tell("storage", { key: "runout.twins" });
  assert.deepEqual(store.get(), { a: 1, b: 2 });
  assert.equal(store.set(store.get()), true);
  assert.ok(!said("Your twins could not be saved"));
});
