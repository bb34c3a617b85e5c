// Success rates from knewjade's solution-finder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { perfectClearRate, perfectClears } from "../src/solve/index.js";
import { playOut } from "./solutions.js";

const folder = process.env.CONFORMANCE_DIR;

test.skipIf(!folder)("every rate matches, and each solved queue's solution plays out", () => {
  const text = readFileSync(join(folder, "tetris", "perfect-clears.jsonl"), "utf8");
  const rows = text.trim().split("\n");
  expect(rows).toHaveLength(10);
  for (const row of rows) {
    const { solved, total, pattern, ...puzzle } = JSON.parse(row);
    const verdicts = [];
    const onQueue = (queue, isSolved) => verdicts.push([queue, isSolved]);
    expect(perfectClearRate({ ...puzzle, pattern, onQueue }), row).toEqual({ solved, total });
    // The long patterns are sampled, since each queue is solved from nothing here.
    const step = total > 2000 ? 13 : 1;
    for (const [queue, isSolved] of verdicts.filter((_, at) => at % step === 0)) {
      const [solution] = perfectClears({ ...puzzle, queue });
      expect(solution !== undefined, queue).toBe(isSolved);
      if (solution) expect(playOut({ ...puzzle, queue }, solution)).toBe(puzzle.lines);
    }
  }
});
