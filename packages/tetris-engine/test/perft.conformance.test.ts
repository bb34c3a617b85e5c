import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { perft } from "../src/search/index.js";

const folder = process.env.CONFORMANCE_DIR;
/** The perft benchmark checks the deeper counts. */
const MAX_LEAVES = 4_000_000;

test.skipIf(!folder)("perft gives cobra's counts", () => {
  const rows = JSON.parse(readFileSync(join(folder, "tetris", "perft.json"), "utf8"));
  expect(rows.length).toBeGreaterThan(0);
  for (const { queue, spins, counts } of rows) {
    const shallow = counts.filter((count) => count <= MAX_LEAVES);
    const ours = shallow.map((_, at) => perft({ queue: queue.slice(0, at + 1), spins }));
    expect(ours, queue).toEqual(shallow);
  }
});
