/** For tests/site/test_sketch.py: sketches each text, and seats the engine's reading of it where the sketch sat. */

import { readFileSync } from "node:fs";
import { FEWEST_SEATS } from "../src/deal/reducer";
import { sketchOf } from "../src/deal/sketch";
import { dealText, reseated, tableOf } from "../src/deal/table";
import { readLink, writeFragment } from "../src/link/fragment";

const ids = ({ seats }) => seats.map(({ id }) => id).join();

const results = JSON.parse(readFileSync(0, "utf8")).map(({ text, kind, layout }) => {
  const seated = (cut, before = tableOf([])) => reseated(cut, FEWEST_SEATS[kind], before, []);
  const sketch = sketchOf(text, kind);
  const early = sketch && seated(sketch);
  const written = readLink(writeFragment({ deal: dealText(seated(layout)) })).params.deal;
  return { sketch: sketch ?? null, written, seats_stay: early && ids(early) === ids(seated(layout, early)) };
});
process.stdout.write(JSON.stringify(results));
