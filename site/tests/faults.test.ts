import assert from "node:assert/strict";
import { test } from "node:test";
import { placed } from "../src/deal/faults";
import { placesOf } from "../src/deal/table";
import { tableFor } from "./deals";

const table = tableFor("AhKh vs AhTc vs 9s9d");
const [first, second] = placesOf(table);
const refusal = { message: "Wrong.", where: "seat", row: 1, unfinished: false };

function marks(clash, source, withFields = new Set(placesOf(table))) {
  const fault = placed(refusal, [{ ...refusal, clash }], { table, source, withFields });
  return [fault.by, ...fault.marks.map(({ place, message }) => [place, message])];
}

test("a mistype stays by its own field", () => {
  assert.deepEqual(marks(false, first), [second, [second, "Wrong."]]);
});

test("a clash follows the typing, and marks both sides", () => {
  assert.deepEqual(marks(true, first), [first, [first, "Wrong."], [second, undefined]]);
});

test("the view has to show the message of the whole text, or of a place with no field", () => {
  assert.deepEqual(marks(false, "whole"), [undefined, [second, undefined]]);
  assert.deepEqual(marks(false, first, new Set()), [undefined]);
});
