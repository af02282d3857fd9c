import assert from "node:assert/strict";
import { test } from "node:test";
import { afterAPaste } from "../src/lib/paste";

/** `field` has a bar at the caret, or one at each end of the selection. */
function paste(field, pasted, preset) {
  const parts = field.split("|");
  const [text, head, tail] = [parts.join(""), parts[0], parts.at(-1)];
  return afterAPaste({ text, start: head.length, end: text.length - tail.length }, head + pasted + tail, preset);
}

test("an amount pasted between two others joins the list", () => {
  assert.equal(paste("10,|,30", "20"), "10,20,30");
  assert.equal(paste("10|", ";20"), "10;20");
  assert.equal(paste("|10", "5 "), "5 10");
});

test("a paste that would run onto an amount replaces the whole text", () => {
  for (const field of ["10|", "|10", "1|0", "10,|30"]) assert.equal(paste(field, "25,40"), "25,40");
});

test("a paste beside the preset replaces it", () => {
  assert.equal(paste("10|", " 20", "10"), " 20");
  assert.equal(paste("12|", " 20", "10"), "12 20");
});

test("a paste over a selection replaces only that", () => {
  assert.equal(paste("1|0|0,30", "5"), "150,30");
});
