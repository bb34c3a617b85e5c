import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deriveRules, Game, RULE_SETS } from "../src/index.js";
import { ln } from "../src/rules/attack.js";
import { tablesOf } from "../src/rules/derive-rules.js";
import { Outcome } from "../src/rules/outcome.js";
import { listen, play, refusal, viaJson } from "./games.js";
import { fourLines, wells } from "./matches.js";

const [NONE, MINI, FULL] = [0, 1, 2];

function outcomeOf(rules, lock) {
  const {
    streak = 0,
    chain = 0,
    lines,
    spin = NONE,
    empty = false,
    garbage = 0,
    frames = 0,
  } = lock;
  const outcome = new Outcome();
  outcome.resolve(tablesOf(rules), streak, chain, lines, spin, empty, garbage, frames);
  return outcome;
}
const attackOf = (rules, lock) => outcomeOf(rules, lock).attack;

test.each(["guideline", "tetrio-1", "tetrio-2"])("%s starts from the common table", (rules) => {
  const row = (spin) => [0, 1, 2, 3, 4].map((lines) => attackOf(rules, { lines, spin })).join(" ");
  expect([NONE, MINI, FULL].map(row)).toEqual(["0 0 1 2 4", "0 0 1 2 10", "0 2 4 6 10"]);
});

test("guideline's combos follow its table, whose last entry repeats", () => {
  const singles = Array.from({ length: 14 }, (_, streak) =>
    attackOf("guideline", { lines: 1, streak }),
  );
  expect(singles).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
});

test.each([
  ["guideline", { lines: 4, chain: 1 }, 5],
  ["guideline", { lines: 1, spin: MINI, chain: 9 }, 1],
  ["guideline", { lines: 3, chain: 9 }, 2],
  ["guideline", { lines: 4, chain: 1, streak: 6, empty: true }, 10],
  ["tetrio-1", { lines: 4, empty: true }, 14],
  ["tetrio-1", { lines: 4, chain: 3 }, 6],
  ["tetrio-1", { lines: 1, streak: 2 }, 1],
  ["tetrio-1", { lines: 4, garbage: 1 }, 4],
  // The multiplier reaches 1.2 after 25 seconds, and 5 × 1.2 must not round down to 5.
  ["tetrio-2", { lines: 4, chain: 1, frames: 10_800 + 1499 }, 5],
  ["tetrio-2", { lines: 4, chain: 1, frames: 10_800 + 1500 }, 6],
  ["tetrio-2", { lines: 4, garbage: 1 }, 5],
  ["tetrio-2", { lines: 2, garbage: 2 }, 1],
  ["tetrio-2", { lines: 2, empty: true, chain: 6, garbage: 1 }, 7],
  ["tetrio-2", { lines: 1, chain: 4 }, 0],
  ["tetrio-2", { lines: 2, chain: 5 }, 5],
  ["classic", { lines: 4, empty: true }, 0],
  ["nes", { lines: 4 }, 0],
])("under %s, %j makes %i rows", (rules, lock, rows) => {
  expect(attackOf(rules, lock)).toBe(rows);
});

test("only in TETR.IO's second season does any perfect clear carry on the chain", () => {
  const chain = (rules) => outcomeOf(rules, { lines: 2, empty: true, chain: 3 }).chain;
  expect(["guideline", "tetrio-1", "tetrio-2"].map(chain)).toEqual([0, 0, 4]);
});

test("the logarithm is Math.log's, to rounding", () => {
  const anyNumber = fc.double({ min: 1, max: 1e12, noNaN: true });
  fc.assert(fc.property(anyNumber, (x) => Math.abs(ln(x) - Math.log(x)) < 1e-13));
});

test("tetrio-1 follows its formula for long chains and combos", () => {
  const wrong = [];
  for (let b = 0; b < 300; b++) {
    for (let c = 0; c < 25; c++) {
      const log = Math.log1p(0.8 * b);
      const bonus = b === 0 ? 0 : Math.floor(1 + log) + (b > 1 ? (1 + (log % 1)) / 3 : 0);
      const rows = Math.max(bonus * (1 + c / 4), c > 1 ? Math.log1p(1.25 * c) : 0);
      const ours = attackOf("tetrio-1", { lines: 1, spin: MINI, chain: b, streak: c });
      if (ours !== Math.floor(rows)) wrong.push({ b, c });
    }
  }
  expect(wrong).toEqual([]);
});

test("a game shows its chains, and each clear its attack and garbage rows", () => {
  const board = ["LLLLLLLLL.", "LLLLLLLLG.", ...wells(7)];
  const game = new Game({ board, pieces: "IIOI" });
  const events = listen(game, ["clear"]);
  const chains = () => [game.combo, game.backToBackChain, game.garbageCleared];
  fourLines(fourLines(game));
  expect(chains()).toEqual([2, 2, 8]);
  expect(Game.restore(viaJson(game.snapshot()))).toMatchObject({
    backToBackChain: 2,
    garbageCleared: 8,
  });
  play(game, "hardDrop");
  expect(chains()).toEqual([0, 2, 8]);
  fourLines(game);
  expect(chains()).toEqual([1, 0, 8]);
  expect(events.map(([, { attack, garbageRows }]) => `${attack} ${garbageRows}`)).toEqual([
    "4 4",
    "5 4",
    "0 0",
  ]);
});

describe("derived rules", () => {
  const attackUnder = (rules) => {
    const game = Game.restore(
      viaJson(new Game({ rules, board: wells(5), pieces: "I" }).snapshot()),
    );
    const events = listen(game, ["clear"]);
    fourLines(game);
    return events[0][1].attack;
  };

  test("change, add or take away attack, and a snapshot keeps that", () => {
    expect(attackUnder(deriveRules("guideline", { attack: { lines: [0, 1, 2, 3, 7] } }))).toBe(7);
    expect(attackUnder(deriveRules("classic", { attack: RULE_SETS.guideline.attack }))).toBe(4);
    expect(attackUnder(deriveRules("tetrio-2", { attack: null }))).toBe(0);
  });

  test("that were written with no attack field have none", () => {
    expect(attackUnder(viaJson({ ...RULE_SETS.guideline, attack: undefined }))).toBe(0);
  });

  test("must give a whole attack where the base has none", () => {
    expect(refusal(() => deriveRules("nes", { attack: { cap: 4 } }))).toMatch(/rules.attack.lines/);
  });
});
