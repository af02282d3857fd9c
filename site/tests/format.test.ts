import assert from "node:assert/strict";
import { test } from "node:test";
import { comboCount, counted, odds, percent, rareShare, roughly, signed, whole } from "../src/lib/format";
import { gain, money } from "../src/views/review/words";

test("exactly half goes to the even digit, as in Python", () => {
  assert.deepEqual([percent(0.83125), percent(0.16875), percent(0.125, 0)], ["83.12%", "16.88%", "12%"]);
  assert.deepEqual([percent(529 / 990), percent(0), percent(1, 1)], ["53.43%", "0.00%", "100.0%"]);
});

test("a count has separators, and a small weight keeps three figures", () => {
  assert.deepEqual([1712304, 204.333, 0.0012345, 0].map(whole), ["1,712,304", "204.33", "0.00123", "0"]);
});

test("a rare share keeps two figures that count", () => {
  assert.deepEqual([0.438225, 4324 / 133784560, 4 / 2598960].map(rareShare), ["43.82%", "0.0032%", "0.00015%"]);
});

test("short odds have a decimal, and long ones have none", () => {
  assert.deepEqual([odds({ one_in: 2.366 }), odds({ one_in: 649739.6 })], ["1 in 2.4", "1 in 649,740"]);
});

test("what rounds to nothing has no sign", () => {
  assert.deepEqual([signed(5.859), signed(-1234.5, 1), signed(-0.004)], ["+5.86", "-1,234.5", "0.00"]);
});

test("only one of a thing is singular", () => {
  assert.deepEqual(
    [counted(1, "combo"), counted(1.5, "combo"), counted(0, "out")],
    ["1 combo", "1.5 combos", "0 outs"],
  );
});

test("combos and whole percentages round as the engine's do", () => {
  assert.deepEqual([comboCount(5.25), comboCount(1200), counted(1.04, "combo", 1)], ["5.2", "1,200", "1 combo"]);
  assert.deepEqual([0, 0.004, 0.125, 0.996, 1].map(roughly), ["0", "<1", "12", ">99", "100"]);
});

test("money rounds as any other amount, with its symbol after the sign", () => {
  assert.deepEqual(
    [money(0.125, "USD"), gain(-1234.5, "EUR"), gain(-0.001, "USD"), gain(5, "JPY"), money(5, "CHF")],
    ["$0.12", "-€1,234.50", "$0.00", "+¥5.00", "CHF\u00a05.00"],
  );
  assert.deepEqual([money(1500, "chips"), gain(2.5, "chips")], ["1,500", "+2.50"]);
});
