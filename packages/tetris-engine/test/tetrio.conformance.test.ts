// Rounds that people played on TETR.IO, as placements. The seed alone gives the pieces.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Game } from "../src/index.js";
import { place } from "../src/search/index.js";

const folder = process.env.CONFORMANCE_DIR;

function playRound(rules, { seed, locks }) {
  const game = new Game({ rules, seed });
  let made = { lines: 0, attack: 0 };
  game.on("clear", ({ lines, attack }) => (made = { lines, attack }));
  return locks.map(([type, rotation, x, y, held, spin, , , holes]) => {
    made = { lines: 0, attack: 0 };
    place(game, { type, rotation, x, y, spin, hold: held === 1 });
    for (const hole of holes) game.addGarbage(1, Number(hole));
    return made;
  });
}

describe.skipIf(!folder)("every lock's lines and attack match", () => {
  test.each([
    ["tetrio-1", 100],
    ["tetrio-2", 50],
  ])("under %s", (rules, count) => {
    const text = readFileSync(join(folder, "tetris", `${rules}.jsonl`), "utf8");
    const rounds = text.trim().split("\n");
    expect(rounds).toHaveLength(count);
    rounds.forEach((line, index) => {
      const round = JSON.parse(line);
      const wanted = round.locks.map(([, , , , , , lines, attack]) => ({ lines, attack }));
      expect(playRound(rules, round), `round ${index + 1}`).toEqual(wanted);
    });
  });
});
