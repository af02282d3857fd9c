import "./tab";
import assert from "node:assert/strict";
import { afterEach, mock, test } from "node:test";
import { amendLink, endTyping, linkParams, setLink } from "../src/link";
import { history } from "./tab";

let now = 0;
mock.timers.enable({ apis: ["setTimeout"] });
mock.method(performance, "now", () => now);
afterEach(() => pass(60_000));

async function pass(ms) {
  await new Promise(setImmediate);
  for (const end = now + ms; now < end; now += 10) mock.timers.tick(10);
}

/** Slowly enough for each key to be written. */
async function type(keys) {
  for (const key of keys) {
    setLink({ deal: linkParams().deal + key }, "typing");
    await pass(90);
  }
}

async function step(deal) {
  setLink({ deal });
  await pass(10);
}

function dealsAfter(...moves) {
  return moves.map((steps) => {
    history.go(steps);
    return linkParams().deal;
  });
}

test("a run of typing is one step, and what is spelt out is none", async () => {
  await step("AA vs");
  await type(" KK");
  endTyping();
  await type("+");
  amendLink({ deal: "AA vs KK,AA" });
  await pass(100);
  assert.deepEqual(dealsAfter(-1, -1, 1, 1), ["AA vs KK", "AA vs", "AA vs KK", "AA vs KK,AA"]);
});

test("fast typing stays within WebKit's limit, and a dropped write is made again", async () => {
  await step("AhKd vs QhQd");
  await type(`${" ".repeat(150)}on 2c3c4c`);
  const typed = linkParams().deal;
  await step(`${typed}9s`);
  assert.match(location.href, /_on_2c3c4c9s$/);
  assert.equal(history.dropped, 0);
  history.refusing = true;
  await step(`${typed}9s8s`);
  assert.ok(history.dropped > 0);
  history.refusing = false;
  await pass(1000);
  assert.match(location.href, /_on_2c3c4c9s8s$/);
  assert.deepEqual(dealsAfter(-1, -1), [`${typed}9s`, typed]);
});

test("steps past the limit wait, and each gets its entry", async () => {
  const { dropped } = history;
  for (let number = 1; number <= 120; number++) await step(`${number}`);
  await pass(11_000);
  assert.equal(history.dropped, dropped);
  assert.deepEqual(dealsAfter(-1, -20, -98), ["119", "99", "1"]);
});
