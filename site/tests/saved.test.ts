import "./tab";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  addRanges,
  deleteRange,
  fileText,
  putRange,
  rangesIn,
  restorableRanges,
  savedRanges,
} from "../src/ranges/saved";
import { localStorage, tell } from "./tab";

const TIGHT = { name: "Tight", range: "QQ+" };
const file = (version, ranges) => JSON.stringify({ format: "runout-ranges", version, ranges });

beforeEach(() => {
  localStorage.items.clear();
  tell("storage", { key: null });
});

test("a save keeps what another tab stored unheard", () => {
  const theirs = { name: "Theirs", range: "AA" };
  localStorage.setItem("runout.ranges", JSON.stringify({ version: 1, data: [theirs] }));
  putRange(TIGHT);
  assert.deepEqual(JSON.parse(localStorage.getItem("runout.ranges")).data, [theirs, TIGHT]);
});

test("replaced and deleted ranges can be restored, the latest first", () => {
  const tighter = { name: "Tight", range: "AA" };
  putRange(TIGHT);
  putRange(tighter);
  deleteRange(tighter);
  assert.deepEqual([savedRanges(), restorableRanges()], [[], [tighter, TIGHT]]);
});

test("an import skips what is there already, and numbers a name in use", () => {
  putRange(TIGHT);
  assert.deepEqual(addRanges([TIGHT, { name: "Tight", range: "AA" }]), { kept: true, added: 1, renamed: 1 });
  assert.deepEqual(savedRanges(), [TIGHT, { name: "Tight (2)", range: "AA" }]);
});

test("an exported file reads back", () => {
  assert.deepEqual(rangesIn("mine.json", fileText([TIGHT])), { ranges: [TIGHT], faults: [] });
});

for (const [text, reason] of [
  [file(1, []).slice(0, -2), /not a whole file/],
  [file(2, {}), /newer Runout/],
  ["null", /not a whole file/],
  [file(1, Array(1001).fill(0)), /limit is 1000/],
]) {
  test(`${text.slice(0, 50)} is refused with the reason`, () =>
    assert.throws(() => rangesIn("mine.json", text), reason));
}
